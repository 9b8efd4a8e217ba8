// What is offered when no progress is possible.
/** @import { Send, View } from "../types.js" */

import { reviewTable } from "../dialogs/review.js";
import { h } from "../dom.js";
import { cardsOf } from "../modes.js";
import { lasting, t } from "../words.js";
import { Panel } from "./panel.js";
import { announce } from "./status.js";

export class DeadEndPanel {
  /** Until the player is out of this dead end. */
  isDismissed = false;
  #panel;
  #send;

  /** @param {Send} send @param {() => void} onDismiss */
  constructor(send, onDismiss) {
    this.#send = send;
    const dismiss = () => {
      this.isDismissed = true;
      onDismiss();
    };
    this.#panel = new Panel(
      "dead-end",
      { label: lasting("stuck.close"), act: dismiss },
      h("h2", {}, lasting("stuck.title")),
      h("p", {}, lasting("stuck.text")),
    );
  }

  /** @param {View} view */
  follow(view) {
    if (!cardsOf(view)?.isStuck) this.isDismissed = false;
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show(view) {
    const send = this.#send;
    const disabled = !cardsOf(view)?.canUndo;
    if (this.#panel.element.hidden) announce(t("stuck.text"));
    this.#panel.show([
      { label: t("review.title"), act: () => reviewTable(view, send), primary: true, disabled },
      { label: t("tools.undo"), act: () => send({ op: "undo" }), disabled },
      { label: t("stuck.restart"), act: () => send({ op: "restart" }), disabled },
      { label: t("tools.new"), act: () => send({ op: "new" }) },
    ]);
  }
}
