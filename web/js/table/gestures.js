// What a tap or a drag means. It needs no page, only the layout and what Python's view allows.
/** @import { PileView, Spot } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { cardSizeIn } from "./layout.js";
import { pilesUnder } from "./spots.js";

/**
 * A null aim lets the card find its own place. `instead` is to be picked up if the move is refused.
 * @typedef {{ act: "draw" | "put back" | "nothing" } | { act: "pick", spot: Spot }
 *   | { act: "place", spot: Spot, aim: string | null, instead?: Spot }} Intent
 *
 * @typedef {object} Tap
 * @property {boolean} [atOnce] one tap moves a card
 * @property {boolean} [isExact] it names one card, as a key or a screen reader does
 * @property {Intent["act"]} [repeats] it is the second of a double tap, whose first did this
 */

const SLOP = { mouse: 4, other: 9 }; // how far a pointer strays before a card follows it
const SLIP = 18; // how far a tap may stray
const ROLL = 44; // and a thumb that rests
const CREEP = 0.04; // pixels a millisecond: nobody drags a card so slowly

/** @param {string} pointerType @param {number} dx @param {number} dy */
export const isDrag = (pointerType, dx, dy) =>
  Math.hypot(dx, dy) > (pointerType === "mouse" ? SLOP.mouse : SLOP.other);

/** @param {number} dx @param {number} dy @param {number} held in milliseconds */
export const isRoll = (dx, dy, held = 0) => Math.hypot(dx, dy) < Math.max(ROLL, CREEP * held);

/**
 * Whether a press that strayed was still a tap. It may stray further where nothing else can be meant.
 * @param {Layout} layout @param {number} dx @param {number} dy @param {boolean} isPlain
 */
export function isSlip({ cardWidth }, dx, dy, isPlain) {
  const distance = Math.hypot(dx, dy);
  if (isPlain) return distance < Math.max(SLIP, cardWidth * 0.45);
  return distance < Math.max(SLIP, cardWidth * 0.3) && distance < cardWidth * 0.5;
}

/** @param {PileView} pile @param {number} index */
export const canPick = ({ cards, run }, index) =>
  Boolean(cards[index]) && index >= cards.length - run;

/** @param {PileView} pile @param {number} touched @param {Spot | null} held @param {Tap} tap @returns {Intent} */
export function tapMeans(pile, touched, held, { atOnce, isExact, repeats } = {}) {
  const { name, kind, cards, packet, turns } = pile;
  // A stock whose top card is face up is picked from, and draws only when it is empty.
  if (kind === "stock" && !cards.at(-1)) {
    // A double tap must not spend what cannot come round again.
    const isStray =
      repeats === "draw" ? packet > 1 || turns === 0 : repeats === "place" && pile.pairs;
    return { act: isStray ? "nothing" : "draw" };
  }
  // A double tap is about one card, wherever its second half lands and whatever lies there by then.
  if (repeats === "pick" && held) return { act: "place", spot: held, aim: null };
  if (repeats === "place") return { act: "nothing" };
  // A finger anywhere on a pile beside the columns means its top card.
  const spot = {
    pile: name,
    index: kind === "column" || (isExact && touched >= 0) ? touched : cards.length - 1,
  };
  if (held?.pile === name && held.index === spot.index) return { act: "place", spot, aim: null };
  if (pile.atOnce) return { act: "place", spot, aim: null };
  if (held && held.pile !== name && (kind !== "waste" || pile.pairs))
    return { act: "place", spot: held, aim: name, instead: spot };
  if (spot.index < 0 || kind === "runs") return { act: "put back" };
  const moves = !canPick(pile, spot.index) || (atOnce && kind !== "foundation");
  return moves ? { act: "place", spot, aim: null } : { act: "pick", spot };
}

/**
 * A run lands on the pile that its first card overlaps most, of the legal ones and its own.
 * @param {Layout} layout @param {Spot} spot @param {number} dx @param {number} dy
 * @param {string[]} legal
 * @returns {Intent}
 */
export function dropMeans(layout, spot, dx, dy, legal) {
  const pile = layout.piles.get(spot.pile);
  const card = pile?.cards[spot.index];
  if (!pile || !card) return { act: "put back" };
  // A card that is aimed at its own pile leaves the table, wherever it is let go.
  if (legal.includes(spot.pile)) return { act: "place", spot, aim: null };
  const [x, y] = [pile.x + card.x + dx, pile.y + card.y + dy];
  const under = pilesUnder(layout, { ...cardSizeIn(layout, pile), x, y });
  const best = under.find((name) => legal.includes(name) || name === spot.pile);
  // If it is mostly on a pile that refuses it, the player is told why.
  const aim = best && best !== spot.pile ? best : under[0];
  return aim && aim !== spot.pile ? { act: "place", spot, aim } : { act: "put back" };
}
