// The proportions of a card, on any table.

export const ASPECT = 1.4;
export const WIDEST_CARD = 148;

/** @type {(low: number, value: number, high: number) => number} */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** The height of the rank and suit in its corner. @param {number} width @param {boolean} [largePrint] */
export const indexSizeFor = (width, largePrint) =>
  largePrint ? width * 0.6 : Math.min(width * 0.47, Math.max(21, width * 0.27));
