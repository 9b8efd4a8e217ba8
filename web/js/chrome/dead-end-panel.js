// What is offered when no progress is possible.
/** @import { Send, View } from "../types.js" */
import { startReview } from "../dialogs/review.js";
import { h } from "../dom.js";
import { lasting, t } from "../words.js";
import { Panel } from "./panel.js";

export class DeadEndPanel {
  #isDismissed = false; // until the player is out of this dead end
  #panel;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const dismiss = () => {
      this.#isDismissed = true;
      this.#panel.hide();
    };
    this.#panel = new Panel(
      "dead-end",
      { label: lasting("stuck.close"), act: dismiss },
      h("h2", {}, lasting("stuck.title")),
      h("p", {}, lasting("stuck.text")),
    );
  }

  /** @param {View} view @returns {boolean} whether it has just appeared */
  show({ isStuck, lesson, canUndo, mode }) {
    const [send, wasHidden] = [this.#send, this.#panel.element.hidden];
    this.#isDismissed &&= isStuck;
    if (!isStuck || this.#isDismissed || lesson) this.#panel.hide();
    else {
      const review = () => (mode === "practice" ? send({ op: "review-again" }) : startReview(send));
      this.#panel.show([
        { label: t("review.title"), act: review, primary: true, disabled: !canUndo },
        { label: t("tools.undo"), act: () => send({ op: "undo" }), disabled: !canUndo },
        { label: t("stuck.restart"), act: () => send({ op: "restart" }), disabled: !canUndo },
        { label: t("tools.new"), act: () => send({ op: "new" }) },
      ]);
    }
    return Boolean(wasHidden) && !this.#panel.element.hidden;
  }
}
