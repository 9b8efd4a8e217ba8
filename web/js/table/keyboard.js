// Moving about the table by keyboard, with a focus that survives every change.
/** @import { Spot } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { arrowLeadsTo, DRAW_CONTROL, inPlayNear } from "./arrows.js";
import { visitable } from "./labels.js";

export class Keyboard {
  #table;
  #hand;

  /** @param {Table} table @param {Hand} hand */
  constructor(table, hand) {
    this.#table = table;
    this.#hand = hand;
    table.element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#handle(event))
        event.preventDefault();
    });
  }

  /** Runs a change to the table, and keeps the focus on the same pile. @param {() => void} change */
  keepingFocus(change) {
    const focused = document.activeElement;
    const spot = this.#table.spotOf(focused);
    const height = () => this.#table.pile(spot?.pile ?? "")?.cards.length;
    const before = height();
    change();
    if (!spot) return;
    const now = this.#table.spotOf(document.activeElement);
    const stays =
      now?.pile === spot.pile && this.#spotsOf(spot.pile).some(({ index }) => index === now.index);
    if (!stays || height() !== before)
      this.enter(this.#table.pile(spot.pile) ? spot.pile : undefined);
  }

  /** Focuses the top of a pile: by default, the first to play from. @param {string} [pile] */
  enter(pile) {
    const name = this.#inPlaceOf(pile);
    if (name === DRAW_CONTROL) this.#table.drawControl.focus({ preventScroll: true });
    else this.#focus(name ? this.#spotsOf(name).at(-1) : undefined);
  }

  /** A place that is empty has nothing to focus. @param {string | undefined} pile */
  #inPlaceOf(pile) {
    const { layout, piles } = this.#table;
    if (pile && layout.piles.get(pile)?.lies !== "gap") return pile;
    if (layout.hasPlaces) return inPlayNear(layout, pile) ?? piles[0].name;
    return piles.find(({ kind }) => kind === "column")?.name;
  }

  /** @param {string} name @returns {Spot[]} */
  #spotsOf(name) {
    const pile = this.#table.pile(name);
    const indices = pile ? visitable(pile) : [];
    return (indices.length ? indices : [-1]).map((index) => ({ pile: name, index }));
  }

  /** @param {Spot | undefined} spot */
  #focus(spot) {
    if (!spot) return false;
    const element =
      spot.index < 0 ? this.#table.pileElement(spot.pile) : this.#table.cardsFrom(spot)[0];
    element?.focus({ preventScroll: true });
    return true;
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key was used */
  #handle({ key, shiftKey, target, repeat }) {
    const { layout, drawControl } = this.#table;
    const found = this.#table.spotOf(target);
    if (layout.hasPlaces && key.startsWith("Arrow")) {
      const from = target === drawControl ? DRAW_CONTROL : (found?.pile ?? "");
      this.enter(arrowLeadsTo(layout, from, key) ?? from);
      return true;
    }
    if (!found) return false;
    const spots = this.#spotsOf(found.pile);
    const spot = found.index < 0 ? spots[spots.length - 1] : found;
    if (key === "Enter" || key === " ") {
      if (!repeat) this.keepingFocus(() => this.#hand.touch(spot, { isExact: true }));
      return true;
    }
    if (key === "Tab") return this.#focus(this.#nextStop(spot, shiftKey ? -1 : 1));
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const order = this.#pilesInOrder();
      this.enter(
        order.at((order.indexOf(spot.pile) + (key === "ArrowLeft" ? -1 : 1)) % order.length),
      );
      return true;
    }
    if (key !== "ArrowUp" && key !== "ArrowDown") return false;
    const place = spots.findIndex(({ index }) => index === spot.index);
    if (!this.#focus(spots[place + (key === "ArrowUp" ? -1 : 1)]))
      this.#changeRow(spot.pile, key === "ArrowUp");
    return true;
  }

  /** Tab visits the top of each pile and, with nothing in hand, each deeper card that can move. @param {Spot} from @param {number} step */
  #nextStop(from, step) {
    const all = this.#table.piles.flatMap(({ name }) =>
      this.#spotsOf(name).map((spot, place, { length }) => ({
        ...spot,
        isTop: place === length - 1 && !this.#table.layout.piles.get(name)?.lies,
      })),
    );
    const here = all.findIndex(({ pile, index }) => pile === from.pile && index === from.index);
    const ahead = step > 0 ? all.slice(here + 1) : all.slice(0, here).reverse();
    return ahead.find((spot) => spot.isTop || (!this.#hand.held && this.#hand.movesOf(spot)));
  }

  /** As they stand on screen: the other piles, then the columns. */
  #pilesInOrder() {
    const places = this.#table.piles.map(({ name, kind }) => {
      const { x = 0, y = 0 } = this.#table.layout.piles.get(name) ?? {};
      return { name, row: kind === "column" ? 1 : 0, x, y };
    });
    return places.sort((a, b) => a.row - b.row || a.x - b.x || a.y - b.y).map(({ name }) => name);
  }

  /** Between a column and the nearest of the other piles. @param {string} from @param {boolean} upwards */
  #changeRow(from, upwards) {
    const table = this.#table;
    if ((table.pile(from)?.kind === "column") !== upwards) return;
    const xOf = (/** @type {string} */ name) => table.layout.piles.get(name)?.x ?? 0;
    const others = table.piles
      .filter(({ kind }) => (kind === "column") !== upwards)
      .map(({ name }) => name);
    this.enter(
      others.sort((a, b) => Math.abs(xOf(a) - xOf(from)) - Math.abs(xOf(b) - xOf(from)))[0],
    );
  }
}
