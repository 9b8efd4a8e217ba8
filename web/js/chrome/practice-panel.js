// A task, in a puzzle, a lesson or another try from a review: its goal, and how the try is going.
/** @import { Command, ExerciseMode, Frame, PracticeMode, PuzzleMode, Send, TaskView, View } from "../types.js" */
import { share } from "../device/sharing.js";
import { h, set, setText } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { setWritten, written } from "../written.js";
import { Panel } from "./panel.js";
import { moveLine, setLines, stockStrips } from "./shown-move.js";
import { tell } from "./status.js";

/** @param {PuzzleMode} puzzle */
function place({ number, inSet: count, solved, isOwn, isDaily, task, hintCost }) {
  if (number === count && task?.answer !== "open") return t("puzzle.done", { solved, count });
  const parts = [
    isDaily ? t("puzzle.daily") : number <= count && t("puzzle.number", { number, count }),
    isOwn && t("puzzle.own"),
    worded(hintCost),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {ExerciseMode} exercise */
function stage({ number, count, remark, task }) {
  const parts = [number ? t("learn.to_try", { number, count }) : t("learn.shown"), worded(remark)];
  return task?.answer === "right" ? worded(remark) : parts.filter(Boolean).join(" · ");
}

export class PracticePanel {
  #rule = h("p", { class: "rule" });
  #goal = h("p", { class: "answer" });
  #lines = h("div", { class: "moves" });
  #stock = h("div", { class: "stock" });
  /** @type {TaskView["stock"]} */
  #strips = [];
  /** @type {Frame | null} */
  #frame = null;
  #note = h("p", { class: "note" });
  #panel;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#panel = new Panel(
      "practice",
      { label: lasting("review.leave"), act: () => send({ op: "review-close" }) },
      this.#rule,
      this.#goal,
      this.#lines,
      this.#note,
    );
    this.#panel.text.after(this.#stock);
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ mode }) {
    if (mode.name !== "practice" && mode.name !== "puzzle" && mode.name !== "exercise") return;
    const { task } = mode;
    const { answer = "open", why = null } = task ?? {};
    setText(this.#rule, mode.name === "exercise" ? worded(mode.rule) : "");
    if (task) setWritten(this.#goal, task.goal);
    else setText(this.#goal, t("review.practice"));
    set(this.#goal, { "data-goal": Boolean(task) });
    const result =
      answer !== "open" && h("b", { "data-answer": answer }, `${t(`task.${answer}`)} `);
    setLines(this.#lines, [
      !!(result || why) && h("p", {}, result, ...(why ? written(why) : [])),
      mode.name === "exercise" && mode.next && moveLine(mode.next, "better"),
    ]);
    this.#strips = answer === "open" ? (task?.stock ?? []) : [];
    this.follow(this.#frame);
    if (mode.name === "practice") this.#finish("", this.#ofPractice(mode));
    else if (mode.name === "puzzle") this.#finish(place(mode), this.#ofPuzzle(mode));
    else this.#finish(stage(mode), this.#ofExercise(mode));
  }

  /** @param {string} note @param {Parameters<Panel["show"]>[0]} actions */
  #finish(note, actions) {
    setText(this.#note, note);
    this.#panel.show(actions);
  }

  /** The stock's strip follows a demonstration. @param {Frame | null} frame */
  follow(frame) {
    this.#frame = frame;
    setLines(this.#stock, [stockStrips(frame?.stock ?? this.#strips)]);
  }

  /** @param {string} label @param {Command} command */
  #action = (label, command, primary = false) => ({
    label,
    act: () => this.#send(command),
    primary,
  });

  #showMe = () => this.#action(t("review.show"), { op: "review-show" });
  #again = (primary = true) => this.#action(t("review.try"), { op: "restart" }, primary);

  /** @param {PracticeMode} practice */
  #ofPractice({ task, hasNextMistake }) {
    const goesOn = task?.answer === "right" && hasNextMistake;
    return [
      this.#action(t("review.again"), { op: "review-again" }),
      task?.answer === "wrong" && this.#again(),
      goesOn && this.#action(t("review.next_mistake"), { op: "review-next" }, true),
    ];
  }

  /** @param {PuzzleMode} puzzle */
  #ofPuzzle({ task, number, inSet, isDaily, toShare, dailyLink }) {
    const passOn = {
      label: t("history.share"),
      act: async () => tell(await share(toShare, t("puzzle.share"))),
    };
    const next = (/** @type {boolean} */ primary) =>
      this.#action(
        t(number < inSet ? "puzzle.next" : "puzzle.more"),
        { op: "puzzle-next" },
        primary,
      );
    if (task?.answer === "open")
      return [passOn, !isDaily && this.#action(t("puzzle.daily"), { op: "open", link: dailyLink })];
    if (task?.answer === "wrong") return [this.#showMe(), next(false), this.#again()];
    if (number < inSet) return [passOn, next(true)];
    return [passOn, next(false), this.#action(t("win.back"), { op: "review-close" }, true)];
  }

  /** @param {ExerciseMode} exercise */
  #ofExercise({ task, number, count, next, nextLesson, canUndo }) {
    if (task?.answer === "wrong") return [this.#showMe(), this.#again()];
    if (next) return [this.#action(t("lesson.step"), { op: "exercise-step" }, true)];
    if (task?.answer !== "right") return [canUndo && this.#again(false)];
    const compare = this.#action(t("learn.compare"), { op: "review-show" });
    if (number < count)
      return [
        compare,
        this.#action(t(number ? "learn.go_on" : "learn.try"), { op: "exercise-next" }, true),
      ];
    return [
      this.#action(t("lesson.back"), { op: "review-close" }, !nextLesson),
      !!nextLesson && this.#action(t("lesson.next"), { op: "open", link: nextLesson }, true),
    ];
  }
}
