// How many cards lie face down in a column. Their strips are too thin to find one by one, but they
// are all alike, so the picture repeats at their step.
/** @import { Box } from "../types.js" */
import { cut, pixelsOf } from "./pixels.js";

const [ACROSS, ROWS_A_WIDTH] = [16, 240]; // pixels at which they are compared
const THINNEST = 0.035; // in card widths

/** @param {ImageBitmap} picture @param {Box} box @param {number} clarity how far the picture must repeat @returns {number | null} null if it does not repeat */
function stepIn(picture, box, clarity) {
  const zoom = ROWS_A_WIDTH / box.width;
  const inner = { ...box, x: box.x + 0.15 * box.width, width: 0.7 * box.width };
  const { data, height } = pixelsOf(cut(picture, inner, ACROSS, box.height * zoom));
  const row = 4 * ACROSS;
  /** @type {{ shift: number, miss: number }[]} */
  const misses = [];
  for (let shift = Math.round(THINNEST * ROWS_A_WIDTH); shift < 0.56 * height; shift++) {
    let sum = 0;
    for (let at = shift * row; at < data.length; at++)
      sum += Math.abs(data[at] - data[at - shift * row]);
    misses.push({ shift, miss: sum / (data.length - shift * row) });
  }
  const least = Math.min(...misses.map(({ miss }) => miss));
  const mean = misses.reduce((sum, { miss }) => sum + miss, 0) / misses.length;
  const dip = misses.find(
    ({ miss }, at) =>
      miss < least + 0.6 * (mean - least) &&
      miss < misses[at - 1]?.miss &&
      miss <= misses[at + 1]?.miss,
  );
  return dip && dip.miss < (1 - clarity) * mean ? dip.shift / zoom : null;
}

/**
 * @param {ImageBitmap} picture @param {(Box & { isLong: boolean })[]} boxes from each column's top to its first face
 * @returns {number[]} not rounded, so that a doubt shows
 */
export function countBacks(picture, boxes) {
  const hiding = boxes.filter(({ width, height }) => height > THINNEST * width);
  const steps = new Map(hiding.map((box) => [box, stepIn(picture, box, 0.2)]));
  const tallestFirst = hiding.toSorted((a, b) => b.height - a.height);
  const usual =
    tallestFirst.map((box) => steps.get(box)).find(Boolean) ?? tallestFirst.at(-1)?.height ?? 1;
  return boxes.map((box) => {
    if (!steps.has(box)) return 0;
    const own = steps.get(box) ?? usual;
    const isLikely = own > 0.55 * usual && own < 1.7 * usual;
    // A long column may have been closed up much further.
    const step = isLikely ? own : (box.isLong && stepIn(picture, box, 0.45)) || usual;
    return Math.max(1, box.height / step);
  });
}
