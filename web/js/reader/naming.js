// What each card that lies face up may be.
/** @import { Corner } from "./finding.js" */
/** @import { Layer } from "./network.js" */
import { gridOf, run } from "./network.js";
import { cut, pixelsOf } from "./pixels.js";

/** With the chance of each card, by its name. And of the likeliest rank.
 * @typedef {{ chances: Record<string, number>, ofRank: number }} Naming */

// As in tools/reader/scenes.py
const [CROP, CROP_WIDTH, CROP_MARGIN] = [{ width: 96, height: 56 }, 88, 0.05];

const [LOWER, AS_AN_INDEX] = [0.75, 2.6]; // card widths
const [POSSIBLE, CLEAR, CERTAIN] = [0.15, 0.6, 0.98]; // chances

/** @param {Float32Array} scores */
function chancesOf(scores) {
  const odds = [...scores].map((score) => Math.exp(score - Math.max(...scores)));
  return odds.map((each) => each / odds.reduce((a, b) => a + b));
}

/** Cards are laid downwards, and fanned to the right. @param {Corner} card @param {Corner} other */
function liesOn(card, other) {
  const [dx, dy] = [other.x - card.x, other.y - card.y].map((along) => along / card.width);
  return Math.abs(dx) < 0.9 && (dy > 0.08 || (dy > -0.08 && dx > 0.08));
}

/** @param {Layer[]} namer @param {ImageBitmap} picture @param {Corner} card @param {Corner[]} all */
function look(namer, picture, card, all) {
  const zoom = CROP_WIDTH / card.width;
  const [x, y] = [card.x, card.y].map((at) => at - CROP_MARGIN * card.width);
  const context = cut(
    picture,
    { x, y, width: CROP.width / zoom, height: CROP.height / zoom },
    CROP.width,
    CROP.height,
  );
  context.fillStyle = "#808080";
  for (const other of all.filter((each) => each.isUp && liesOn(card, each)))
    context.fillRect((other.x - x) * zoom, (other.y - y) * zoom, CROP_WIDTH, CROP_WIDTH);
  const { values } = run(namer, gridOf(pixelsOf(context)), true);
  const [ranks, suits] = [values.subarray(0, 13), values.subarray(13)];
  return { ranks, suits };
}

/** @param {{ ranks: Float32Array, suits: Float32Array }} scores */
const clarityOf = ({ ranks, suits }) =>
  Math.max(...chancesOf(ranks)) * Math.max(...chancesOf(suits));

/** A card in full view has more to show than its top strip. @param {Layer[]} namer @param {ImageBitmap} picture @param {Corner} card @param {Corner[]} all */
function bestLook(namer, picture, card, all) {
  const top = look(namer, picture, card, all);
  const isCovered = all.some(
    (other) =>
      liesOn(card, other) &&
      other.x < card.x + 0.8 * card.width &&
      other.y < card.y + 1.2 * card.width,
  );
  if (isCovered || clarityOf(top) > CERTAIN) return top;
  // A narrow card may be all index: a tall rank, and the suit under it.
  const beside = { ...card, x: card.x + card.width, isUp: true };
  const whole = look(namer, picture, { ...card, width: AS_AN_INDEX * card.width }, [beside]);
  const agrees = chancesOf(top.ranks)[whole.ranks.indexOf(Math.max(...whole.ranks))] > POSSIBLE;
  const best = agrees && clarityOf(whole) > Math.max(CLEAR, clarityOf(top)) ? whole : top;
  if (Math.max(...chancesOf(best.suits)) > CERTAIN) return best;
  const y = card.y + LOWER * card.width;
  const lower = look(
    namer,
    picture,
    { ...card, y, width: 1.5 * card.width },
    all.filter(({ x }) => x > card.x + card.width / 2).map((other) => ({ ...other, y })),
  );
  return { ...best, suits: best.suits.map((score, index) => score + lower.suits[index]) };
}

/** @param {Layer[]} namer @param {ImageBitmap} picture @param {Corner} card @param {Corner[]} all @returns {Naming} */
export function named(namer, picture, card, all) {
  const scores = bestLook(namer, picture, card, all);
  const [ranks, suits] = [scores.ranks, scores.suits].map(chancesOf);
  const chances = [..."A23456789TJQK"].flatMap((rank, at) =>
    [..."CDHS"].map((suit, index) => [rank + suit, ranks[at] * suits[index]]),
  );
  return { chances: Object.fromEntries(chances), ofRank: Math.max(...ranks) };
}
