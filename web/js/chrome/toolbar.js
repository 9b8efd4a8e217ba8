// The buttons that are always at hand.
/** @import { View } from "../types.js" */
import { byId, h, icon, set } from "../dom.js";
import { lasting } from "../words.js";
import { DOUBLE_TAP } from "./panel.js";

/** @typedef {"games" | "new" | "undo" | "redo" | "hint" | "advise" | "coach" | "settings" | "help"} Tool */

const MENU = ["games", "new", "settings", "help"]; // the others are for play
export class Toolbar {
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};

  /** @param {Record<Tool, () => void>} actions */
  constructor(actions) {
    set(byId("tools"), { "aria-label": lasting("tools") });
    set(byId("menu"), { "aria-label": lasting("tools.menu") });
    for (const [tool, act] of Object.entries(actions)) {
      // A button is never disabled outright, which would throw the focus elsewhere.
      const onclick = (/** @type {Event} */ event) => {
        // Undo and Redo may be ahead of the view, so Python has the last word on them.
        if (tool === "new" && control.hasAttribute("aria-disabled")) return;
        if (tool === "new" && event.isTrusted) rest(control);
        act();
      };
      const repeats = tool === "undo" || tool === "redo";
      const control = h(
        "button",
        { type: "button", "data-tool": tool, "data-repeats": repeats, onclick },
        icon(tool),
        h("span", {}, lasting(`tools.${/** @type {Tool} */ (tool)}`)),
      );
      this.#buttons[tool] = byId(MENU.includes(tool) ? "menu" : "tools").appendChild(control);
    }
  }

  /** @param {View} view */
  show({ canUndo, canRedo }) {
    set(this.#buttons.undo, { "aria-disabled": !canUndo && "true" });
    set(this.#buttons.redo, { "aria-disabled": !canRedo && "true" });
  }
}

/** So that a double tap deals once. @param {HTMLElement} control */
function rest(control) {
  set(control, { "aria-disabled": "true" });
  setTimeout(() => set(control, { "aria-disabled": null }), DOUBLE_TAP);
}
