// Where every pile and card goes, for any size of table. Arithmetic only.
/** @import { Box, PileView, Spot } from "../types.js" */

/**
 * A card's box is the part of it that shows. `shape` says how to draw it: a "tile" is only its
 * index, a "sliver" shows its left edge, and a "buried" card is not seen at all.
 * @typedef {Box & { shape: "card" | "tile" | "sliver" | "buried" }} CardBox
 * @typedef {Box & { cards: CardBox[], indexSize: number }} PileBox
 * @typedef {{ cardWidth: number, cardHeight: number, piles: Map<string, PileBox> }} Layout
 */

const ASPECT = 1.4;
const TALL_ASPECT = 1.56; // an upright phone has height to spare
const FINGER = 36; // the strip of a covered card that is easy to tap
const WIDEST_CARD = 148;
const NARROWEST_STRIP = 10.5; // the least height in which a rank and suit can be read
const THINNEST_BACK = 3;
const SHORT_TABLE = 470;

/** @type {(low: number, value: number, high: number) => number} */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** @param {PileView} pile */
const isHome = (pile) => pile.kind === "foundation" || pile.kind === "runs";

/**
 * @param {PileView[]} piles @param {number} width @param {number} height @param {boolean} mirrored
 * @returns {Layout}
 */
export function layOut(piles, width, height, mirrored) {
  const columns = piles.filter((pile) => pile.kind === "column");
  const homes = piles.filter(isHome);
  const supplies = piles.filter((pile) => pile.kind !== "column" && !isHome(pile));
  // On a phone held sideways the other piles stand beside the columns, which get the full height.
  const sideways = height < SHORT_TABLE && width > height * 1.15;
  const slots = columns.length + (sideways ? 2.5 : 0);
  const gap = clamp(2, (width / slots) * 0.08, 18);
  const tallest = sideways ? (height - 5 * gap) / 4 : height / 4.4;
  const cardWidth = Math.floor(
    clamp(16, (width - gap) / slots - gap, Math.min(WIDEST_CARD, tallest / ASPECT)),
  );
  const cardHeight = Math.round(cardWidth * (height > cardWidth * 10 ? TALL_ASPECT : ASPECT));
  const pitch = Math.min((width - gap) / slots, cardWidth * 1.2);
  const indexSize = Math.min(cardWidth * 0.47, Math.max(21, cardWidth * 0.27));
  const card = { width: cardWidth, height: cardHeight, indexSize };
  const left = (width - pitch * (slots - 1) - cardWidth) / 2;
  const top = Math.max(gap, 4);

  /** @type {Map<string, PileBox>} */
  const boxes = new Map();
  for (const [group, atEnd] of /** @type {const} */ ([
    [supplies, mirrored],
    [homes, !mirrored],
  ])) {
    let along = 0;
    for (const pile of atEnd && group === homes && !sideways ? group.toReversed() : group) {
      const box = sidePile(pile, card, sideways);
      const x = atEnd
        ? width - left - box.width - (sideways ? 0 : along)
        : left + (sideways ? 0 : along);
      boxes.set(pile.name, placed(box, x, top + (sideways ? along : 0)));
      along += sideways ? box.height + gap : box.width + pitch - cardWidth;
    }
  }
  const columnTop = sideways ? top : top + cardHeight + clamp(8, cardHeight * 0.16, 28);
  columns.forEach((pile, index) => {
    const x = left + pitch * (index + (sideways ? 1.25 : 0));
    boxes.set(pile.name, placed(column(pile, card, height - columnTop - 3), x, columnTop));
  });
  return { cardWidth, cardHeight, piles: boxes };
}

/** @param {PileBox} box @param {number} x @param {number} y @returns {PileBox} */
const placed = (box, x, y) => ({ ...box, x: Math.round(x), y: Math.round(y) });

/**
 * @param {PileView} pile @param {{ width: number, height: number, indexSize: number }} card
 * @param {boolean} downwards @returns {PileBox}
 */
function sidePile({ cards, fan, packet, kind }, { width, height, indexSize }, downwards) {
  const step = Math.round(kind === "stock" ? width * 0.2 : indexSize * (downwards ? 1.15 : 1.1));
  const packets = Math.ceil(cards.length / packet);
  const places = cards.map((_, index) =>
    Math.max(0, Math.floor(index / packet) - Math.max(0, packets - fan)),
  );
  /** @type {CardBox[]} */
  const boxes = places.map((place, index) => {
    const peeps = index + 1 < places.length && places[index + 1] > place;
    return {
      x: downwards ? 0 : place * step,
      y: downwards ? place * step : 0,
      width: peeps && !downwards ? step : width,
      height: peeps && downwards ? step : height,
      // Three deep stay drawn, so that a pile never looks empty while its top cards are in the air.
      shape: peeps && !downwards ? "sliver" : places[index + 4] === place ? "buried" : "card",
    };
  });
  const spread = (fan - 1) * step;
  return {
    x: 0,
    y: 0,
    width: width + (downwards ? 0 : spread),
    height: height + (downwards ? spread : 0),
    cards: boxes,
    indexSize,
  };
}

/**
 * A long column closes up, backs first. One too long even for that is set in rows of tiles.
 * @param {PileView} pile @param {{ width: number, height: number, indexSize: number }} card
 * @param {number} room @returns {PileBox}
 */
function column({ cards }, { width, height, indexSize }, room) {
  const backs = cards.lastIndexOf("") + 1;
  const covered = Math.max(0, cards.length - backs - 1);
  const spare = room - height;
  const easy = Math.max(
    indexSize * 1.22,
    Math.min(height * 0.55, Math.max(FINGER, height * 0.25), spare / 11),
  );
  const back = clamp(THINNEST_BACK, (spare - covered * easy) / Math.max(1, backs), easy * 0.36);
  const forFaces = spare - backs * back;
  const stripIn = (/** @type {number} */ lanes) =>
    Math.min(easy, forFaces / Math.max(1, Math.ceil(covered / lanes)));
  const indexIn = (/** @type {number} */ lanes) =>
    Math.min(indexSize, stripIn(lanes) * 1.02, (width / lanes) * 0.6);
  const lanes =
    stripIn(1) >= NARROWEST_STRIP ? 1 : [1, 2, 3, 4].sort((a, b) => indexIn(b) - indexIn(a))[0];
  const rows = Math.ceil(covered / lanes);
  const strip = stripIn(lanes);
  const facesTop = backs * back;

  /** @type {CardBox[]} */
  const boxes = cards.map((_, index) => {
    const place = index - backs;
    const isTop = index === cards.length - 1;
    if (place < 0)
      return { x: 0, y: index * back, width, height: isTop ? height : back, shape: "card" };
    if (isTop) return { x: 0, y: facesTop + rows * strip, width, height, shape: "card" };
    const [lane, row] = [place % lanes, Math.floor(place / lanes)];
    const shape = lanes > 1 ? "tile" : "card";
    return {
      x: (lane * width) / lanes,
      y: facesTop + row * strip,
      width: width / lanes,
      height: strip,
      shape,
    };
  });
  return { x: 0, y: 0, width, height: room, cards: boxes, indexSize: indexIn(lanes) };
}

/**
 * What lies at a point. Going by the layout, not by the page, keeps a tap true during an animation.
 * @param {Layout} layout @param {number} x @param {number} y @returns {Spot | null}
 */
export function spotAt(layout, x, y) {
  const slack = layout.cardWidth * 0.1;
  /** @type {(box: Box, margin: number, dx: number, dy: number) => boolean} */
  const holds = (box, margin, dx, dy) =>
    dx >= box.x - margin &&
    dx < box.x + box.width + margin &&
    dy >= box.y - margin &&
    dy < box.y + box.height + margin;
  for (const margin of [0, slack]) {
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

/**
 * The piles that a held card overlaps, most first.
 * @param {Layout} layout @param {number} x @param {number} y
 */
export function pilesUnder(layout, x, y) {
  const overlaps = [...layout.piles].map(([name, box]) => {
    const across = Math.min(x + layout.cardWidth, box.x + box.width) - Math.max(x, box.x);
    const down = Math.min(y + layout.cardHeight, box.y + box.height) - Math.max(y, box.y);
    return { name, area: Math.max(0, across) * Math.max(0, down) };
  });
  return overlaps
    .filter(({ area }) => area > 0)
    .sort((a, b) => b.area - a.area)
    .map(({ name }) => name);
}
