// A puzzle, or another try at a move of a review: the task, and whether the answer is right.
/** @import { Command, Frame, PracticeMode, PuzzleMode, Send, TaskView, View } from "../types.js" */
import { share } from "../device/sharing.js";
import { h, set, setText } from "../dom.js";
import { lasting, t } from "../words.js";
import { setWritten } from "../written.js";
import { Panel } from "./panel.js";
import { moveLine, setLines, stockStrips } from "./shown-move.js";
import { tell } from "./status.js";

/** @param {PracticeMode | PuzzleMode} mode */
function heading({ name, task }) {
  if (!task) return t("review.practice");
  if (task.answer !== "open") return t(`task.${task.answer}`);
  return t(task.hasTried ? "task.go_on" : name === "puzzle" ? "task.open" : "task.again");
}

/** @param {PuzzleMode} puzzle */
function place({ number, inSet: count, solved, isOwn, task }) {
  if (number === count && task?.answer !== "open") return t("puzzle.done", { solved, count });
  const parts = [
    number <= count && t("puzzle.number", { number, count }),
    isOwn && t("puzzle.own"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export class PracticePanel {
  #heading = h("p", { class: "answer" });
  #moves = h("div", { class: "moves" });
  #why = h("p");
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
      this.#heading,
      this.#why,
      this.#moves,
      this.#note,
    );
    this.#panel.text.after(this.#stock);
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ mode, link }) {
    if (mode.name !== "practice" && mode.name !== "puzzle") return;
    const { task } = mode;
    const isOpen = !task || task.answer === "open";
    setText(this.#heading, heading(mode));
    set(this.#heading, { "data-answer": task?.answer });
    setWritten(this.#why, task?.why);
    setLines(this.#moves, [
      task?.trap ? moveLine(task.trap, "worse") : null,
      task?.better ? moveLine(task.better, "better") : null,
    ]);
    this.#strips = isOpen ? (task?.stock ?? []) : [];
    this.follow(this.#frame);
    // The trap is named before what is wrong with it.
    if (task?.trap) this.#heading.after(this.#moves);
    else this.#heading.after(this.#why);
    setText(this.#note, mode.name === "puzzle" ? place(mode) : "");
    this.#panel.show(
      mode.name === "puzzle" ? this.#ofPuzzle(mode, String(link)) : this.#ofPractice(mode),
    );
  }

  /** The stock's strip follows a demonstration. @param {Frame | null} frame */
  follow(frame) {
    this.#frame = frame;
    setLines(this.#stock, [stockStrips(frame?.stock ?? this.#strips)]);
  }

  /** @param {Command} command */
  #run = (command) => () => this.#send(command);

  /** @param {TaskView | null} task */
  #showMe = (task) =>
    Boolean(task && task.answer !== "open") && {
      label: t("review.show"),
      act: this.#run({ op: "review-show" }),
    };

  /** @param {PracticeMode} practice */
  #ofPractice({ task, hasNextMistake }) {
    const isRight = task?.answer === "right";
    return [
      { label: t("review.again"), act: this.#run({ op: "review-again" }) },
      task?.answer === "wrong" && {
        label: t("review.try"),
        act: this.#run({ op: "restart" }),
        primary: true,
      },
      isRight &&
        hasNextMistake && {
          label: t("review.next_mistake"),
          act: this.#run({ op: "review-next" }),
          primary: true,
        },
    ];
  }

  /** @param {PuzzleMode} puzzle @param {string} link */
  #ofPuzzle({ task, number, inSet }, link) {
    const passOn = {
      label: t("history.share"),
      act: async () => tell(await share(link, t("puzzle.share"))),
    };
    if (task?.answer === "open") return [passOn];
    const next = this.#run({ op: "puzzle-next" });
    if (number < inSet)
      return [this.#showMe(task), passOn, { label: t("puzzle.next"), act: next, primary: true }];
    const back = { label: t("win.back"), act: this.#run({ op: "review-close" }), primary: true };
    return [this.#showMe(task), { label: t("puzzle.more"), act: next }, back];
  }
}
