// A table of places that cover one another. The stock and the waste stand under them, within a
// thumb's reach, unless the cards can be larger with those two in a free corner.
/** @import { Box, PileView } from "../types.js" */
/** @import { CardBox, Layout, PileBox, Room, Style } from "./layout.js" */
import { ASPECT, clamp, indexSizeFor, WIDEST_CARD } from "./card-size.js";

const NARROW = 38; // such a card is taller, with a larger rank
const NARROW_ASPECT = 1.75;
const NARROW_INDEX = 0.8;
const WIDEST_SUPPLY = 68; // where the stock and the waste are larger than the other cards
const EDGE = 6;
const DRAW = { width: 84, narrowest: 64, height: 48 };
const GAUGE = 92;
const STEP = { least: 0.3, usual: 0.42, large: 0.48, most: 0.6 }; // row to row, in card heights
const ABOVE = 0.75; // of any spare height: the cards are better near the thumb
const CORNER = 4; // in half widths of a card, beside the top three rows
const WORTH_MOVING = 1.12; // how much larger the cards must get for the stock to go to a corner

/** @param {PileView} pile */
const pointOf = ({ point }) => point ?? [0, 0];

/** @param {PileView[]} places */
function extent(places) {
  const points = places.map(pointOf);
  return {
    across: Math.max(...points.map(([x]) => x)) / 2 + 1,
    steps: Math.max(...points.map(([, row]) => row)),
    /** In half widths: how far from the side the rows down to this one begin. @param {number} last */
    inset: (last) => Math.min(...points.filter(([, row]) => row <= last).map(([x]) => x)),
  };
}

/** @param {PileView[]} places @param {Room} room @param {Style} style */
function measure(places, { width, height, reserve = 0, needed = 0 }, { largePrint }) {
  const { across, steps, inset } = extent(places);
  const gap = clamp(2, (width / across) * 0.06, 10);
  const byWidth = Math.min(WIDEST_CARD, (width - gap) / across - gap);
  const edge = clamp(EDGE, (height - 360) / 16, 20);
  const depth = height - Math.max(reserve + 5, needed + 5, edge) - edge;
  const rows = 1 + steps * (largePrint ? STEP.large : STEP.usual);
  const [under, cornered] = [rows + 1.2, rows].map((cards) =>
    Math.floor(clamp(12, depth / cards / ASPECT, byWidth)),
  );
  const inCorner = inset(2) >= CORNER && cornered > under * WORTH_MOVING;
  const cardWidth = inCorner ? cornered : under;
  const tallest = cardWidth < NARROW ? NARROW_ASPECT : ASPECT;
  const cardHeight = Math.round(
    clamp(cardWidth * ASPECT, depth / (inCorner ? rows : rows + 1.2), cardWidth * tallest),
  );
  const spare = depth - rows * cardHeight;
  const supplyWidth = inCorner
    ? cardWidth
    : Math.floor(clamp(cardWidth, spare / 1.7 / ASPECT, Math.min(WIDEST_SUPPLY, width / 5.4)));
  const supplyHeight = supplyWidth > cardWidth ? Math.round(supplyWidth * ASPECT) : cardHeight;
  const rowGap = inCorner ? 0 : clamp(cardHeight * 0.2, (spare - supplyHeight) / 4, 36);
  const fixed = cardHeight + (inCorner ? 0 : rowGap + supplyHeight);
  const forSteps = depth - fixed;
  const least = inCorner ? 1 / 3 : STEP.least;
  const step = cardHeight * clamp(least, forSteps / steps / cardHeight, STEP.most);
  return {
    inCorner,
    card: { width: cardWidth, height: cardHeight },
    supply: { width: supplyWidth, height: supplyHeight },
    pitch: cardWidth + gap,
    span: across * (cardWidth + gap) - gap,
    step,
    rowGap,
    top: edge + Math.max(0, forSteps - steps * step) * ABOVE,
  };
}

/** @param {PileView} pile @param {Box} box @param {Style} style @returns {PileBox} */
function squaredUp({ cards, run, point }, { x, y, width, height }, { largePrint }) {
  const isInPlay = !point || (run > 0 && cards.length > 0);
  const isNarrow = width < NARROW && isInPlay;
  // The stock and the waste are read at a glance, between one card and the next.
  const indexSize = Math.max(
    indexSizeFor(width, largePrint),
    point ? 0 : Math.min(width * 0.45, 30),
  );
  const shape = isNarrow ? "narrow" : "card";
  /** Three deep stay drawn, as in any pile. @type {CardBox[]} */
  const boxes = cards.map((_, index) => ({
    x: 0,
    y: 0,
    width,
    height,
    shape: index + 4 < cards.length ? "buried" : shape,
  }));
  return {
    x: Math.round(x),
    y: Math.round(y),
    width,
    height,
    cards: boxes,
    indexSize: isNarrow ? width * NARROW_INDEX : indexSize,
    hasOwnSize: !point,
    ...(!isInPlay && { lies: cards.length ? "covered" : "gap" }),
  };
}

/**
 * Side by side, round a middle, in the order given.
 * @param {{ width: number, height: number }[]} sizes three of them
 * @param {number} middle @param {number} level of their centres @param {number} space between them
 */
function abreast([first, second, third], middle, level, space) {
  const left = middle - second.width / 2;
  const lefts = [left - space - first.width, left, left + second.width + space];
  return [first, second, third].map((size, index) => ({
    ...size,
    x: lefts[index],
    y: level - size.height / 2,
  }));
}

/** @param {PileView[]} piles @param {Room} room @param {Style} style @returns {Layout} */
export function layOutPlaces(piles, room, style) {
  const places = piles.filter(({ point }) => point);
  const [stock, waste] = piles.filter(({ point }) => !point);
  const { inCorner, card, supply, pitch, span, step, rowGap, top } = measure(places, room, style);
  const { steps, inset } = extent(places);
  const { width } = room;
  const left = (width - span) / 2;
  const foot = top + steps * step + card.height;

  /** The stock, the waste, and the control or gauge that goes with them. @returns {Box[]} */
  function supplies() {
    if (inCorner) return cornered();
    const level = foot + rowGap + supply.height / 2;
    const space = clamp(8, supply.width * 0.25, 28);
    if (!stock.pairs) {
      const gauge = { width: Math.max(GAUGE, supply.width), height: supply.height };
      return abreast([supply, supply, gauge], width / 2, level, space);
    }
    const draw = { width: Math.max(DRAW.width, supply.width), height: DRAW.height };
    const [one, between, other] = abreast([supply, draw, supply], width / 2, level, space);
    return [one, other, between];
  }

  /** The control goes under the two if there is room, and else to the other corner. */
  function cornered() {
    const both = pitch + card.width;
    const lowest = Math.ceil((card.height + 8 + DRAW.height) / step) - 1;
    const x = left + (inset(lowest) * pitch) / 2 - both - pitch / 3;
    const two = (/** @type {number} */ from) =>
      [from, from + pitch].map((at) => ({ ...card, x: at, y: top }));
    const control = { width: both, height: DRAW.height };
    if (x >= EDGE) return [...two(x), { ...control, x, y: top + card.height + 8 }];
    const outermost = Math.min(left, EDGE);
    const narrower = { ...control, width: x + both - outermost };
    if (narrower.width >= DRAW.narrowest)
      return [...two(outermost), { ...narrower, x: outermost, y: top + card.height + 8 }];
    return [...two(outermost), { ...control, x: width - outermost - both, y: top }];
  }

  const [stockBox, wasteBox, extra] = supplies().map((box) => ({
    ...box,
    x: style.mirrored ? width - box.x - box.width : box.x,
  }));
  const boxes = new Map([
    [stock.name, squaredUp(stock, stockBox, style)],
    [waste.name, squaredUp(waste, wasteBox, style)],
  ]);
  for (const place of places) {
    const [x, row] = pointOf(place);
    const box = { ...card, x: left + (x * pitch) / 2, y: top + row * step };
    boxes.set(place.name, squaredUp(place, box, style));
  }
  const end = Math.ceil(Math.max(foot, stockBox.y + stockBox.height, extra.y + extra.height)) + 1;
  const bottom = room.height - 3;
  return {
    cardWidth: card.width,
    cardHeight: card.height,
    piles: boxes,
    free: { x: EDGE, y: end, width: width - 2 * EDGE, height: bottom - end },
    hasPlaces: true,
    [stock.pairs ? "draw" : "gauge"]: extra,
  };
}
