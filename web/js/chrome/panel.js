// A strip beside the table, with text and a row of buttons. It covers no card.
import { button, byId, closeButton, h, set, setText } from "../dom.js";

/** @typedef {{ label: string, act: () => void, primary?: boolean, disabled?: boolean, symbol?: string, detail?: string }} Action */

export const DOUBLE_TAP = 500; // milliseconds

let lastPress = Number.NEGATIVE_INFINITY; // of any panel's button, since one panel can replace another

/** For a control that is in a panel but not in its row of buttons. */
export function notePress() {
  lastPress = performance.now();
}

export class Panel {
  #buttons = h("div", { class: "row" });
  /** @type {Action[]} */
  #actions = [];
  #restsUntil = 0;
  #timer = 0;

  /** @param {string} name @param {{ label: import("../dom.js").Wording, act: () => void } | null} close @param {Node[]} content */
  constructor(name, close, ...content) {
    this.text = h("div", { class: "text", "aria-live": "polite" }, ...content);
    this.element = h(
      "div",
      { class: `panel ${name}`, hidden: true },
      this.text,
      close && closeButton(close.label, close.act),
      this.#buttons,
    );
    byId("panels").append(this.element);
  }

  hide() {
    this.element.hidden = true;
    this.#actions = [];
  }

  /**
   * Buttons are kept and relabelled, so that the focus stays on them. If a press has just changed
   * them they rest a moment, so that the second half of a double tap cannot mean something else.
   * @param {(Action | false | undefined)[]} offered
   */
  show(offered) {
    const actions = offered.filter((action) => !!action);
    const labels = (/** @type {Action[]} */ list) => list.map(({ label }) => label).join();
    if (labels(actions) !== labels(this.#actions)) this.#restsUntil = lastPress + DOUBLE_TAP;
    this.#actions = actions;
    this.element.hidden = false;
    this.#draw();
  }

  #draw() {
    const [row, rest] = [this.#buttons, this.#restsUntil - performance.now()];
    clearTimeout(this.#timer);
    if (rest > 0) this.#timer = setTimeout(() => this.#draw(), rest);
    while (row.children.length > this.#actions.length) row.lastElementChild?.remove();
    this.#actions.forEach(({ label, primary, disabled, symbol, detail }, index) => {
      const control = row.children[index] ?? row.appendChild(button("", () => this.#press(index)));
      setText(control, symbol ?? label);
      set(control, {
        class: `button${primary ? " primary" : ""}${symbol ? " symbol" : ""}${disabled ? " spent" : ""}`,
        "aria-label": (symbol || detail) && label,
        "aria-description": detail,
        "data-detail": detail,
        "aria-disabled": (disabled || rest > 0) && "true",
      });
    });
  }

  /** @param {number} index */
  #press(index) {
    if (this.#buttons.children[index].hasAttribute("aria-disabled")) return;
    notePress();
    this.#actions[index]?.act();
  }
}
