// Every press on the page, as a hand makes it: fingers bounce, taps come double, and a thumb rests
// on the glass. The table asks what a press is worth; controls get only the clicks that were meant.
/** @import { Moment } from "./rhythm.js" */
import { rhythmOf } from "./rhythm.js";

/**
 * @typedef {object} Press
 * @property {EventTarget | null} downOn
 * @property {Element | null} control
 * @property {Moment} start
 * @property {boolean} isQuick it came soon after the last, and near it
 * @property {boolean} isDouble a mouse has the system's word for that
 * @property {boolean} isVoid
 * @property {boolean} isCrowded another finger was down meanwhile
 */

const CONTROLS = "button, a, label, summary, select, dialog, #table";
const STEADY = 24; // pixels that a tap on a control may stray

/** @type {Map<number, Press>} */
const down = new Map();
/** @type {(Press & { end: Moment }) | null} */
let last = null;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {PointerEvent} event @returns {Moment} */
const momentOf = ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, time: timeStamp });

/** The second half of a double tap is void if the first has put something else under it. @param {Press} press */
function markDouble(press) {
  press.isDouble = true;
  if (last)
    press.isVoid ||=
      last.control !== controlOf(document.elementFromPoint(last.start.x, last.start.y));
}

/** @param {PointerEvent} event */
function begin(event) {
  if (event.isPrimary) down.clear();
  const { isBounce, isQuick } = rhythmOf(last?.end ?? null, momentOf(event), event.pointerType);
  const press = {
    downOn: event.target,
    control: controlOf(event.target),
    start: momentOf(event),
    isQuick,
    isDouble: false,
    isVoid: isBounce,
    isCrowded: down.size > 0,
  };
  if (isQuick && event.pointerType !== "mouse") markDouble(press);
  for (const other of down.values()) other.isCrowded = true;
  down.set(event.pointerId, press);
}

/** @param {PointerEvent} event */
function end(event) {
  const press = down.get(event.pointerId);
  if (!press) return;
  down.delete(event.pointerId);
  last = { ...press, end: momentOf(event) };
  // A finger that stays down through another's whole tap is only resting.
  for (const other of down.values()) other.isVoid ||= other.start.time < press.start.time;
  const { control, start, isCrowded, isVoid } = press;
  const isSteady = Math.hypot(event.clientX - start.x, event.clientY - start.y) < STEADY;
  // Browsers make no click of a tap among other fingers.
  if (
    isCrowded &&
    !isVoid &&
    isSteady &&
    control instanceof HTMLElement &&
    !control.matches("dialog, #table")
  )
    control.click();
}

/** The press that has just been released. */
export const lastPress = () => last;

export function watchPresses() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointerup", end, true);
  addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId), true);
  addEventListener("mousedown", ({ detail }) => detail > 1 && down.forEach(markDouble), true);
  addEventListener(
    "click",
    (event) => {
      const isOfLastPress =
        event.isTrusted && event.detail > 0 && last && event.timeStamp - last.end.time < 100;
      if (isOfLastPress && (last?.isVoid || last?.isCrowded)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
  // Only Undo and Redo repeat under a held key: another button may be a different one by then.
  addEventListener(
    "keydown",
    (event) => {
      const isHeldOnButton =
        event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement;
      if (isHeldOnButton && !event.target.hasAttribute("data-repeats")) event.preventDefault();
    },
    true,
  );
}
