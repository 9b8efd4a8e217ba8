// Where every pile and card goes, for any size of table. Arithmetic only.
/** @import { Box, PileView } from "../types.js" */
import { layOutColumns } from "./column-layout.js";
import { layOutPlaces } from "./place-layout.js";

/**
 * A card's box is the part of it that shows. `shape` says how to draw it: a "tile" is only its
 * index, a "sliver" shows its left edge, a "narrow" card has its suit under a larger rank, and a
 * "buried" card is not seen at all.
 * @typedef {Box & { shape: "card" | "tile" | "sliver" | "narrow" | "buried" }} CardBox
 * @typedef {{ width: number, height: number, indexSize: number }} CardSize
 *
 * @typedef {object} PileParts
 * @property {CardBox[]} cards
 * @property {number} indexSize
 * @property {number} [reach] how far down a dragged card is still over it
 * @property {boolean} [hasOwnSize] its cards are as large as it is, whatever the table's are
 * @property {"gap" | "covered"} [lies] of a place whose card is not in play
 * @typedef {Box & PileParts} PileBox
 *
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Map<string, PileBox>} piles
 * @property {Box} free the felt under every card, where a panel or a message may lie
 * @property {Box | null} [tray] what the reserves stand on
 * @property {boolean} [isSideways] whether the other piles stand beside the columns
 * @property {boolean} [hasPlaces] whether its piles are places that cover one another
 * @property {Box} [draw] the control of a stock whose top card is face up
 * @property {Box} [gauge] the streak's
 *
 * @typedef {object} Room It does not say what is being shown, so a panel that fits moves no card.
 * @property {number} width
 * @property {number} height
 * @property {boolean} [isUpright] whether the screen is, of which a standing panel may take half
 * @property {number} [reserve] the height to keep free for a panel, whether or not one is showing
 * @property {number} [needed] the height of a panel that is too tall for the reserve
 * @property {boolean} [insists] even a column too long to be read without that height gives it up
 *
 * @typedef {{ mirrored?: boolean, stockBelow?: boolean, largePrint?: boolean, hasTokens?: boolean }} Style
 */

/** @param {PileView[]} piles @param {Room} room @param {Style} style @returns {Layout} */
export const layOut = (piles, room, style) =>
  (piles.some(({ point }) => point) ? layOutPlaces : layOutColumns)(piles, room, style);

/** @param {Layout} layout @param {PileBox} pile */
export const cardSizeIn = ({ cardWidth, cardHeight }, { hasOwnSize, width, height }) =>
  hasOwnSize ? { width, height } : { width: cardWidth, height: cardHeight };
