// The buttons that are always at hand. A narrow screen has some of them behind Games and Ask.
/** @import { View } from "../types.js" */

import { byId, h, icon, set } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardsOf } from "../modes.js";
import { isResting, rest } from "../presses/watch.js";
import { lasting, t } from "../words.js";

/** @typedef {"games" | "new" | "undo" | "redo" | "hint" | "ask" | "advise" | "verdict" | "settings" | "help"} Tool */

const MENU = ["games", "new", "settings", "help"]; // the others are for play

export class Toolbar {
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};

  /** @param {Record<Tool, () => void>} actions */
  constructor(actions) {
    set(byId("tools"), { "aria-label": lasting("tools") });
    set(byId("menu"), { "aria-label": lasting("tools.menu") });
    for (const [tool, act] of Object.entries(actions)) {
      const repeats = tool === "undo" || tool === "redo";
      const control = h(
        "button",
        { type: "button", "data-tool": tool, "data-repeats": repeats, onclick: act },
        icon(tool === "ask" ? "advise" : tool),
        h("span", {}, lasting(`tools.${/** @type {Tool} */ (tool)}`)),
      );
      this.#buttons[tool] = byId(MENU.includes(tool) ? "menu" : "tools").appendChild(control);
    }
    set(this.#buttons.ask, { "aria-haspopup": "dialog" });
    set(this.#buttons.games, { "aria-haspopup": "dialog" });
    for (const tool of ["advise", "verdict"])
      set(this.#buttons[tool], { title: lasting("ask.assists") });
    const deal = this.#buttons.new;
    // So that a double tap deals once.
    deal.addEventListener("click", ({ isTrusted }) => {
      if (isTrusted) rest(deal, () => set(deal, { "aria-disabled": isResting(deal) && "true" }));
    });
  }

  /**
   * A button is never disabled outright: that would throw the focus elsewhere, and Undo and Redo
   * may be ahead of the view, so Python has the last word on them.
   * @param {View} view
   */
  show(view) {
    const canUndo = view.mode.name === "awaiting" || cardsOf(view)?.canUndo;
    const canRedo = cardsOf(view)?.canRedo;
    const variant = catalog.variants[view.nextVariant].title;
    set(this.#buttons.new, { title: t("tools.next", { variant }) });
    set(this.#buttons.undo, { "aria-disabled": !canUndo && "true" });
    set(this.#buttons.redo, { "aria-disabled": !canRedo && "true" });
  }
}
