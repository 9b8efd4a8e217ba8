// A lesson's comments and controls.
/** @import { Command, LessonMode, Send, View } from "../types.js" */
import { h, setText } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { Panel } from "./panel.js";
import { setLines } from "./shown-move.js";

export class LessonPanel {
  #title = h("h2");
  #comment = h("p");
  #outcomes = h("div", { class: "outcomes" });
  #leave = () => {};
  #panel = new Panel(
    "lesson",
    { label: lasting("lesson.leave"), act: () => this.#leave() },
    this.#title,
    this.#comment,
    this.#outcomes,
  );
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ game, mode: lesson, moveCount }) {
    if (lesson.name !== "lesson") return;
    this.#leave = () => this.#send({ op: "switch", game });
    setText(this.#title, worded(lesson.title));
    setText(this.#comment, worded(lesson.comment));
    const outcomes = lesson.routes.flatMap(({ name, outcome }) =>
      outcome ? [h("p", {}, t("lesson.outcome", { route: name, outcome }))] : [],
    );
    setLines(this.#outcomes, outcomes);
    this.#panel.show(this.#actions(lesson, moveCount));
  }

  /** @param {LessonMode} lesson @param {number} moveCount */
  #actions({ routes, canStep, isOver, nextLesson }, moveCount) {
    const run = (/** @type {Command} */ command) => () => this.#send(command);
    const starts = routes.map(({ name }, route) => ({
      label: worded(name),
      act: run({ op: "lesson-route", route }),
    }));
    if (moveCount === 0) return starts;
    const others = [
      { label: t("lesson.take_back"), act: run({ op: "undo" }) },
      { label: t("lesson.restart"), act: run({ op: "restart" }) },
    ];
    if (!isOver)
      return [
        {
          label: t("lesson.step"),
          act: run({ op: "lesson-step" }),
          primary: true,
          disabled: !canStep,
        },
        ...others,
      ];
    const unseen = starts[routes.findIndex(({ outcome }) => !outcome)];
    const onwards =
      unseen ?? (nextLesson && { label: t("lesson.next"), act: () => location.assign(nextLesson) });
    const back = { label: t("lesson.back"), act: this.#leave, primary: !onwards };
    return [onwards ? { ...onwards, primary: true } : undefined, ...others, back];
  }
}
