// A strip beside the table, with text and a row of buttons. It covers no card.
import { button, byId, closeButton, h, set, setText } from "../dom.js";
import { isResting, restAfterPanelPress } from "../presses/watch.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} act
 * @property {string} [brief] what is shown in place of the label
 * @property {string} [detail] a second line
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

/** @param {Action[]} actions */
const labelsOf = (actions) => actions.map(({ label }) => label).join();

export class Panel {
  #buttons = h("div", { class: "row" });
  /** @type {Action[]} */
  #actions = [];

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
    const isRelabelled = labelsOf(actions) !== labelsOf(this.#actions);
    this.#actions = actions;
    this.element.hidden = false;
    if (isRelabelled) restAfterPanelPress(this.#buttons, () => this.#draw());
    else this.#draw();
  }

  #draw() {
    const row = this.#buttons;
    while (row.children.length > this.#actions.length) row.lastElementChild?.remove();
    this.#actions.forEach(({ label, primary, disabled, brief, detail }, index) => {
      const control = row.children[index] ?? row.appendChild(button("", () => this.#press(index)));
      setText(control, brief ?? label);
      set(control, {
        class: `button${primary ? " primary" : ""}${disabled ? " spent" : ""}`,
        "aria-label": (brief || detail) && label,
        "aria-description": detail,
        "data-detail": detail,
        "aria-disabled": (disabled || isResting(row)) && "true",
      });
    });
  }

  /** @param {number} index */
  #press(index) {
    const action = this.#actions[index];
    if (action && !action.disabled) action.act();
  }
}
