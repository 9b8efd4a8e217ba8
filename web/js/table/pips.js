// Where the pips go on a card 100 wide and 140 high. Arithmetic only.

/** @typedef {{ x: number, y: number, size: number, turned?: boolean }} Pip x and y are its centre */

/** The pips lie between the two indices. */
export const FIELD = { top: 26.5, bottom: 113.5 };
const COLUMN = 24.5; // from the middle to a side column

/**
 * By rank: how many pips are in each side column, and where the middle ones are, from -1 at the
 * top row to 1 at the bottom.
 * @type {Record<string, [number, number[]]>}
 */
const PATTERNS = {
  2: [0, [-1, 1]],
  3: [0, [-1, 0, 1]],
  4: [2, []],
  5: [2, [0]],
  6: [3, []],
  7: [3, [-1 / 2]],
  8: [3, [-1 / 2, 1 / 2]],
  9: [4, [0]],
  T: [4, [-2 / 3, 2 / 3]],
};

/** Centred by eye: a heart is heavy at the top, a club at the bottom. @type {Record<string, Pip>} */
export const ACES = {
  S: { x: 50, y: 68, size: 80 },
  H: { x: 50, y: 72.5, size: 48 },
  D: { x: 50, y: 70, size: 54 },
  C: { x: 50, y: 68, size: 48 },
};

/** @param {string} rank from "2" to "T" @returns {Pip[]} */
export function pipsOf(rank) {
  const [rows, middle] = PATTERNS[rank];
  const size = rows === 4 ? 16.5 : rows === 3 ? 21 : 23;
  const centre = (FIELD.top + FIELD.bottom) / 2;
  const reach = (FIELD.bottom - FIELD.top - size) / 2;
  const sides = Array.from({ length: rows }, (_, row) => (2 * row) / (rows - 1) - 1);
  return [-1, 0, 1].flatMap((across) =>
    (across ? sides : middle).map((down) => ({
      x: 50 + across * COLUMN,
      y: centre + down * reach,
      size,
      turned: down > 0,
    })),
  );
}
