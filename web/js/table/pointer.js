// Taps and drags on the table, by mouse, pen or finger. Any finger may act, but only one drags.
/** @import { Spot } from "../types.js" */
/** @import { Intent } from "./gestures.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { isBareClick, lastPress, nameParts } from "../presses/watch.js";
import { dropMeans, isDrag, isRoll, isSlip } from "./gestures.js";
import { land } from "./motion.js";
import { spotAt } from "./spots.js";

/**
 * `held` is what was in the hand when the press began.
 * @typedef {{ since: number, x: number, y: number, dx: number, dy: number, spot: Spot | null, held: Spot | null, canDrag: boolean }} Touch
 */

const RIGHT_BUTTON = 2;

export class Pointer {
  oneTap = false;
  /** @type {Map<number, Touch>} */
  #touches = new Map();
  /** @type {{ touch: Touch, spot: Spot, cards: HTMLElement[] } | null} */
  #drag = null;
  /** What the last tap did. @type {Intent["act"] | undefined} */
  #lastAct;
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    const { element } = table;
    nameParts(element, (event) => this.#spotAt(event)?.pile ?? null);
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", ({ pointerId }) => {
      if (this.#drag?.touch === this.#touches.get(pointerId)) this.cancel();
      this.#touches.delete(pointerId);
    });
    // Chromium takes a flicked card for a fling, and would swallow the next tap to stop it.
    element.addEventListener("touchmove", (event) => this.#drag && event.preventDefault(), {
      passive: false,
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.cancel());
    // A screen reader clicks without any pointer.
    element.addEventListener("click", (event) => {
      const spot = table.spotOf(event.target);
      if (spot && isBareClick(event)) hand.touch(spot, { atOnce: this.oneTap, isExact: true });
    });
  }

  /** Ends a drag with its cards back where they were, and forgets every touch. */
  cancel() {
    this.#touches.clear();
    if (this.#letGo()) this.#hand.putBack();
  }

  /** The same, but a finger that is already on its next card of a run still plays it. */
  cancelForMove() {
    const onward = [...this.#touches].filter(([, { spot }]) => this.#goesAtOnce(spot));
    this.cancel();
    this.#touches = new Map(onward);
  }

  /** @param {Spot | null} spot */
  #goesAtOnce = (spot) => Boolean(spot && this.#table.pile(spot.pile)?.atOnce);

  /** @param {PointerEvent} event */
  #spotAt({ clientX, clientY }) {
    const { left, top } = this.#table.element.getBoundingClientRect();
    return spotAt(this.#table.layout, clientX - left, clientY - top);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { pointerId, button, isPrimary, clientX: x, clientY: y } = event;
    if (isPrimary) this.cancel();
    else this.#letThumbRest(event.timeStamp);
    if (this.#table.drawControl.contains(/** @type {Node} */ (event.target))) return;
    const spot = this.#spotAt(event);
    if (this.#hand.stance === "won") this.#table.skipMotion();
    else if (button === RIGHT_BUTTON && spot) this.#hand.rightClick(spot);
    else if (button === 0 && !this.#drag)
      this.#touches.set(pointerId, {
        since: event.timeStamp,
        x,
        y,
        dx: 0,
        dy: 0,
        spot,
        held: this.#hand.held,
        canDrag: true,
      });
  }

  /** When another finger lands, one that has only rolled on its card is not dragging it. @param {number} now */
  #letThumbRest(now) {
    const thumb = this.#drag?.touch;
    if (thumb && isRoll(thumb.dx, thumb.dy, now - thumb.since)) {
      this.cancel();
      this.#hand.hold(thumb.held);
    }
    for (const touch of this.#touches.values()) touch.canDrag = false;
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, pointerType, clientX, clientY, isTrusted, timeStamp }) {
    const touch = this.#touches.get(pointerId);
    if (!touch) return;
    touch.dx = clientX - touch.x;
    touch.dy = clientY - touch.y;
    const { spot, dx, dy } = touch;
    const pulls = touch.canDrag
      ? isDrag(pointerType, dx, dy)
      : !isRoll(dx, dy, timeStamp - touch.since);
    if (!this.#drag && spot && pulls && this.#hand.canPick(spot)) {
      this.#hand.pick(spot);
      this.#drag = { touch, spot, cards: this.#table.cardsFrom(spot) };
      this.#drag.cards.forEach(land);
      if (isTrusted) this.#table.element.setPointerCapture(pointerId);
    }
    if (this.#drag?.touch !== touch) return;
    for (const card of this.#drag.cards) {
      card.classList.add("dragged");
      card.style.transform = `translate(${dx}px, ${dy}px)`;
    }
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, clientX, clientY }) {
    const touch = this.#touches.get(pointerId);
    this.#touches.delete(pointerId);
    if (!touch || (this.#drag && this.#drag.touch !== touch)) return;
    const hand = this.#hand;
    const { layout } = this.#table;
    const { spot, held } = touch;
    const [dx, dy] = [clientX - touch.x, clientY - touch.y];
    const wasDragged = this.#letGo();
    const takesHeld = Boolean(held && spot && hand.movesOf(held)?.to[spot.pile]);
    if (isSlip(layout, dx, dy, !wasDragged || takesHeld || this.#goesAtOnce(spot))) {
      if (wasDragged) hand.hold(held);
      const isOnFelt = !spot || spot.index < 0;
      const isResting = lastPress()?.isLong && isOnFelt && !takesHeld;
      if (!isResting) this.#tap(spot);
    } else if (wasDragged && spot) {
      this.#lastAct = undefined;
      hand.carryOut(dropMeans(layout, spot, dx, dy, Object.keys(hand.movesOf(spot)?.to ?? {})));
    }
  }

  /** @param {Spot | null} spot */
  #tap(spot) {
    const press = lastPress();
    if (press?.isVoid) return;
    // Where one tap plays a card, a finger's next tap is for the next card unless it is hasty.
    const drewForGood =
      this.#lastAct === "draw" && spot && this.#table.pile(spot.pile)?.turns === 0;
    const isSecondHalf =
      (this.oneTap && this.#lastAct === "place") || drewForGood
        ? press?.isQuick || (press?.isMouse && press.isDouble)
        : press?.isDouble;
    const repeats = isSecondHalf ? this.#lastAct : undefined;
    // The first half has taken the card away, and its move must still be heard.
    if (!spot && repeats === "place") return;
    this.#lastAct = spot
      ? this.#hand.touch(spot, { atOnce: this.oneTap, repeats })
      : this.#hand.carryOut({ act: "put back" });
  }

  /** @returns {boolean} whether cards were being dragged */
  #letGo() {
    const drag = this.#drag;
    if (!drag) return false;
    this.#drag = null;
    for (const card of drag.cards) {
      card.classList.remove("dragged");
      card.style.transform = "";
    }
    this.#table.release(drag.spot, drag.touch.dx, drag.touch.dy);
    return true;
  }
}
