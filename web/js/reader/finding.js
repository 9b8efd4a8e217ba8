// Where the cards of a picture are, and how wide.
/** @import { Box } from "../types.js" */
/** @import { Layer } from "./network.js" */
import { gridOf, run } from "./network.js";
import { cut, median, pixelsOf, wholeOf } from "./pixels.js";

/** A card's top left corner. @typedef {{ x: number, y: number, width: number, isUp: boolean, sureness: number }} Corner */

// As in tools/reader/scenes.py
const [FINDER_WIDTH, FINDER_STRIDE, ANCHOR, SPREAD] = [48, 4, 0.15, 0.9];

const SURVEY_SIDE = 1100; // pixels
const MOST_PIXELS = 700_000; // that the finder is run on
const LEAST_HEAT = 0.2;
const LARGER = 1.8;
const ENOUGH = 1.5; // strength, of some five cards
export const SURE = 0.65;

/**
 * A card's margins are rows of paper as wide as the card. Gives the likely widths, the likeliest
 * first, each with the part of the picture that has such rows.
 * @param {ImageBitmap} picture @returns {{ width: number, area: Box }[]}
 */
function survey(picture) {
  const whole = wholeOf(picture);
  const zoom = Math.min(1, SURVEY_SIDE / picture.width, (2 * SURVEY_SIDE) / picture.height);
  const { width, height, data } = pixelsOf(
    cut(picture, whole, whole.width * zoom, whole.height * zoom),
  );
  /** @type {number[][]} for each length, the rows that have a run of it */
  const runs = Array.from({ length: width + 1 }, () => []);
  for (let y = 0; y < height; y++) {
    let [length, before] = [0, 0];
    for (let x = 0; x <= width; x++) {
      const at = 4 * (y * width + x);
      const darkest = x < width ? Math.min(data[at], data[at + 1], data[at + 2]) : 0;
      const isPaper = darkest > 150 && (!length || before - darkest < 25);
      if (!isPaper && length) runs[length].push(y);
      [length, before] = [isPaper ? length + 1 : 0, darkest];
    }
  }
  const near = (/** @type {number} */ length) =>
    runs.slice(Math.floor(length * 0.97), Math.ceil(length * 1.03) + 1).flat();
  const lengths = runs
    .map((_, length) => length)
    .filter((length) => length > Math.max(17, width / 40) && length < width / 6);
  const scored = lengths.map((length) => ({
    length,
    score: near(length).length * Math.sqrt(length),
  }));
  /** @type {number[]} */
  const best = [];
  for (const { length, score } of scored.sort((a, b) => b.score - a.score))
    if (score && best.every((other) => Math.abs(Math.log(other / length)) > 0.3)) best.push(length);
  // Failing those, the cards fill the picture's width, or half of it.
  return [...best.slice(0, 2), width / 9, width / 16].map((length) => {
    const rows = best.includes(length) ? near(length) : [0, height];
    const top = Math.max(0, rows.reduce((a, b) => Math.min(a, b)) - 3 * length);
    const bottom = Math.min(height, rows.reduce((a, b) => Math.max(a, b)) + 1.5 * length);
    return {
      width: (1.03 * length) / zoom,
      area: { ...whole, y: top / zoom, height: (bottom - top) / zoom },
    };
  });
}

/** @param {Layer[]} finder @param {ImageBitmap} picture @param {Box} area @param {number} cardWidth @returns {Corner[]} */
function cornersAt(finder, picture, area, cardWidth) {
  const zoom = FINDER_WIDTH / cardWidth;
  if (area.width * area.height * zoom ** 2 > MOST_PIXELS) return [];
  const { width, values } = run(
    finder,
    gridOf(pixelsOf(cut(picture, area, area.width * zoom, area.height * zoom))),
    false,
  );
  /** @type {(Corner & { heat: number })[]} */
  const marks = [];
  for (let cell = 0; cell < values.length / 5; cell++) {
    const [face, back, dx, dy, scale] = values.subarray(5 * cell, 5 * cell + 5);
    const heat = 1 / (1 + Math.exp(-Math.max(face, back)));
    if (heat < LEAST_HEAT) continue;
    // A corner between two cells heats neither of them fully.
    const sureness = heat / Math.exp(-Math.min(dx * dx + dy * dy, 0.5) / SPREAD);
    const own = cardWidth * Math.exp(scale);
    const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy].map(
      (at) => ((at + 0.5) * FINDER_STRIDE) / zoom - ANCHOR * own,
    );
    marks.push({ x: x + area.x, y: y + area.y, width: own, isUp: face > back, heat, sureness });
  }
  /** @type {Corner[]} */
  const corners = [];
  for (const mark of marks.sort((a, b) => b.heat - a.heat)) {
    const isSame = (/** @type {Corner} */ other) =>
      Math.hypot(other.x - mark.x, other.y - mark.y) <
      cardWidth * (other.isUp === mark.isUp ? 0.12 : 0.04);
    if (!corners.some(isSame)) corners.push(mark);
  }
  return corners;
}

/** @param {Corner[]} corners */
const strengthOf = (corners) =>
  corners.reduce((sum, { sureness }) => sum + Math.max(0, sureness - SURE), 0);

/** @param {number} one @param {number} other */
const apartInScale = (one, other) => Math.abs(Math.log(one / other));

/** @param {Layer[]} finder @param {ImageBitmap} picture @param {(face: Corner, all: Corner[]) => number} readability @returns {Corner[]} none if it holds no game */
export function findCorners(finder, picture, readability) {
  /** @type {{ width: number, corners: Corner[], usual: number, strength: number }[]} */
  const tries = [];
  /** At too small a scale, the pattern of a back passes for faces. @param {Box} area @param {number} width */
  function tryAt(area, width) {
    const corners = cornersAt(finder, picture, area, width);
    const sure = corners.filter(({ sureness }) => sureness > SURE);
    const cards = sure.filter((corner) => !corner.isUp || readability(corner, sure) > 0.5);
    const usual = median(sure.map((corner) => corner.width));
    tries.push({ width, corners, usual, strength: strengthOf(cards) });
    return { corners, usual };
  }
  for (const [rank, { width, area }] of survey(picture).entries()) {
    if (rank > 1 && tries.some(({ strength }) => strength > ENOUGH)) break;
    const { corners, usual } = tryAt(area, width);
    if (strengthOf(corners) > ENOUGH / 2 && apartInScale(usual, width) > 0.1 && rank !== 1)
      tryAt(area, usual);
  }
  const [best] = tries.sort((a, b) => b.strength - a.strength);
  if (strengthOf(best.corners) < ENOUGH / 2) return [];
  // A stock and a waste may be larger than the other cards.
  const whole = wholeOf(picture);
  const larger = cornersAt(finder, picture, whole, LARGER * best.width).filter(
    ({ sureness, width }) => sureness > 0.75 && width > 1.45 * best.width,
  );
  const isUnder = (/** @type {Corner} */ corner, /** @type {Corner} */ { x, y, width }) =>
    Math.abs(corner.x - x - 0.3 * width) < 0.55 * width &&
    Math.abs(corner.y - y - 0.5 * width) < 0.75 * width;
  const { usual } = best;
  const rulesOut = (/** @type {Corner} */ corner, /** @type {Corner} */ large) =>
    isUnder(corner, large) &&
    (corner.sureness > 0.75 || (corner.isUp && !large.isUp && readability(corner, []) > 0.95));
  const added = larger.filter((large) => !best.corners.some((corner) => rulesOut(corner, large)));
  return [
    ...best.corners
      .filter((corner) => !added.some((one) => isUnder(corner, one)))
      .map((corner) =>
        apartInScale(corner.width, usual) < 0.15 ? { ...corner, width: usual } : corner,
      ),
    ...added,
  ];
}
