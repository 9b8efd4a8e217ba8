// Says that the game is a practice, and leads back to the review that it started from.
/** @import { Send } from "../types.js" */
import { h } from "../dom.js";
import { lasting, t } from "../words.js";
import { Panel } from "./panel.js";

export class PracticePanel {
  #panel;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#panel = new Panel(
      "practice",
      { label: lasting("review.leave"), act: () => send({ op: "review-close" }) },
      h("p", {}, lasting("review.practice")),
    );
  }

  hide() {
    this.#panel.hide();
  }

  show() {
    this.#panel.show([{ label: t("review.again"), act: () => this.#send({ op: "review-again" }) }]);
  }
}
