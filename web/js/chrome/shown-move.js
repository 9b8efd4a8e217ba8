// Moves and cards, as panels show them.
/** @import { ShownMove, StockCard, StockStrip } from "../types.js" */
import { h } from "../dom.js";
import { cardName, t, worded } from "../words.js";
import { cardSign, written } from "../written.js";

/** @param {ShownMove} move @param {"" | "better" | "worse"} kind that of its arrow on the table */
export const moveLine = ({ label, text }, kind = "") =>
  h("p", { class: `move ${kind}` }, label && h("b", {}, `${worded(label)} `), ...written(text));

/** @param {StockCard} card */
function stockCard({ card, role, isOnTop }) {
  const names = [
    worded(cardName(card)),
    role && t(`review.stock_${role}`),
    isOnTop && t("review.stock_place"),
  ];
  const sign = cardSign(card);
  // The suit stands under the rank, so that a whole stock fits one row of a phone.
  sign.textContent = sign.textContent.replace(/^\w+/, "$&\n");
  const label = names.filter(Boolean).join(", ");
  return h(
    "span",
    { role: "img", "aria-label": label, "data-role": role, "data-on-top": isOnTop },
    sign,
  );
}

/** The stock in its threes, with a key to its marks. @param {StockStrip[]} strips */
export function stockStrips(strips) {
  if (strips.length === 0) return null;
  const cards = strips.flatMap(({ threes }) => threes.flat());
  /** @param {"taken" | "needed"} role */
  const keyTo = (role) =>
    cards.some((card) => card.role === role) &&
    h("span", { "data-key": role }, t(`review.stock_${role}`));
  return h(
    "div",
    { class: "stock-strips" },
    ...strips.flatMap(({ label, threes }) => [
      h("p", { class: "label" }, worded(label)),
      h(
        "ol",
        { class: "threes", "aria-label": worded(label), "data-singly": threes[0].length === 1 },
        ...threes.map((three) => h("li", {}, ...three.map(stockCard))),
      ),
    ]),
    h(
      "p",
      { class: "key" },
      cards.some(({ isOnTop }) => isOnTop) &&
        h("span", { "data-key": "place" }, t("review.stock_place")),
      keyTo("taken"),
      keyTo("needed"),
      strips[0].threes[0].length > 1 && h("span", {}, t("review.stock_threes")),
    ),
  );
}

/** Leaves unchanged lines alone, so that they are not announced again. @param {Element} element @param {(Element | false | null)[]} offered */
export function setLines(element, offered) {
  const lines = offered.filter((line) => !!line);
  if (lines.map((line) => line.outerHTML).join("") !== element.innerHTML)
    element.replaceChildren(...lines);
}
