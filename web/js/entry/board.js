// A draft, drawn as the table that it describes. Every spot is a button.
/** @import { FormPileEntry } from "../types.js" */
/** @import { Draft, Spot } from "./draft.js" */
import { fill, h } from "../dom.js";
import { cardIndex } from "../table/card.js";
import { cardName, t, worded } from "../words.js";
import { cardIn, DOWN, isDoubted } from "./draft.js";

const LEAST_ACROSS = 7; // cards

/** @param {FormPileEntry} pile @param {number} index @param {Spot | undefined} spot */
function labelOf({ label, kind }, index, spot) {
  const [pile, card] = [worded(label, "title"), cardIn(spot)];
  if (spot === undefined) return t("entry.add", { pile });
  const values = {
    state: spot === null ? "empty" : card ? "card" : "hidden",
    card: card ? cardName(card) : "",
  };
  return kind === "place"
    ? t("entry.place", { pile, ...values })
    : t("entry.slot", { pile, number: index + 1, ...values });
}

/** @param {Spot | undefined} spot */
function lookOf(spot) {
  if (spot === undefined) return "add";
  return spot === null ? "waiting" : spot === DOWN ? "face-down" : "filled";
}

/** @param {HTMLElement} element @param {Record<string, number>} values */
function measured(element, values) {
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

export class Board {
  element = h("div", { class: "felt" });
  #choose;

  /** @param {(pile: string, index: number) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {Draft} draft @param {boolean} takesFocus */
  show(draft, takesFocus) {
    const hadFocus = this.element.contains(document.activeElement);
    const of = (/** @type {FormPileEntry["kind"][]} */ ...kinds) =>
      kinds.flatMap((wanted) => draft.form.piles.filter(({ kind }) => kind === wanted));
    const [columns, places] = [of("column"), of("place")];
    const sides = h(
      "div",
      { class: "sides" },
      ...of("stock", "waste").map((pile) => this.#packet(draft, pile)),
      ...of("parked", "home").map((pile) => this.#row(draft, pile)),
    );
    const open = of("stock", "waste").find(({ name }) => name === draft.cursor?.pile);
    const spread = open && h("div", { class: "spread" }, ...this.#spots(draft, open));
    measured(this.element, { across: Math.max(columns.length, LEAST_ACROSS) });
    if (places.length) fill(this.element, this.#places(draft, places), sides, spread);
    else {
      const drawn = columns.map((pile) => h("div", {}, ...this.#spots(draft, pile)));
      fill(this.element, sides, spread, h("div", { class: "columns" }, ...drawn));
    }
    const current = this.element.querySelector("[aria-current]");
    current?.scrollIntoView({ block: "nearest" });
    if ((hadFocus || takesFocus) && current instanceof HTMLElement)
      current.focus({ preventScroll: true });
  }

  /** @param {Draft} draft @param {FormPileEntry} pile @param {number} index */
  #spot({ piles, cursor }, pile, index) {
    const spot = piles[pile.name][index];
    const card = cardIn(spot);
    return h(
      "button",
      {
        type: "button",
        class: `spot ${lookOf(spot)}`,
        "aria-label": labelOf(pile, index, spot),
        "aria-description": isDoubted(spot) && t("picture.doubt"),
        "aria-current": cursor?.pile === pile.name && cursor.index === index && "true",
        "data-doubt": isDoubted(spot),
        onclick: () => this.#choose(pile.name, index),
      },
      card && cardIndex(card),
    );
  }

  /** With one more, to add a card. @param {Draft} draft @param {FormPileEntry} pile */
  #spots(draft, pile, length = Math.min(draft.piles[pile.name].length + 1, pile.most)) {
    return Array.from({ length }, (_, index) => this.#spot(draft, pile, index));
  }

  /** @param {Draft} draft @param {FormPileEntry} pile */
  #row(draft, pile) {
    const caption = h("span", { class: "caption" }, worded(pile.label, "title"));
    const row = h(
      "div",
      { class: `abreast ${pile.kind}` },
      ...this.#spots(draft, pile, pile.most),
      caption,
    );
    return measured(row, { count: pile.most });
  }

  /** The stock or the waste, squared up. Choosing it spreads it out. @param {Draft} draft @param {FormPileEntry} pile */
  #packet(draft, pile) {
    const spots = draft.piles[pile.name];
    const isStock = pile.kind === "stock";
    const top = cardIn(spots.at(isStock ? 0 : -1));
    const look = top ? "filled" : isStock && draft.inStock ? "face-down" : "waiting";
    const title = worded(pile.label, "title");
    const onclick = () =>
      this.#choose(pile.name, spots.includes(null) ? spots.indexOf(null) : spots.length);
    const isOpen = draft.cursor?.pile === pile.name;
    return h(
      "div",
      { class: "abreast" },
      h(
        "button",
        {
          type: "button",
          class: `spot ${look}`,
          "aria-label": isOpen ? title : t("entry.add", { pile: title }),
          "aria-expanded": String(isOpen),
          "data-doubt": spots.some(isDoubted),
          onclick,
        },
        top && cardIndex(top),
      ),
      h("span", { class: "caption" }, title),
    );
  }

  /** @param {Draft} draft @param {FormPileEntry[]} places */
  #places(draft, places) {
    const points = places.map(({ point }) => point ?? [0, 0]);
    const spots = places.map((pile, at) =>
      measured(this.#spot(draft, pile, 0), { x: points[at][0], y: points[at][1] }),
    );
    const [halves, rows] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])));
    return measured(h("div", { class: "peaks" }, ...spots), { halves: halves + 2, rows });
  }
}
