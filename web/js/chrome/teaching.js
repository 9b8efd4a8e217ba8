// A lesson's comments and controls, and a game's few words to a first-time player.
/** @import { Command, Send, View } from "../types.js" */
import { fill, h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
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
      "lesson",
      t("lesson.leave"),
      leave,
      this.#title,
      this.#comment,
      this.#outcomes,
    );
    this.#introductionPanel = new Panel(
      "introduction",
      t("understood"),
      dismiss,
      this.#introduction,
    );
  }

  /** @param {View} view */
  show(view) {
    const { game, lesson, coach, settings } = view;
    const { introduction } = catalog.games[game];
    this.#game = game;
    setText(this.#introduction, worded(introduction));
    if (
      introduction &&
      !settings[`${game}.introduced`] &&
      view.mode === "playing" &&
      !coach &&
      !view.isStuck
    )
      this.#introductionPanel.show([]);
    else this.#introductionPanel.hide();

    if (!lesson || coach) return this.#lessonPanel.hide();
    setText(this.#title, worded(lesson.title));
    setText(this.#comment, worded(lesson.comment));
    const outcomes = lesson.routes
      .filter(({ outcome }) => outcome)
      .map(({ name, outcome }) =>
        h("p", {}, t("lesson.outcome", { route: name, outcome: outcome ?? "" })),
      );
    if (outcomes.map((line) => line.textContent).join("") !== this.#outcomes.textContent) {
      fill(this.#outcomes, ...outcomes);
    }
    const run = (/** @type {Command} */ command) => () => this.#send(command);
    this.#lessonPanel.show(
      view.moveCount === 0
        ? lesson.routes.map(({ name }, route) => ({
            label: worded(name),
            act: run({ op: "lesson-route", route }),
          }))
        : [
            {
              disabled: !lesson.canStep,
              label: t("lesson.step"),
              act: run({ op: "lesson-step" }),
              primary: true,
            },
            { label: t("lesson.take_back"), act: run({ op: "undo" }) },
            { label: t("lesson.restart"), act: run({ op: "restart" }) },
          ],
    );
  }
}
