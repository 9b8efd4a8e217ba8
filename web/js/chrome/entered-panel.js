// Asks which card turned up in a game from elsewhere, and lets an answer be changed.
/** @import { Send, View } from "../types.js" */
import { confirmed } from "../dialogs/dialog.js";
import { h, setText } from "../dom.js";
import { cardName, t, worded } from "../words.js";
import { DOUBLE_TAP, notePress, Panel } from "./panel.js";
import { Picker } from "./picker.js";

export class EnteredPanel {
  #question = h("p", { class: "answer" });
  #said = h("p");
  #picker = new Picker((card) => this.#pick(card));
  #asking = new Panel("awaiting", null, this.#question);
  #last = new Panel("last-answer", null, this.#said);
  /** @type {View["entered"]} */
  #entered = null;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#asking.text.after(this.#picker.element);
  }

  /** @param {View} view */
  show({ entered, win }) {
    this.#entered = entered;
    const card = entered?.answers.at(-1);
    const change = card !== undefined && {
      label: t("entry.change"),
      act: () => this.#send({ op: "card-change", card }),
    };
    if (card && !entered?.question && !win) {
      setText(this.#said, t("entry.said", { card: cardName(card) }));
      this.#last.show([change]);
    } else this.#last.hide();
    if (!entered?.question) return this.#asking.hide();
    setText(this.#question, worded(entered.question));
    this.#picker.show(entered.left);
    if (this.#asking.element.hidden) this.#rest();
    this.#asking.show([change]);
  }

  /** The picker opens under the finger, and half a double tap must not pass for an answer. */
  #rest() {
    this.#picker.element.inert = true;
    setTimeout(() => this.#picker.element.removeAttribute("inert"), DOUBLE_TAP);
  }

  /** A card that was given before may have been given wrongly. @param {string} card */
  async #pick(card) {
    notePress();
    const { left = [], answers = [] } = this.#entered ?? {};
    if (left.includes(card) || !answers.includes(card)) this.#send({ op: "card-answer", card });
    else if (
      await confirmed(t("entry.change"), t("entry.change_question", { card: cardName(card) }))
    )
      this.#send({ op: "card-change", card });
  }
}
