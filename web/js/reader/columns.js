// The cards of a picture, sorted into columns and those that lie beside them.
/** @import { FormEntry } from "../types.js" */
/** @import { Corner } from "./finding.js" */
/** @import { Placing } from "./deciding.js" */
import { countBacks } from "./backs.js";
import { SURE } from "./finding.js";
import { median } from "./pixels.js";

/**
 * @typedef {{ slot: number, backs: number, faces: Corner[] }} Column
 * @typedef {{ columns: Column[], beside: Corner[], left: number, pitch: number, width: number, misfit: number }} Columns
 */

// In card widths
const IN_LINE = 0.2;
const LEVEL = 0.1;
const APART = 1.22; // no card is shorter, so one that is further down does not lie on it
const BY_THE_STOCK = 2.7;

const IN_A_FAN = 0.45; // the sureness of a face of which little shows
const UNEVEN = 40; // the cost of a column that is a whole pitch out of its place
const LONG = 5; // faces, under which a column may be closed up

/** @param {Corner[]} cards */
const gapsOf = (cards) => cards.slice(1).map(({ y }, at) => y - cards[at].y);

/** Each from the top down. @param {Corner[]} corners @param {number} width */
function inLines(corners, width) {
  /** @type {Corner[][]} */
  const lines = [];
  for (const corner of corners.toSorted((a, b) => b.sureness - a.sureness)) {
    const line = lines.find(([first]) => Math.abs(first.x - corner.x) < IN_LINE * width);
    if (line) line.push(corner);
    else if (corner.sureness > SURE) lines.push([corner]);
  }
  return lines.map((line) => line.sort((a, b) => a.y - b.y)).sort((a, b) => a[0].x - b[0].x);
}

/** The level at which most piles begin, above all those that are spread. @param {Corner[][]} lines @param {number} width */
function topOf(lines, width) {
  const starts = lines.flatMap((line) =>
    line.flatMap(({ y, sureness }, at) => {
      if (sureness < SURE || y - line[at - 1]?.y < APART * width) return [];
      return { y, weight: line[at + 1]?.y - y < APART * width ? 3 : 1 };
    }),
  );
  const level = (/** @type {number} */ y) =>
    starts.filter((other) => Math.abs(other.y - y) < LEVEL * width);
  const weight = (/** @type {number} */ y) =>
    level(y).reduce((sum, each) => sum + each.weight, y / 1e6);
  const [best] = starts.toSorted((one, other) => weight(other.y) - weight(one.y));
  return best && median(level(best.y).map(({ y }) => y));
}

/** Cards lie at even steps: a faint mark out of step is none, and a double step hides one. @param {Corner[]} faces @param {number} step */
function evened(faces, step) {
  const own = faces.length > 4 ? median(gapsOf(faces)) : step;
  const isInStep = (/** @type {number} */ gap) => Math.abs(gap / own - 1) < 0.2;
  const kept = faces.filter(
    ({ y, sureness }, at) =>
      sureness > SURE ||
      faces.length === 1 ||
      isInStep(y - faces[at - 1]?.y) ||
      isInStep(faces[at + 1]?.y - y),
  );
  return kept.flatMap((face, at) => {
    const gap = kept[at + 1]?.y - face.y;
    return faces.length > 2 && isInStep(gap / 2)
      ? [face, { ...face, y: face.y + gap / 2, sureness: 0 }]
      : [face];
  });
}

/**
 * On a wide screen the outermost piles may be level with the columns, and yet be none.
 * @param {ImageBitmap} picture @param {Corner[]} corners @returns {Columns[]} with them, and without
 */
export function findColumns(picture, corners) {
  const width = median(corners.filter(({ isUp }) => isUp).map((corner) => corner.width));
  const lines = inLines(corners, width);
  const top = topOf(lines, width);
  if (top === undefined) return [];
  const piles = lines.flatMap((line) => {
    const below = line.filter(({ y }) => y > top - LEVEL * width);
    const faces = below.filter(({ isUp }) => isUp);
    if (!faces.length || below[0].y > top + 0.7 * width) return [];
    const end = gapsOf(faces).findIndex((gap) => gap > APART * width);
    return [end < 0 ? faces : faces.slice(0, end + 1)];
  });
  const hasTopRow = corners.some(({ y, sureness }) => sureness > SURE && y < top - width);
  const trims = hasTopRow
    ? [[0, 0]]
    : [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ];
  return trims.flatMap(([left, right]) => {
    const found = asColumns(picture, corners, piles.slice(left, piles.length - right), top, width);
    return found ? { ...found, misfit: found.misfit + 2 * (left + right) } : [];
  });
}

/** @param {ImageBitmap} picture @param {Corner[]} corners @param {Corner[][]} piles @param {number} top @param {number} width */
function asColumns(picture, corners, piles, top, width) {
  const spacings = piles.slice(1).map(([{ x }], at) => x - piles[at][0].x);
  const nearest = Math.min(...spacings, 1.8 * width);
  if (piles.length < 2 || nearest < 0.9 * width) return null;
  const pitch = median(spacings.map((spacing) => spacing / Math.round(spacing / nearest)));
  const sure = piles.map((pile) => pile.filter(({ sureness }) => sureness > SURE));
  const step = median(sure.flatMap(gapsOf)) ?? width;
  const hides = corners.some(
    ({ isUp, x, y, sureness }) =>
      !isUp &&
      sureness > SURE &&
      Math.abs(y - top) < LEVEL * width &&
      piles.some(([face]) => Math.abs(face.x - x) < IN_LINE * width),
  );
  const faces = piles
    .map((pile) =>
      hides || pile[0].y - top < 0.7 * step ? pile : [{ ...pile[0], y: top, sureness: 0 }, ...pile],
    )
    .map((pile) => evened(pile, step))
    .filter((pile) => pile.length);
  const backs = countBacks(
    picture,
    faces.map(([{ x, y }, ...others]) => ({
      x,
      y: top,
      width,
      height: hides ? y - top : 0,
      isLong: others.length >= LONG,
    })),
  );
  const left = piles[0][0].x;
  const isOnColumn = (/** @type {Corner} */ { x, y }) =>
    faces.some(
      (pile) =>
        Math.abs(x - pile[0].x) < 0.8 * width &&
        y > top - LEVEL * width &&
        y < pile[pile.length - 1].y + APART * width,
    );
  return {
    columns: faces.map((pile, at) => ({
      slot: Math.round((pile[0].x - left) / pitch),
      backs: backs[at],
      faces: pile,
    })),
    beside: corners.filter(
      (corner) => corner.sureness > (corner.isUp ? IN_A_FAN : SURE) && !isOnColumn(corner),
    ),
    left,
    pitch,
    width,
    misfit: spacings.reduce(
      (sum, each) => sum + UNEVEN * Math.abs(each / pitch - Math.round(each / pitch)),
      0,
    ),
  };
}

/** The ways in which the cards beside the columns may be shared out. @param {Columns} found @param {FormEntry} form @param {number} middle @returns {Placing["piles"][]} */
function sharings({ beside, width }, form, middle) {
  const [home, parked, waste] = ["home", "parked", "waste"].map(
    (kind) => form.piles.find((pile) => pile.kind === kind)?.name,
  );
  const faces = beside
    .filter(({ isUp }) => isUp)
    .sort((a, b) => (Math.abs(a.x - b.x) > LEVEL * width ? a.x - b.x : a.y - b.y));
  const split = (/** @type {string} */ name, /** @type {(face: Corner) => boolean} */ isIn) => ({
    [name]: faces.filter(isIn),
    [String(home)]: faces.filter((face) => !isIn(face)),
  });
  if (parked)
    return [1, -1].map((side) => split(parked, ({ x }) => side * (x + width / 2 - middle) < 0));
  if (!waste) return [{ [String(home)]: faces }];
  const distance = (/** @type {Corner} */ one, /** @type {Corner} */ other) =>
    Math.hypot(one.x - other.x, one.y - other.y) / width;
  const fanOf = (/** @type {Corner | undefined} */ end) =>
    split(waste, (face) =>
      Boolean(
        end &&
          distance(face, end) <
            0.95 +
              0.5 *
                Number(
                  faces.some((other) => distance(other, end) < 0.9 && distance(other, face) < 0.9),
                ),
      ),
    );
  const stock = beside.find(({ isUp }) => !isUp);
  if (stock) {
    const [nearest] = faces.toSorted((a, b) => distance(a, stock) - distance(b, stock));
    return [
      fanOf(nearest && distance(nearest, stock) < BY_THE_STOCK ? nearest : undefined),
      fanOf(nearest),
    ];
  }
  return [
    fanOf(faces[0]?.x + width < middle - width / 2 ? faces[0] : undefined),
    fanOf(undefined),
    fanOf(faces.at(-1)),
  ];
}

/** The likeliest first. @param {Columns} found @param {FormEntry} form @param {number} pictureWidth @returns {Placing[]} */
export function placeInColumns(found, form, pictureWidth) {
  const { columns, left, pitch, width } = found;
  const shapes = form.piles.filter(({ kind }) => kind === "column");
  const spare = shapes.length - 1 - columns[columns.length - 1].slot;
  if (spare < 0 || (columns.some(({ backs }) => backs) && !shapes[0].hides)) return [];
  // Empty columns at the edges do not show, but a table stands in the middle of its screen.
  const span = (shapes.length - 1) * pitch + width;
  const first = Math.max(
    0,
    Math.min(spare, Math.round((left - (pictureWidth - span) / 2) / pitch)),
  );
  const mostBacks = Math.max(...shapes.map(({ opening }) => opening.filter(Boolean).length));
  const piles = columns.map(({ slot, backs, faces }) => {
    const { name } = shapes[first + slot];
    const count = Math.min(Math.round(backs), mostBacks);
    const lowest = Math.abs(backs - count) > 0.35 ? { ...faces[0], sureness: 0 } : faces[0];
    return [name, [...Array(count).fill(null), lowest, ...faces.slice(1)]];
  });
  // Empty columns are rare among many cards, and so is a game that has turned up all that it hid.
  const isAllUp = shapes[0].hides && !columns.some(({ backs }) => backs);
  const oddity =
    (spare + 2 * Number(isAllUp)) * (2 + 0.15 * columns.flatMap(({ faces }) => faces).length);
  const empty = shapes.map(({ name }) => [name, []]);
  return sharings(found, form, left - first * pitch + span / 2).map((beside, rank) => ({
    piles: { ...Object.fromEntries([...empty, ...piles]), ...beside },
    misfit: oddity + rank + found.misfit,
  }));
}
