// Tells the recogniser of every press on the page, and lets through only the clicks that were meant.
/** @import { Moment } from "./recogniser.js" */
import { Recogniser } from "./recogniser.js";

const CONTROLS = "button, a, label, summary, select, dialog, #table";
const PANEL_BUTTONS = "#panels button:not(.close, [aria-disabled])";

/** @param {unknown} target @param {string} selector */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {PointerEvent} event @returns {Moment} */
const momentOf = ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, time: timeStamp });

const recogniser = new Recogniser(({ x, y }) => closest(document.elementFromPoint(x, y), CONTROLS));

/** @type {WeakMap<Element, (event: PointerEvent) => string | null>} */
const partNamers = new WeakMap();

/** Presses on two parts of a control are never a double tap. @param {Element} control @param {(event: PointerEvent) => string | null} partAt */
export function nameParts(control, partAt) {
  partNamers.set(control, partAt);
}

/** The press that has just been released. */
export const lastPress = () => recogniser.last;

/** Whether it came with no press, as a screen reader's does. @param {MouseEvent} click */
export const isBareClick = ({ detail, timeStamp }) =>
  detail === 0 || recogniser.isBareClick(timeStamp);

/** @param {EventTarget} control */
const restLeft = (control) => recogniser.restLeft(control, performance.now());

/** @param {EventTarget} control */
export const isResting = (control) => restLeft(control) > 0;

/** @param {Element} control @param {() => void} draw */
function drawUntilAwake(control, draw) {
  const left = restLeft(control);
  if (left > 0) setTimeout(() => drawUntilAwake(control, draw), left);
  draw();
}

/** For a moment it takes no click. @param {Element} control @param {() => void} draw called now, and as it wakes */
export function rest(control, draw) {
  recogniser.rest(control, performance.now());
  drawUntilAwake(control, draw);
}

/** The same, if a panel's button has just been pressed. @param {Element} control @param {() => void} draw */
export function restAfterPanelPress(control, draw) {
  recogniser.restAfterPanelPress(control);
  drawUntilAwake(control, draw);
}

/** @param {PointerEvent} event */
function onDown(event) {
  const { pointerId: id, pointerType, isPrimary, target } = event;
  const control = closest(target, CONTROLS);
  const part = (control && partNamers.get(control)?.(event)) ?? null;
  const pointer = { id, isMouse: pointerType === "mouse", isPrimary };
  recogniser.begin(pointer, momentOf(event), { control, part });
}

/** @param {PointerEvent} event */
function onUp(event) {
  const press = recogniser.end(event.pointerId, momentOf(event));
  const control = press?.needsClick && press.target.control;
  if (control instanceof HTMLElement && !control.matches("dialog, #table")) control.click();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const isOfPointer = event.isTrusted && event.detail > 0;
  const isRefused = isOfPointer && recogniser.refusesClick(event.timeStamp);
  if (isRefused || event.composedPath().some(isResting)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (closest(event.target, PANEL_BUTTONS)) recogniser.notePanelPress(performance.now());
}

/** Only Undo and Redo repeat under a held key: another button may be a different one by then. @param {KeyboardEvent} event */
function onKey(event) {
  const { repeat, key, target } = event;
  const isHeldOnButton = repeat && key === "Enter" && target instanceof HTMLButtonElement;
  if (isHeldOnButton && !target.hasAttribute("data-repeats")) event.preventDefault();
}

/** A browser takes a finger beside a resting thumb for a pinch. It is meant to scroll. @param {TouchEvent} start */
function scrollBesideThumb({ touches, changedTouches: [finger], target, timeStamp }) {
  const pane = closest(target, "dialog .content, #panels");
  if (!pane || touches.length < 2 || !recogniser.hasRestingFinger(timeStamp)) return;
  const from = pane.scrollTop + finger.clientY;
  const until = new AbortController();
  const own = (/** @type {TouchList} */ list) =>
    [...list].find(({ identifier }) => identifier === finger.identifier);
  /** @param {TouchEvent} event */
  const follow = (event) => {
    if (event.cancelable) event.preventDefault();
    const now = own(event.touches);
    if (now) pane.scrollTop = from - now.clientY;
  };
  const { signal } = until;
  addEventListener("touchmove", follow, { passive: false, signal });
  for (const end of /** @type {const} */ (["touchend", "touchcancel"]))
    addEventListener(end, (event) => own(event.touches) || until.abort(), { signal });
}

export function watchPresses() {
  // Not passive, or the browser would not wait to hear whether the touch is its own.
  addEventListener("touchstart", scrollBesideThumb, { passive: false });
  addEventListener("pointerdown", onDown, true);
  addEventListener("pointerup", onUp, true);
  addEventListener("pointercancel", ({ pointerId }) => recogniser.cancel(pointerId), true);
  addEventListener("mousedown", ({ detail }) => detail > 1 && recogniser.noteDoubleClick(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
