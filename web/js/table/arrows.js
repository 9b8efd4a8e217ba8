// Where an arrow key leads on a table of places. It needs no page, only the layout.
/** @import { Box } from "../types.js" */
/** @import { Layout } from "./layout.js" */

/** The name here of the control that draws. */
export const DRAW_CONTROL = "draw";

/**
 * Left and right keep to a line: the cards in play, the covered ones of a row, or the stock's.
 * @typedef {{ name: string, x: number, y: number, line: string }} Stop
 */

/** @param {string} name @param {Box} box @param {string} line @returns {Stop} */
const stopAt = (name, { x, y, width, height }, line) => ({
  name,
  x: x + width / 2,
  y: y + height / 2,
  line,
});

/** @param {Layout} layout */
function stops({ piles, draw }) {
  const all = [...piles].flatMap(([name, box]) => {
    if (box.hasOwnSize) return stopAt(name, box, "supplies");
    return box.lies === "gap" ? [] : stopAt(name, box, box.lies ? `row ${box.y}` : "in play");
  });
  return draw ? [...all, stopAt(DRAW_CONTROL, draw, "supplies")] : all;
}

/** @param {Stop[]} candidates @param {{ x: number, y: number }} from */
const nearest = (candidates, from) =>
  candidates.toSorted(
    (a, b) => Math.hypot(a.x - from.x, a.y - from.y) - Math.hypot(b.x - from.x, b.y - from.y),
  )[0]?.name;

/** @param {Layout} layout @param {string} from @param {string} key @returns {string | undefined} */
export function arrowLeadsTo(layout, from, key) {
  const all = stops(layout);
  const here = all.find(({ name }) => name === from);
  if (!here) return;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const line = all.filter((stop) => stop.line === here.line).sort((a, b) => a.x - b.x);
    return line.at((line.indexOf(here) + (key === "ArrowLeft" ? -1 : 1)) % line.length)?.name;
  }
  // Of two that are equally near, down takes the other from up, so that each undoes the other.
  const way = key === "ArrowUp" ? -1 : 1;
  const ahead = all.filter(({ y }) => (y - here.y) * way > 1);
  return nearest(ahead, { x: here.x + 2 * way, y: here.y });
}

/** The card in play that is nearest a pile; by default, the leftmost. @param {Layout} layout @param {string} [pile] */
export function inPlayNear(layout, pile = "") {
  const box = layout.piles.get(pile);
  const inPlay = stops(layout).filter(({ line }) => line === "in play");
  return box ? nearest(inPlay, stopAt(pile, box, "")) : inPlay.sort((a, b) => a.x - b.x)[0]?.name;
}
