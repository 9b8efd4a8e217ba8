// Taps and drags, by mouse, pen or finger. One pointer acts at a time; any other is ignored.
/** @import { Spot } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { dropMeans, isDrag } from "./gestures.js";
import { spotAt } from "./layout.js";
import { land } from "./motion.js";

export class Pointer {
  oneTap = false;
  /** @type {{ id: number, x: number, y: number, spot: Spot | null, dx: number, dy: number, dragged: HTMLElement[] } | null} */
  #press = null;
  #lastRelease = Number.NEGATIVE_INFINITY;
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    const { element } = table;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      element.addEventListener(type, ({ pointerId, target }) => {
        if (pointerId === this.#press?.id && (type === "pointercancel" || target === element))
          this.cancel();
      });
    }
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("blur", () => this.cancel());
    // A screen reader clicks without any pointer.
    element.addEventListener("click", ({ target, detail, timeStamp }) => {
      const spot = table.spotOf(target);
      if (spot && (detail === 0 || timeStamp - this.#lastRelease > 700))
        hand.touch(spot, this.oneTap);
    });
  }

  /** Ends a drag with its cards back where they were. */
  cancel() {
    if (this.#letGo()) this.#hand.putBack();
  }

  /** @param {PointerEvent} event */
  #down({ pointerId, button, isPrimary, clientX, clientY }) {
    if (button !== 0 || (this.#press && !isPrimary)) return;
    this.cancel();
    const { left, top } = this.#table.element.getBoundingClientRect();
    const spot = spotAt(this.#table.layout, clientX - left, clientY - top);
    this.#press = { id: pointerId, x: clientX, y: clientY, spot, dx: 0, dy: 0, dragged: [] };
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, pointerType, clientX, clientY, isTrusted }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    [press.dx, press.dy] = [clientX - press.x, clientY - press.y];
    if (!press.dragged.length) {
      const strayed = isDrag(pointerType, press.dx, press.dy);
      if (!strayed || !press.spot || !this.#hand.canPick(press.spot)) return;
      this.#hand.pick(press.spot);
      press.dragged = this.#table.cardsFrom(press.spot);
      press.dragged.forEach(land);
      if (isTrusted) this.#table.element.setPointerCapture(pointerId);
    }
    for (const card of press.dragged) {
      card.classList.add("dragged");
      card.style.transform = `translate(${press.dx}px, ${press.dy}px)`;
    }
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, timeStamp }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    this.#lastRelease = timeStamp;
    const { spot, dx, dy } = press;
    if (this.#letGo() && spot) this.#drop(spot, dx, dy);
    else if (spot) this.#hand.touch(spot, this.oneTap);
    else this.#hand.putBack();
  }

  /** @returns {boolean} whether cards were being dragged */
  #letGo() {
    const press = this.#press;
    this.#press = null;
    if (!press?.spot || !press.dragged.length) return false;
    for (const card of press.dragged) {
      card.classList.remove("dragged");
      card.style.transform = "";
    }
    this.#table.release(press.spot, press.dx, press.dy);
    return true;
  }

  /** @param {Spot} spot @param {number} dx @param {number} dy */
  #drop(spot, dx, dy) {
    const legal = Object.keys(this.#hand.movesOf(spot)?.to ?? {});
    this.#hand.carryOut(dropMeans(this.#table.layout, spot, dx, dy, legal));
  }
}
