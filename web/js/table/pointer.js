// Taps and drags, by mouse, pen or finger. One pointer acts at a time; any other is ignored.
/** @import { Spot } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { pilesUnder, spotAt } from "./layout.js";
import { land } from "./motion.js";

const SLOP = { mouse: 4, other: 9 }; // how far a tap may stray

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
      const strayed =
        Math.hypot(press.dx, press.dy) > (pointerType === "mouse" ? SLOP.mouse : SLOP.other);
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

  /** A run lands on the legal pile that its first card overlaps most. @param {Spot} spot @param {number} dx @param {number} dy */
  #drop(spot, dx, dy) {
    const { layout } = this.#table;
    // A card that has hardly left its place was tapped by an unsteady finger.
    if (Math.hypot(dx, dy) < layout.cardWidth * 0.3) return;
    const pile = layout.piles.get(spot.pile);
    const card = pile?.cards[spot.index];
    const under =
      pile && card ? pilesUnder(layout, pile.x + card.x + dx, pile.y + card.y + dy) : [];
    const legal = this.#hand.movesOf(spot)?.to ?? {};
    const aim = under.find((name) => name in legal) ?? under[0];
    if (aim && aim !== spot.pile) this.#hand.place(spot, aim);
    else this.#hand.putBack();
  }
}
