// A move in words, beside a small picture of its card.
/** @import { ShownMove } from "../types.js" */
import { h } from "../dom.js";
import { cardIndex } from "../table/card.js";
import { worded } from "../words.js";

/** @param {ShownMove} move */
export const moveLine = ({ mark: { card }, label, text }, kind = "") =>
  h(
    "p",
    { class: `move ${kind}` },
    card && h("span", { class: "chip", "aria-hidden": "true" }, cardIndex(card)),
    h("span", {}, label && h("b", {}, `${worded(label)} `), worded(text)),
  );

/** Leaves unchanged lines alone, so that they are not announced again. @param {Element} element @param {Element[]} lines */
export function setLines(element, lines) {
  if (lines.map((line) => line.textContent).join("") !== element.textContent)
    element.replaceChildren(...lines);
}
