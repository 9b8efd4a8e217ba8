// What is offered when no progress is possible.
/** @import { Send, View } from "../types.js" */

import { reviewAction } from "../dialogs/review.js";
import { button, h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardsOf, insightOf } from "../modes.js";
import { lasting, t, worded } from "../words.js";
import { Insight } from "./insight.js";
import { Panel } from "./panel.js";
import { announce } from "./status.js";

const TO_SEE_THE_CARD = 900; // milliseconds, for the one that has just turned up

export class DeadEndPanel {
  /** It is dismissed until the player is out of this dead end. @type {"clear" | "soon" | "due" | "dismissed"} */
  #standing = "clear";
  #timer = 0;
  #accuracy = h("span", { class: "note" });
  #text = h("p");
  #back = button(lasting("stuck.last_choice"), () => this.#send({ op: "last-choice" }), {
    class: "lead",
  });
  #insight = new Insight();
  #onChange;
  #panel;
  #send;

  /** @param {Send} send @param {() => void} onChange of `isHeldBack` */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
    this.#panel = new Panel(
      "dead-end",
      { label: lasting("stuck.close"), act: () => this.#become("dismissed") },
      h("div", { class: "titled" }, h("h2", {}, lasting("stuck.title")), this.#accuracy),
      this.#text,
      ...this.#insight.elements,
      this.#back,
    );
  }

  get isHeldBack() {
    return this.#standing !== "due";
  }

  /** @param {View} view */
  follow(view) {
    if (!cardsOf(view)?.isStuck) {
      clearTimeout(this.#timer);
      this.#standing = "clear";
    } else if (this.#standing === "clear") {
      this.#standing = "soon";
      this.#timer = setTimeout(() => this.#become("due"), TO_SEE_THE_CARD);
    }
  }

  /** @param {"due" | "dismissed"} standing */
  #become(standing) {
    this.#standing = standing;
    this.#onChange();
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show(view) {
    const send = this.#send;
    const disabled = !cardsOf(view)?.canUndo;
    const text = worded(catalog.games[view.game].deadEnd);
    setText(this.#text, text);
    this.#back.hidden = disabled;
    const value = insightOf(view)?.accuracy ?? null;
    setText(this.#accuracy, value === null ? "" : t("progress.accuracy_of", { value }));
    this.#insight.show(view, send);
    const review = reviewAction(view, send, true);
    if (this.#panel.element.hidden) announce(text);
    this.#panel.show([
      review,
      { label: t("stuck.restart"), act: () => send({ op: "restart" }), disabled },
      { label: t("tools.new"), act: () => send({ op: "new" }), primary: !review },
    ]);
  }
}
