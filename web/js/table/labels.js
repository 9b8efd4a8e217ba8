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

/** @param {PileView} pile */
export const describePile = (pile) => ({
  role: isControl(pile) ? "button" : "group",
  tabindex: isControl(pile) ? 0 : -1,
  "aria-label": pileLabel(pile),
});

/** @param {PileView} pile @param {number} index */
export function describeCard(pile, index) {
  const { cards, label } = pile;
  const shows = index >= firstVisitable(pile);
  return {
    role: shows && "button",
    tabindex: shows && (index === cards.length - 1 ? 0 : -1),
    "aria-hidden": !shows && "true",
    "aria-label":
      shows &&
      t("table.card", {
        card: cardName(cards[index]),
        pile: label,
        place: index + 1,
        count: cards.length,
      }),
  };
}
