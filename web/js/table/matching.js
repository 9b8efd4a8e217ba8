// Which element stands for which card after a change. Python sends no identities, since those of
// face-down cards would give them away, so cards are matched by what left and what arrived.
/** @import { PileView } from "../types.js" */

/**
 * @template {{ name: string }} Item
 * @param {Map<string, Item[]>} before the items of each pile
 * @param {PileView[]} piles
 * @returns {{ after: Map<string, (Item | undefined)[]>, unused: Item[] }} undefined is a new card
 */
export function match(before, piles) {
  /** @type {Map<string, (Item | undefined)[]>} */
  const after = new Map();
  /** @type {Item[]} */
  const leavers = [...before].flatMap(([name, items]) =>
    piles.some((pile) => pile.name === name) ? [] : items,
  );
  for (const { name, cards } of piles) {
    const items = before.get(name) ?? [];
    const differs = (/** @type {Item} */ item, /** @type {number} */ index) =>
      index >= cards.length ||
      (item.name !== cards[index] && item.name !== "" && cards[index] !== "");
    const kept = items.some(differs) ? items.findIndex(differs) : items.length;
    after.set(
      name,
      cards.map((_, index) => (index < kept ? items[index] : undefined)),
    );
    leavers.push(...items.slice(kept));
  }

  /** @type {((leaver: Item, card: string) => boolean)[]} */
  const preferences = [
    (leaver, card) => leaver.name === card,
    (leaver) => !leaver.name,
    () => true,
  ];
  for (const fits of preferences) {
    for (const { name, cards } of piles) {
      const items = after.get(name) ?? [];
      cards.forEach((card, index) => {
        const found = items[index] ? -1 : leavers.findLastIndex((leaver) => fits(leaver, card));
        if (found >= 0) items[index] = leavers.splice(found, 1)[0];
      });
    }
  }
  return { after, unused: leavers };
}
