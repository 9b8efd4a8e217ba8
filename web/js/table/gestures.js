// What a tap or a drag means. It needs no page, only the layout and what Python's view allows.
/** @import { PileView, Spot } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { pilesUnder } from "./layout.js";

/**
 * A null aim lets the card find its own place.
 * @typedef {{ act: "draw" | "put back" } | { act: "pick", spot: Spot }
 *   | { act: "place", spot: Spot, aim: string | null }} Intent
 */

const SLOP = { mouse: 4, other: 9 }; // how far a tap may stray

/** @param {string} pointerType @param {number} dx @param {number} dy */
export const isDrag = (pointerType, dx, dy) =>
  Math.hypot(dx, dy) > (pointerType === "mouse" ? SLOP.mouse : SLOP.other);

/** @param {PileView} pile @param {number} index */
export const canPick = ({ cards, run }, index) =>
  Boolean(cards[index]) && index >= cards.length - run;

/**
 * @param {PileView} pile @param {number} touched @param {Spot | null} held
 * @param {boolean} atOnce whether one tap moves a card
 * @returns {Intent}
 */
export function tapMeans(pile, touched, held, atOnce) {
  const { name, kind, cards } = pile;
  // Any tap on a pile beside the columns means its top card.
  const spot = { pile: name, index: kind === "column" ? touched : cards.length - 1 };
  if (kind === "stock") return { act: "draw" };
  if (held?.pile === name && held.index === spot.index) return { act: "place", spot, aim: null };
  if (held && held.pile !== name && kind !== "waste")
    return { act: "place", spot: held, aim: name };
  if (spot.index < 0 || kind === "runs") return { act: "put back" };
  const moves = !canPick(pile, spot.index) || (atOnce && kind !== "foundation");
  return moves ? { act: "place", spot, aim: null } : { act: "pick", spot };
}

/**
 * A run lands on the legal pile that its first card overlaps most.
 * @param {Layout} layout @param {Spot} spot @param {number} dx @param {number} dy
 * @param {string[]} legal
 * @returns {Intent}
 */
export function dropMeans(layout, spot, dx, dy, legal) {
  // A card that has hardly left its place was tapped by an unsteady finger.
  if (Math.hypot(dx, dy) < layout.cardWidth * 0.3) return { act: "pick", spot };
  const pile = layout.piles.get(spot.pile);
  const card = pile?.cards[spot.index];
  const under = pile && card ? pilesUnder(layout, pile.x + card.x + dx, pile.y + card.y + dy) : [];
  const aim = under.find((name) => legal.includes(name)) ?? under[0];
  return aim && aim !== spot.pile ? { act: "place", spot, aim } : { act: "put back" };
}
