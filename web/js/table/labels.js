// What a screen reader and the Tab key find on the table.
/** @import { Pile } from "../types.js" */
import { catalog } from "../embedded.js";
import { words } from "../words.js";

/** A pile with no card to act on is itself the control. @param {Pile} pile */
const isControl = (pile) => pile.kind === "runs" || !pile.cards.at(-1);

/** @param {Pile} pile */
function firstVisitable(pile) {
  const { cards, kind, fan } = pile;
  if (isControl(pile)) return cards.length;
  return kind === "column" ? cards.lastIndexOf("") + 1 : Math.max(0, cards.length - fan);
}

/** The cards that the keyboard and a screen reader can visit. @param {Pile} pile */
export const visitable = (pile) => [...pile.cards.keys()].slice(firstVisitable(pile));

/** @param {Pile} pile */
export function describePile(pile) {
  const { title, cards, kind, packet } = pile;
  const hidden = kind === "column" ? cards.lastIndexOf("") + 1 : 0;
  return {
    role: isControl(pile) ? "button" : "group",
    tabindex: isControl(pile) ? 0 : -1,
    "aria-label":
      kind === "stock" && packet > 1
        ? words.table.deals(title, cards.length / packet)
        : words.table.pile(title, cards.length, hidden),
  };
}

/** @param {Pile} pile @param {number} index */
export function describeCard(pile, index) {
  const { cards, title } = pile;
  const shows = index >= firstVisitable(pile);
  return {
    role: shows && "button",
    tabindex: shows && (index === cards.length - 1 ? 0 : -1),
    "aria-hidden": !shows && "true",
    "aria-label":
      shows && words.table.card(catalog.cardNames[cards[index]], title, index + 1, cards.length),
  };
}
