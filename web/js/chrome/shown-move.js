// Moves and cards, as panels show them.
/** @import { ShownMove, StockCard } from "../types.js" */
import { h } from "../dom.js";
import { cardName, t, worded } from "../words.js";
import { cardSign, written } from "../written.js";

/** @param {ShownMove} move @param {"" | "better" | "worse"} kind that of its arrow on the table */
export const moveLine = ({ label, text }, kind = "") =>
  h("p", { class: `move ${kind}` }, label && h("b", {}, `${worded(label)} `), ...written(text));

/** @param {StockCard[][]} threes @returns {Element[]} */
export function stockStrip(threes) {
  const card = (/** @type {StockCard} */ { card, role }) =>
    h(
      "span",
      { role: "img", "aria-label": worded(cardName(card)), "data-role": role },
      cardSign(card),
    );
  const groups = threes.map((three) => h("li", {}, ...three.map(card)));
  return groups.length
    ? [h("ol", { class: "threes", "aria-label": t("review.stock") }, ...groups)]
    : [];
}

/** Leaves unchanged lines alone, so that they are not announced again. @param {Element} element @param {(Element | false | null)[]} offered */
export function setLines(element, offered) {
  const lines = offered.filter((line) => !!line);
  if (lines.map((line) => line.outerHTML).join("") !== element.innerHTML)
    element.replaceChildren(...lines);
}
