// What a screen reader and the Tab key find on the table.
/** @import { PileView } from "../types.js" */
import { cardName, t } from "../words.js";

/** A pile with no card to act on is itself the control. @param {PileView} pile */
const isControl = (pile) => pile.kind === "runs" || !pile.cards.at(-1);

/** @param {PileView} pile */
function firstVisitable(pile) {
  const { cards, kind, fan } = pile;
  if (isControl(pile)) return cards.length;
  return kind === "column" ? cards.lastIndexOf("") + 1 : Math.max(0, cards.length - fan);
}

/** The cards that the keyboard and a screen reader can visit. @param {PileView} pile */
export const visitable = (pile) => [...pile.cards.keys()].slice(firstVisitable(pile));

/** @param {PileView} pile */
function pileLabel({ label: pile, cards, kind, packet, turns }) {
  const [count, hidden] = [cards.length, cards.lastIndexOf("") + 1];
  if (kind === "stock" && packet > 1) return t("table.deals", { pile, count: count / packet });
  if (turns !== null)
    return t("table.passes", { stock: t("table.pile", { pile, count }), count: turns });
  return kind === "column" && hidden
    ? t("table.column", { pile, count, hidden })
    : t("table.pile", { pile, count });
}

/** A place is spoken of only for its card, and Tab stops only at one in play. @param {PileView} pile */
function describePlace({ cards, label }) {
  const isFaceDown = cards[0] === "";
  return {
    role: isFaceDown && "button",
    tabindex: isFaceDown && -1,
    "aria-label": isFaceDown && t("table.face_down", { pile: label }),
  };
}

/** @param {PileView} pile */
export function describePile(pile) {
  if (pile.kind === "place") return describePlace(pile);
  return {
    role: isControl(pile) ? "button" : "group",
    tabindex: isControl(pile) ? 0 : -1,
    "aria-label": pileLabel(pile),
  };
}

/** @param {PileView} pile @param {number} index */
function cardLabel({ cards, label: pile, kind, run }, index) {
  const card = cardName(cards[index]);
  if (kind === "place") return t(run ? "table.placed" : "table.covered", { card, pile });
  return t("table.card", { card, pile, place: index + 1, count: cards.length });
}

/** @param {PileView} pile @param {number} index */
export function describeCard(pile, index) {
  const isStop = pile.kind === "place" ? pile.run > 0 : index === pile.cards.length - 1;
  const shows = index >= firstVisitable(pile);
  return {
    role: shows && "button",
    tabindex: shows && (isStop ? 0 : -1),
    "aria-hidden": !shows && "true",
    "aria-label": shows && cardLabel(pile, index),
  };
}
