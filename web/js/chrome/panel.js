// A strip beside the table, with text and a row of buttons. It covers no card.
import { button, byId, closeButton, h, set, setText } from "../dom.js";

/** @typedef {{ label: string, act: () => void, primary?: boolean }} Action */

export class Panel {
  #buttons = h("div", { class: "row" });
  /** @type {Action[]} */
  #actions = [];

  /** @param {string} closeLabel @param {() => void} close @param {Node[]} content */
  constructor(closeLabel, close, ...content) {
    this.element = h(
      "div",
      { class: "panel", hidden: true },
      h("div", { class: "text", "aria-live": "polite" }, ...content),
      closeButton(closeLabel, close),
      this.#buttons,
    );
    byId("panels").append(this.element);
  }

  hide() {
    this.element.hidden = true;
  }

  /** Buttons are kept and relabelled, so that the focus stays on them. @param {(Action | false | undefined)[]} offered */
  show(offered) {
    this.element.hidden = false;
    this.#actions = offered.filter((action) => !!action);
    const row = this.#buttons;
    while (row.children.length > this.#actions.length) row.lastElementChild?.remove();
    this.#actions.forEach(({ label, primary }, index) => {
      const control =
        row.children[index] ?? row.appendChild(button("", () => this.#actions[index].act()));
      setText(control, label);
      set(control, { class: primary ? "button primary" : "button" });
    });
  }
}
