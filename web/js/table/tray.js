// What the reserves stand on, with a counter's tokens where the game has them.
/** @import { CounterView } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { fill, h, icon, position, set } from "../dom.js";

export class Tray {
  element = h("div", { class: "tray", "aria-hidden": "true" });

  /** @param {Layout} layout @param {CounterView | undefined} counter */
  show({ tray, isSideways, cardWidth, cardHeight }, counter) {
    const { element } = this;
    set(element, { hidden: !tray, "data-sideways": isSideways });
    if (!tray) return;
    position(element, tray);
    element.style.setProperty(
      "--lip",
      `${isSideways ? tray.width - cardWidth : tray.height - cardHeight}px`,
    );
    const { icon: symbol = "", most = 0, value = 0 } = counter ?? {};
    if (element.children.length !== most)
      fill(element, ...Array.from({ length: most }, () => icon(symbol, "token")));
    for (const [index, token] of [...element.children].entries())
      set(token, { "data-lit": index < value });
  }
}
