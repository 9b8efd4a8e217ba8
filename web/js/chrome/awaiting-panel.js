// Asks which card turned up in a game from elsewhere.
/** @import { Send, View } from "../types.js" */
import { confirmed } from "../dialogs/dialog.js";
import { h, set, setText } from "../dom.js";
import { isResting, rest } from "../presses/watch.js";
import { cardName, t, worded } from "../words.js";
import { changeAnswer } from "./last-answer-panel.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";

export class AwaitingPanel {
  #question = h("p", { class: "answer" });
  #picker = new Picker((card) => this.#pick(card));
  #panel = new Panel("awaiting", null, this.#question);
  /** @type {View["entered"]} */
  #entered = null;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#panel.text.after(this.#picker.element);
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ entered }) {
    if (!entered) return;
    this.#entered = entered;
    const lastAnswer = entered.answers.at(-1);
    setText(this.#question, worded(entered.question));
    this.#picker.show(entered.left);
    if (this.#panel.element.hidden) this.#rest();
    this.#panel.show(lastAnswer ? [changeAnswer(lastAnswer, this.#send)] : []);
  }

  /** The picker opens under the finger, and half a double tap must not pass for an answer. */
  #rest() {
    const { element } = this.#picker;
    rest(element, () => set(element, { inert: isResting(element) }));
  }

  /** A card that was given before may have been given wrongly. @param {string} card */
  async #pick(card) {
    const { left = [], answers = [] } = this.#entered ?? {};
    if (left.includes(card) || !answers.includes(card)) this.#send({ op: "card-answer", card });
    else if (
      await confirmed(t("entry.change"), t("entry.change_question", { card: cardName(card) }))
    )
      this.#send({ op: "card-change", card });
  }
}
