// Parts of a picture, at any size.
/** @import { Box } from "../types.js" */

/** @param {ImageBitmap} picture @returns {Box} */
export const wholeOf = ({ width, height }) => ({ x: 0, y: 0, width, height });

/** @param {ImageBitmap} picture @param {Box} box @param {number} width @param {number} height */
export function cut(picture, box, width, height) {
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.round(width)),
    Math.max(1, Math.round(height)),
  );
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.imageSmoothingQuality = "medium";
  context.drawImage(
    picture,
    box.x,
    box.y,
    box.width,
    box.height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
export const pixelsOf = (context) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** Light for dark, each in its own hue. @param {ImageBitmap} picture */
export function negative(picture) {
  const context = cut(picture, wholeOf(picture), picture.width, picture.height);
  const pixels = pixelsOf(context);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    const shift = 255 - Math.max(red, green, blue) - Math.min(red, green, blue);
    for (let channel = at; channel < at + 3; channel++) data[channel] += shift;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas.transferToImageBitmap();
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
