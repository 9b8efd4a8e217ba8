// What each press is worth, by its time and its target: fingers bounce, taps come double, and a
// thumb rests on the glass. It needs no page: it is told what happens, and when.

/**
 * @typedef {{ x: number, y: number, time: number }} Moment
 *
 * @typedef {object} Target what a press lands on
 * @property {unknown} control
 * @property {string | null} part of a control that has several, as the table has
 *
 * @typedef {object} Press
 * @property {Target} target
 * @property {Moment} start
 * @property {boolean} isSamePart it is near the last, and on the same part
 * @property {boolean} isQuick and it came hard on its heels
 * @property {boolean} isDouble it is the second half of a double tap or a double click
 * @property {boolean} isMouse
 * @property {number} gap off the glass since a press near it
 * @property {boolean} isVoid it was not meant
 * @property {boolean} isCrowded another finger was down meanwhile
 *
 * @typedef {object} Ending
 * @property {Moment} end
 * @property {boolean} isLong it may be a finger that rested
 * @property {boolean} needsClick it was a tap, and browsers make no click of one among other fingers
 *
 * @typedef {Press & Ending} Released
 */

// Milliseconds off the glass, from one press to the next
const BOUNCE = 65; // the quickest deliberate taps take longer
const LATE_BOUNCE = 110; // for a touch that is far briefer than the tap before it
const HASTY = 220; // too soon to have seen what the last tap did
const QUICK = 350;
// Milliseconds from a release to a click
const OWN_CLICK = 100;
const LATEST_CLICK = 700;
// Other milliseconds
const REST = 500; // a whole double tap, from one click to the next
const BRIEF = 40;
const SETTLED = 400; // a finger down so long before another lands is no half of a pinch
const LONG = 900;
const RESTED = 2000; // no tap is so slow
// Pixels
const NEAR = 30;
const UNMOVED = 12;
const STEADY = 24; // how far a tap on a control may stray

const NEVER = Number.NEGATIVE_INFINITY;

/** @param {Moment} one @param {Moment} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export class Recogniser {
  /** The press that was released last. @type {Released | null} */
  last = null;
  /** By pointer. @type {Map<number, Press>} */
  #down = new Map();
  #lastRelease = NEVER;
  #lastPanelPress = NEVER;
  /** When each resting control wakes. @type {WeakMap<object, number>} */
  #wakings = new WeakMap();
  #controlAt;

  /** @param {(point: Moment) => unknown} controlAt what lies there now */
  constructor(controlAt) {
    this.#controlAt = controlAt;
  }

  /** @param {{ id: number, isMouse: boolean, isPrimary: boolean }} pointer @param {Moment} start @param {Target} target */
  begin({ id, isMouse, isPrimary }, start, target) {
    if (isPrimary) this.#down.clear(); // a release may have gone unheard
    const { last } = this;
    const isNear = last !== null && distance(start, last.end) < NEAR;
    const gap = isNear ? start.time - last.end.time : Number.POSITIVE_INFINITY;
    // A finger that has not moved is on the same part, though the first tap took that away.
    const isSamePart =
      isNear && (target.part === last.target.part || distance(start, last.end) < UNMOVED);
    const press = {
      target,
      start,
      isMouse,
      gap,
      isSamePart,
      isQuick: isSamePart && gap < HASTY,
      isDouble: false,
      isVoid: !isMouse && gap < BOUNCE && (isSamePart || target.control !== last?.target.control),
      isCrowded: this.#down.size > 0,
    };
    if (gap < QUICK && !isMouse) this.#markDouble(press);
    for (const other of this.#down.values()) other.isCrowded = true;
    this.#down.set(id, press);
  }

  /** For a mouse, the system says what is double. */
  noteDoubleClick() {
    for (const press of this.#down.values()) this.#markDouble(press);
  }

  /** The second half is void if the first has put another control under it. @param {Press} press */
  #markDouble(press) {
    const { last } = this;
    if (!last) return;
    // After a whole double tap, the next may begin at once.
    press.isDouble = press.isSamePart && (press.isQuick || !last.isDouble);
    if (this.#controlAt(last.start) !== last.target.control) press.isVoid = true;
  }

  /** @param {number} id @param {Moment} end @returns {Released | null} */
  end(id, end) {
    const press = this.#down.get(id);
    this.#down.delete(id);
    this.#lastRelease = end.time;
    if (!press) return null;
    // A finger that stays down through another's whole tap is only resting.
    for (const other of this.#down.values()) {
      if (other.start.time < press.start.time) other.isVoid = true;
    }
    const held = end.time - press.start.time;
    const heldBefore = this.last ? this.last.end.time - this.last.start.time : 0;
    const isBounce =
      press.isSamePart && press.gap < LATE_BOUNCE && held < Math.min(BRIEF, 0.75 * heldBefore);
    if (!press.isMouse && (isBounce || held > RESTED)) press.isVoid = true;
    this.last = {
      ...press,
      end,
      isLong: held > LONG,
      needsClick: press.isCrowded && !press.isVoid && distance(press.start, end) < STEADY,
    };
    return this.last;
  }

  /** Whether a finger had settled before this moment. @param {number} time */
  hasRestingFinger(time) {
    return [...this.#down.values()].some(({ start }) => time - start.time > SETTLED);
  }

  /** @param {number} id */
  cancel(id) {
    this.#down.delete(id);
  }

  /** Whether the browser's click is of a press that was not meant, or has had its click. @param {number} time */
  refusesClick(time) {
    const { last } = this;
    return last !== null && time - last.end.time < OWN_CLICK && (last.isVoid || last.isCrowded);
  }

  /** Whether a click came with no press, as a screen reader's does. @param {number} time */
  isBareClick(time) {
    return time - this.#lastRelease > LATEST_CLICK;
  }

  /** A control rests so that the second half of a double tap finds nothing. @param {object} control @param {number} since */
  rest(control, since) {
    this.#wakings.set(control, since + REST);
  }

  /** @param {number} time */
  notePanelPress(time) {
    this.#lastPanelPress = time;
  }

  /** From a press in any panel, since one panel can replace another. @param {object} control */
  restAfterPanelPress(control) {
    this.rest(control, this.#lastPanelPress);
  }

  /** @param {object} control @param {number} now @returns {number} milliseconds, or 0 if it is awake */
  restLeft(control, now) {
    return Math.max(0, (this.#wakings.get(control) ?? NEVER) - now);
  }
}
