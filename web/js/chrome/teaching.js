// A lesson's comments and controls, and a game's few words to a first-time player.
/** @import { Send, View } from "../types.js" */
import { fill, h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { words } from "../words.js";
import { Panel } from "./panel.js";

export class Teaching {
  #title = h("h2");
  #comment = h("p");
  #outcomes = h("div", { class: "outcomes" });
  #introduction = h("p");
  #game = "";
  #lessonPanel;
  #introductionPanel;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const leave = () => send({ op: "switch", game: this.#game });
    const dismiss = () => send({ op: "set", name: `${this.#game}.introduced`, value: true });
    this.#lessonPanel = new Panel(
      words.lessons.leave,
      leave,
      this.#title,
      this.#comment,
      this.#outcomes,
    );
    this.#introductionPanel = new Panel(words.understood, dismiss, this.#introduction);
  }

  /** @param {View} view */
  show(view) {
    const { game, lesson, coach, settings } = view;
    const { introduction } = catalog.games[game];
    this.#game = game;
    setText(this.#introduction, introduction);
    if (introduction && !settings[`${game}.introduced`] && !lesson && !coach)
      this.#introductionPanel.show([]);
    else this.#introductionPanel.hide();

    if (!lesson || coach) return this.#lessonPanel.hide();
    setText(this.#title, lesson.title);
    setText(this.#comment, lesson.comment);
    const outcomes = lesson.routes
      .filter(({ outcome }) => outcome)
      .map(({ name, outcome }) => h("p", {}, h("b", {}, `${name}: `), outcome));
    if (outcomes.map((line) => line.textContent).join("") !== this.#outcomes.textContent) {
      fill(this.#outcomes, ...outcomes);
    }
    const command =
      (/** @type {string} */ op, fields = {}) =>
      () =>
        this.#send({ op, ...fields });
    this.#lessonPanel.show(
      view.moveCount === 0
        ? lesson.routes.map(({ name }, route) => ({
            label: name,
            act: command("lesson-route", { route }),
          }))
        : [
            lesson.canStep && {
              label: words.lessons.step,
              act: command("lesson-step"),
              primary: true,
            },
            { label: words.lessons.takeBack, act: command("undo") },
            { label: words.lessons.restart, act: command("restart") },
          ],
    );
  }
}
