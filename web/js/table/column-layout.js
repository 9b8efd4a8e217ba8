// A table of columns, with the other piles over them or beside them.
/** @import { Box, PileView } from "../types.js" */
/** @import { CardBox, CardSize, Layout, PileBox, Room, Style } from "./layout.js" */
import { ASPECT, clamp, indexSizeFor, WIDEST_CARD } from "./card-size.js";

const TALL_ASPECT = 1.56; // an upright phone has height to spare
const FINGER = 36; // the strip of a covered card that is easy to tap
const NARROWEST_STRIP = 10.5; // the least height in which a rank and suit can be read
const COUNTABLE_BACK = 6;
const THINNEST_BACK = 3;
const EASY_STRIP = 26; // down to this, a column closes up to leave a panel more than its reserve
const READABLE_STRIP = 13; // and down to this, to leave it that
const ROOMY = 70; // how much more
const NEAR_MISS = 0.5; // of a card's height: a tap so far under a column is for it
const SHORT_TABLE = 470;
const MANY_COLUMNS = 9; // such games have the longest ones too
const SIDE_SLOTS = 2.3; // in columns, for the piles on both sides
const TOKEN_SLOTS = 0.5;

/** @param {PileView} pile */
const isHome = (pile) => pile.kind === "foundation" || pile.kind === "runs";

/** @param {PileView} pile */
const isColumn = (pile) => pile.kind === "column";

/** The size and spacing of the cards. @param {PileView[]} piles @param {Room} room @param {Style} style */
function measure(piles, { width, height, isUpright }, { largePrint, hasTokens }) {
  const count = piles.filter(isColumn).length;
  // With little height the other piles stand beside the columns, which then get all of it.
  const isSideways =
    height < SHORT_TABLE
      ? width > height * (isUpright ? 1.6 : 1.15)
      : count >= MANY_COLUMNS && width > height * 1.7;
  const slots = count + (isSideways ? SIDE_SLOTS + (hasTokens ? TOKEN_SLOTS : 0) : 0);
  const gap = clamp(2, (width / slots) * 0.08, isSideways ? height / 40 : 18);
  const rows = largePrint ? 3.9 : 4.4;
  const tallest = isSideways ? (height - 5 * gap) / 4 : height / rows;
  const cardWidth = Math.floor(
    clamp(12, (width - gap) / slots - gap, Math.min(WIDEST_CARD, tallest / ASPECT)),
  );
  const isTall = height > Math.max(cardWidth * 10, SHORT_TABLE);
  const card = {
    width: cardWidth,
    height: Math.round(cardWidth * (isTall ? TALL_ASPECT : ASPECT)),
    indexSize: indexSizeFor(cardWidth, largePrint),
  };
  const pitch = Math.min((width - gap) / slots, cardWidth * 1.17);
  return { isSideways, isTall, gap, card, pitch, span: pitch * (slots - 1) + cardWidth };
}

/** @param {PileView[]} piles @param {Room} room @param {Style} style @returns {Layout} */
export function layOutColumns(piles, room, style) {
  const { isSideways, isTall, gap, card, pitch, span } = measure(piles, room, style);
  const left = (room.width - span) / 2;
  const bottom = room.height - 3;
  const columns = piles.filter(isColumn);
  const supplies = piles.filter((pile) => !isColumn(pile) && !isHome(pile));
  const reserves = supplies.filter((pile) => pile.kind === "reserve");
  const isStockBelow =
    Boolean(style.stockBelow) && room.height > room.width && !isSideways && reserves.length === 0;
  const top = isTall ? card.height * 0.2 : Math.max(gap, 4);
  /** @type {Map<string, PileBox>} */
  const boxes = new Map();

  /** @param {PileView[]} group from the table's edge inwards, or downwards @param {boolean} atRight @param {number} y */
  function line(group, atRight, y) {
    let along = 0;
    for (const pile of group) {
      const box = sidePile(pile, card, isSideways, pitch);
      const inset = isSideways ? 0 : along;
      boxes.set(
        pile.name,
        placed(box, atRight ? left + span - box.width - inset : left + inset, y + along - inset),
      );
      along += isSideways ? box.height + gap : box.width + pitch - card.width;
    }
  }

  const mirrored = Boolean(style.mirrored);
  const homes = piles.filter(isHome);
  const stockTop = isStockBelow ? bottom - card.height - 6 : top;
  line(supplies, isStockBelow !== mirrored, stockTop);
  line(mirrored || isSideways ? homes : homes.toReversed(), !mirrored, top);

  const tokenSize = isSideways ? pitch * 0.33 : clamp(20, card.width * 0.36, 34);
  const tokenRoom = style.hasTokens ? tokenSize : 0;
  const rowGap = Math.max(
    tokenRoom + 6,
    isTall ? card.height * 0.32 : clamp(8, card.height * 0.16, 28),
  );
  const columnTop = isSideways ? top : top + card.height + rowGap;
  const columnsLeft = left + (span - pitch * (columns.length - 1) - card.width) / 2;
  const columnsEnd = isStockBelow ? stockTop - 6 : bottom;
  let lowest = columnTop + card.height;
  columns.forEach((pile, index) => {
    const depth = columnsEnd - columnTop;
    const box = column(pile, card, roomFor(pile, card, depth, room), depth, isTall);
    const end = (box.cards.at(-1)?.y ?? 0) + card.height;
    const height = Math.min(depth, end + card.height * NEAR_MISS);
    boxes.set(pile.name, placed({ ...box, height }, columnsLeft + pitch * index, columnTop));
    lowest = Math.max(lowest, Math.ceil(columnTop + end) + 1);
  });

  const free = {
    x: columnsLeft,
    y: lowest,
    width: span - 2 * (columnsLeft - left),
    height: Math.max(0, columnsEnd - lowest),
  };
  const tray = trayUnder(
    reserves.flatMap(({ name }) => boxes.get(name) ?? []),
    Math.min(gap / 2, 6),
    tokenRoom,
    isSideways,
    mirrored,
  );
  return { cardWidth: card.width, cardHeight: card.height, piles: boxes, tray, free, isSideways };
}

/**
 * It reaches towards the columns by `lip`, for the tokens.
 * @param {Box[]} reserves @param {number} rim @param {number} lip @param {boolean} isSideways @param {boolean} mirrored
 */
function trayUnder(reserves, rim, lip, isSideways, mirrored) {
  if (reserves.length === 0) return null;
  const x = Math.min(...reserves.map((box) => box.x));
  const y = Math.min(...reserves.map((box) => box.y));
  const width = Math.max(...reserves.map((box) => box.x + box.width)) - x + (isSideways ? lip : 0);
  const height =
    Math.max(...reserves.map((box) => box.y + box.height)) - y + (isSideways ? 0 : lip);
  return {
    x: x - rim - (isSideways && mirrored ? lip : 0),
    y: y - rim,
    width: width + 2 * rim,
    height: height + 2 * rim,
  };
}

/** @param {PileBox} box @param {number} x @param {number} y @returns {PileBox} */
const placed = (box, x, y) => ({ ...box, x: Math.round(x), y: Math.round(y) });

/**
 * @param {PileView} pile @param {CardSize} card
 * @param {boolean} downwards @param {number} pitch @returns {PileBox}
 */
function sidePile({ cards, fan, packet, kind }, { width, height, indexSize }, downwards, pitch) {
  // A waste's fan must end before the foundations, and a row of runs within the table.
  const widest = kind === "waste" ? (downwards ? height : pitch * 0.52) : width * 0.45;
  const step = Math.floor(
    kind === "stock" ? width * 0.2 : Math.min(indexSize * (downwards ? 1.15 : 1.1), widest),
  );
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
    indexSize: kind === "waste" && fan > 1 ? Math.min(indexSize, step / 1.05) : indexSize,
  };
}

/**
 * How much of the depth a column may take. That follows from its own cards alone.
 * @param {PileView} pile @param {CardSize} card @param {number} depth @param {Room} room
 */
function roomFor(
  { cards },
  { height, indexSize },
  depth,
  { reserve = 0, insists, needed: panel = 0 },
) {
  const backs = cards.lastIndexOf("") + 1;
  const covered = Math.max(0, cards.length - backs - 1);
  const needed = (/** @type {number} */ strip) => backs * COUNTABLE_BACK + covered * strip + height;
  const easy = needed(Math.max(EASY_STRIP, indexSize * 1.1));
  const most = depth - reserve - 2;
  const usual = reserve ? clamp(most - ROOMY, easy, most) : most;
  if (!insists) return Math.max(usual, Math.min(most + reserve, needed(READABLE_STRIP)));
  return Math.max(Math.min(usual, depth - panel - 2), height * 1.5);
}

/**
 * A long column closes up, backs first. One too long even for that is set in rows of tiles.
 * @param {PileView} pile @param {CardSize} card
 * @param {number} room @param {number} fullRoom with no reserve @param {boolean} isTall @returns {PileBox}
 */
function column({ cards }, { width, height, indexSize }, room, fullRoom, isTall) {
  const backs = cards.lastIndexOf("") + 1;
  const covered = Math.max(0, cards.length - backs - 1);
  const spare = room - height;
  const easy = Math.max(
    indexSize * 1.22,
    Math.min(
      height * 0.6,
      Math.max(FINGER * (isTall ? 1.25 : 1), height * 0.25),
      (fullRoom - height) / 10,
    ),
  );
  const thinnest = clamp(
    THINNEST_BACK,
    (spare - covered * NARROWEST_STRIP) / Math.max(1, backs) - 0.01,
    COUNTABLE_BACK,
  );
  const back = clamp(
    thinnest,
    (spare - covered * easy) / Math.max(1, backs),
    easy * (isTall ? 0.6 : 0.4),
  );
  const forFaces = spare - backs * back;
  const stripIn = (/** @type {number} */ lanes) =>
    covered ? Math.min(easy, forFaces / Math.ceil(covered / lanes)) : easy;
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
  return { x: 0, y: 0, width, height, reach: fullRoom, cards: boxes, indexSize: indexIn(lanes) };
}
