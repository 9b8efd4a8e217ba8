// How a press stands to the one before it. Arithmetic only.

/** @typedef {{ x: number, y: number, time: number }} Moment */

const BOUNCE = 65; // milliseconds off the glass; the quickest deliberate taps take longer
const DOUBLE = 350;
const NEAR = 30; // pixels

/** @param {Moment | null} release of the press before @param {Moment} press @param {string} pointerType */
export function rhythmOf(release, press, pointerType) {
  const isNear = release !== null && Math.hypot(press.x - release.x, press.y - release.y) < NEAR;
  const gap = isNear ? press.time - release.time : Number.POSITIVE_INFINITY;
  return { isBounce: pointerType !== "mouse" && gap < BOUNCE, isQuick: gap < DOUBLE };
}
