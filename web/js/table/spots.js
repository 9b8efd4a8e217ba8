// What lies under a finger or a held card. Going by the layout, not by the page, keeps a tap true
// during an animation.
/** @import { Box, Spot } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { clamp } from "./card-size.js";

const REACH = 12; // how far a finger may miss a card in play, among places

/** @type {(box: Box, margin: number, x: number, y: number) => boolean} */
const holds = (box, margin, x, y) =>
  x >= box.x - margin &&
  x < box.x + box.width + margin &&
  y >= box.y - margin &&
  y < box.y + box.height + margin;

/** @param {Layout} layout @param {number} x @param {number} y @returns {Spot | null} */
function amongColumns(layout, x, y) {
  for (const margin of [0, layout.cardWidth * 0.1]) {
    for (const [pile, box] of layout.piles) {
      if (holds(box, margin, x, y)) {
        const inside = clamp(0, x - box.x, box.width - 1);
        return {
          pile,
          index: box.cards.findLastIndex((card) => holds(card, 0, inside, Math.max(0, y - box.y))),
        };
      }
    }
  }
  return null;
}

/** A near miss of a card in play is for that card. @param {Layout} layout @param {number} x @param {number} y @returns {Spot | null} */
function amongPlaces({ piles, cardWidth }, x, y) {
  const misses = [...piles].map(([pile, box]) => ({
    spot: { pile, index: box.cards.length - 1 },
    lies: box.lies,
    by: Math.hypot(x - clamp(box.x, x, box.x + box.width), y - clamp(box.y, y, box.y + box.height)),
  }));
  const reach = Math.min(REACH, cardWidth / 3);
  const [nearest] = misses
    .filter(({ lies, by }) => !lies && by <= reach)
    .sort((a, b) => a.by - b.by);
  return (nearest ?? misses.findLast(({ lies, by }) => lies === "covered" && !by))?.spot ?? null;
}

/** @param {Layout} layout @param {number} x @param {number} y */
export const spotAt = (layout, x, y) =>
  (layout.hasPlaces ? amongPlaces : amongColumns)(layout, x, y);

/**
 * The piles that a held card overlaps, most first.
 * @param {Layout} layout @param {Box} card
 */
export function pilesUnder(layout, { x, y, width, height }) {
  const overlaps = [...layout.piles].map(([name, box]) => {
    const across = Math.min(x + width, box.x + box.width) - Math.max(x, box.x);
    const down = Math.min(y + height, box.y + (box.reach ?? box.height)) - Math.max(y, box.y);
    return { name, area: box.lies === "gap" ? 0 : Math.max(0, across) * Math.max(0, down) };
  });
  return overlaps
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ name }) => name);
}
