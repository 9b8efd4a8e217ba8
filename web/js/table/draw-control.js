// The control that draws, where a tap on the stock picks its top card instead.
/** @import { PileView } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { h, icon, position, set } from "../dom.js";
import { lasting, t } from "../words.js";

export class DrawControl {
  #turns = h("span", { class: "turns", "aria-hidden": "true" }, icon("again"));
  element = h(
    "button",
    { type: "button", class: "draw" },
    h("span", {}, lasting("table.draw")),
    this.#turns,
  );

  /** @param {Layout} layout @param {PileView | undefined} stock */
  show({ draw }, stock) {
    set(this.element, { hidden: !draw });
    if (!draw || !stock) return;
    position(this.element, draw);
    set(this.#turns, { "data-turns": stock.turns });
    set(this.element, {
      "data-turning": stock.cards.length === 0,
      "aria-description": stock.turns !== null && t("table.turns", { count: stock.turns }),
    });
  }
}
