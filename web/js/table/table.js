// Draws the piles that Python sends, changing only what differs. It knows no rule and no game.
/** @import { PileView, Spot } from "../types.js" */
/** @import { CardBox, Layout, PileBox } from "./layout.js" */
import { h, icon, set, setText } from "../dom.js";
import { newCard, setFace } from "./card.js";
import { describeCard, describePile } from "./labels.js";
import { layOut } from "./layout.js";
import { match } from "./matching.js";
import { celebrate, endCelebration, flightTime, fly, isFlying, land, turnUp } from "./motion.js";

/** @typedef {{ element: HTMLElement, name: string, pile: string, x: number, y: number }} Card */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ card: Card, from: Point | undefined, travels: boolean, turns: boolean }} Change */
/** @typedef {"move" | "deal" | "still"} Manner how a change is shown */

const MANY_CARDS = 14; // more than any one move carries
const RANKS = "A23456789TJQK";

/** @type {(a: Card, b: Card) => number} */
const byRank = (a, b) => RANKS.indexOf(a.name[0]) - RANKS.indexOf(b.name[0]);

/** @param {Layout} layout */
const isLarge = ({ cardWidth }) => cardWidth >= 78;

/** @param {PileView} pile */
function newPile({ name, kind }) {
  const emblem = kind === "foundation" ? icon(name, "suit") : kind === "stock" && icon("again");
  const badge = kind === "stock" && h("span", { class: "badge", "aria-hidden": "true" });
  return h(
    "div",
    { class: `pile ${kind}`, "data-pile": name },
    h("div", { class: "slot" }, emblem),
    badge,
  );
}

/** @param {HTMLElement} element @param {import("../types.js").Box} box */
function position({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

export class Table {
  /** @type {PileView[]} */
  piles = [];
  /** @type {Layout} */
  layout = { cardWidth: 0, cardHeight: 0, piles: new Map() };
  /** @type {Map<string, HTMLElement>} */
  #pileElements = new Map();
  /** @type {Map<string, Card[]>} */
  #cards = new Map();
  /** What each pile's element was last drawn from. @type {WeakMap<Element, string>} */
  #pictures = new WeakMap();
  #size;
  #mirrored = false;
  #settlesIn = 0;

  /** @param {HTMLElement} element @param {() => void} onResize */
  constructor(element, onResize) {
    this.element = element;
    this.#size = { width: element.clientWidth, height: element.clientHeight };
    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === this.#size.width && height === this.#size.height) return;
      const turned = width !== this.#size.width;
      this.#size = { width, height };
      this.draw(this.piles, this.#mirrored, turned ? "still" : "move");
      onResize();
    }).observe(element);
  }

  /** @param {string} name */
  pile = (name) => this.piles.find((pile) => pile.name === name);

  /** @param {string} name */
  pileElement = (name) => this.#pileElements.get(name);

  /** A card and those on it. @param {Spot} spot */
  cardsFrom = ({ pile, index }) =>
    (this.#cards.get(pile) ?? []).slice(index).map((card) => card.element);

  /** @param {EventTarget | null} target @returns {Spot | null} */
  spotOf(target) {
    const pile =
      target instanceof Element && target.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return null;
    return {
      pile,
      index: (this.#cards.get(pile) ?? []).findIndex(({ element }) => element.contains(target)),
    };
  }

  /** @param {PileView[]} piles @param {boolean} mirrored @param {Manner} manner */
  draw(piles, mirrored, manner) {
    const shape = (/** @type {PileView[]} */ list) => list.map((pile) => pile.name).join();
    const layout = layOut(piles, this.#size.width, this.#size.height, mirrored);
    if (manner === "deal" || shape(piles) !== shape(this.piles)) this.#clear(piles);
    if (isLarge(layout) !== isLarge(this.layout)) {
      for (const { element, name } of [...this.#cards.values()].flat())
        setFace(element, name, isLarge(layout));
    }
    this.piles = piles;
    this.#mirrored = mirrored;
    this.layout = layout;
    this.element.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.element.style.setProperty("--card-height", `${layout.cardHeight}px`);
    this.element.classList.toggle("large", isLarge(layout));

    const origins = this.#origins();
    const { after, unused } = match(this.#cards, piles);
    for (const { element } of unused) element.remove();
    const changes = piles.flatMap((pile) =>
      this.#drawPile(pile, after.get(pile.name) ?? [], origins),
    );
    if (changes.length) this.#animate(changes, manner);
  }

  /** Moves cards on screen ahead of Python's answer. @param {Spot} from @param {string} target */
  carry(from, target) {
    const carried = this.pile(from.pile)?.cards.slice(from.index) ?? [];
    const piles = this.piles.map((pile) => {
      if (pile.name === from.pile) {
        return {
          ...pile,
          cards: pile.cards.slice(0, from.index),
          run: Math.max(1, pile.run - carried.length),
        };
      }
      return pile.name === target
        ? { ...pile, cards: [...pile.cards, ...carried], run: pile.run + carried.length }
        : pile;
    });
    this.draw(piles, this.#mirrored, "move");
  }

  /** Lets go of dragged cards. They fly back, unless they are carried on from there. @param {Spot} spot @param {number} dx @param {number} dy */
  release(spot, dx, dy) {
    for (const element of this.cardsFrom(spot)) fly(element, dx, dy, { above: true });
  }

  celebrate() {
    const { cardWidth, cardHeight } = this.layout;
    const cards = [...this.#cards.values()].flat().sort((a, b) => byRank(b, a));
    const centres = cards.map(({ element, x, y }) => ({
      element,
      x: x + cardWidth / 2,
      y: y + cardHeight / 2,
    }));
    celebrate(centres, this.#size, cardHeight, this.#settlesIn);
    return this.#settlesIn;
  }

  /** @param {PileView[]} piles */
  #clear(piles) {
    this.#cards.clear();
    this.#pileElements = new Map(piles.map((pile) => [pile.name, newPile(pile)]));
    this.element.replaceChildren(...this.#pileElements.values());
  }

  /** Where the cards that are in the air are at this moment. */
  #origins() {
    const flying = [...this.#cards.values()].flat().filter((card) => isFlying(card.element));
    return new Map(
      flying.map((card) => {
        const { e, f } = new DOMMatrix(getComputedStyle(card.element).transform);
        return [card, { x: card.x + e, y: card.y + f }];
      }),
    );
  }

  /**
   * @param {PileView} pile @param {(Card | undefined)[]} known its cards that are already on the table
   * @param {Map<Card, Point>} origins @returns {Change[]}
   */
  #drawPile(pile, known, origins) {
    const element = /** @type {HTMLElement} */ (this.#pileElements.get(pile.name));
    const box = /** @type {PileBox} */ (this.layout.piles.get(pile.name));
    const picture = JSON.stringify([pile, box]);
    if (this.#pictures.get(element) === picture) return [];
    this.#pictures.set(element, picture);
    position(element, box);
    element.style.setProperty("--index", `${box.indexSize}px`);
    set(element, describePile(pile));
    const badge = element.querySelector(".badge");
    if (badge) setText(badge, String(Math.ceil(pile.cards.length / pile.packet) || ""));

    /** @type {Change[]} */
    const changes = [];
    let previous = element.children[0];
    const cards = known.map((old, index) => {
      const card = old ?? { element: newCard(), name: "", pile: "", x: 0, y: 0 };
      const [x, y] = [box.x + box.cards[index].x, box.y + box.cards[index].y];
      const turns = !card.name && pile.cards[index] !== "";
      const moves = x !== card.x || y !== card.y;
      const from = old && moves ? (origins.get(card) ?? { x: card.x, y: card.y }) : undefined;
      if (moves || turns) changes.push({ card, from, travels: card.pile !== pile.name, turns });
      if (previous.nextElementSibling !== card.element) previous.after(card.element);
      previous = card.element;
      this.#drawCard(card, pile, index, box.cards[index]);
      return Object.assign(card, { x, y });
    });
    this.#cards.set(pile.name, cards);
    return changes;
  }

  /** @param {Card} card @param {PileView} pile @param {number} index @param {CardBox} box */
  #drawCard(card, pile, index, box) {
    const name = pile.cards[index];
    if (name !== card.name) setFace(card.element, name, isLarge(this.layout));
    Object.assign(card, { name, pile: pile.name });
    position(card.element, box);
    set(card.element, {
      "data-at": name ? pile.name : null,
      "data-shape": box.shape,
      "data-shaded": pile.shades && index < pile.cards.length - pile.run,
      ...describeCard(pile, index),
    });
  }

  /**
   * @param {Change[]} changes
   * @param {Manner} manner
   */
  #animate(changes, manner) {
    endCelebration();
    this.#settlesIn = 0;
    const [dealer] = this.layout.piles.values();
    const travellers = changes.filter(({ travels }) => travels).map(({ card }) => card);
    const isCrowd = travellers.length >= MANY_CARDS && travellers.every((card) => card.name);
    if (manner === "deal") travellers.sort((a, b) => a.y - b.y || a.x - b.x);
    else if (isCrowd) travellers.sort(byRank);
    const stagger = manner === "deal" ? 450 / travellers.length : isCrowd ? 28 : 0;
    // Cards that leave together land together: each landing costs a repaint.
    const distances = changes.map(({ card, from = card }) =>
      Math.hypot(from.x - card.x, from.y - card.y),
    );
    const duration = stagger ? undefined : flightTime(Math.max(...distances));
    for (const { card, from, travels, turns } of changes) {
      const start = manner === "deal" ? dealer : from;
      const delay = stagger * Math.max(0, travellers.indexOf(card));
      if (manner === "still") {
        land(card.element);
      } else if (start) {
        const arrives = fly(card.element, start.x - card.x, start.y - card.y, {
          delay,
          duration,
          above: travels && manner === "move",
        });
        this.#settlesIn = Math.max(this.#settlesIn, arrives);
      }
      if (turns && manner === "move" && (from || !travels)) turnUp(card.element, delay);
    }
  }
}
