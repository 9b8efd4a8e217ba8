// Draws the piles that Python sends, changing only what differs. It knows no rule and no game.
/** @import { CounterView, PileView, Spot } from "../types.js" */
/** @import { CardBox, Layout, PileBox, Room, Style } from "./layout.js" */
import { h, icon, position, set, setText } from "../dom.js";
import { newCard, setFace } from "./card.js";
import { describeCard, describePile } from "./labels.js";
import { layOut } from "./layout.js";
import { match } from "./matching.js";
import {
  celebrate,
  endCelebration,
  flightTime,
  fly,
  isFlying,
  land,
  turnUp,
  waitBeneath,
} from "./motion.js";
import { RoomWatch } from "./room.js";
import { Tray } from "./tray.js";

/** @typedef {{ element: HTMLElement, name: string, pile: string, depth: number, x: number, y: number }} Card */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ card: Card, from: Point | undefined, depth: number, travels: boolean, turns: boolean }} Change */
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
    kind === "stock" && h("span", { class: "badge turns", "aria-hidden": "true" }, icon("again")),
  );
}

export class Table {
  /** @type {PileView[]} */
  piles = [];
  /** @type {Layout} */
  layout = layOut([], { width: 0, height: 0 }, {});
  /** @type {Map<string, HTMLElement>} */
  #pileElements = new Map();
  /** @type {Map<string, Card[]>} */
  #cards = new Map();
  /** What each pile's element was last drawn from. @type {WeakMap<Element, string>} */
  #pictures = new WeakMap();
  #tray = new Tray();
  #watch = new RoomWatch(() => this.#refit());
  #room = this.#watch.measure(true);
  /** @type {Style} */
  #style = {};
  /** @type {CounterView | undefined} */
  #tokens;
  #settlesIn = 0;
  #onShift;

  /** @param {HTMLElement} element @param {() => void} onShift called when the table has been laid out anew */
  constructor(element, onShift) {
    this.element = element;
    this.#onShift = onShift;
  }

  /** @param {Style} style @param {CounterView | undefined} tokens @returns {boolean} whether the cards must be drawn again */
  dress(style, tokens) {
    const before = JSON.stringify(this.#style);
    this.#style = { ...style, hasTokens: Boolean(tokens) };
    this.#tokens = tokens;
    this.#tray.show(this.layout, tokens);
    return before !== JSON.stringify(this.#style);
  }

  #refit() {
    const before = this.#room;
    const room = this.#watch.measure(false);
    if (JSON.stringify(room) === JSON.stringify(before)) return;
    const { cardWidth } = this.layout;
    this.#room = room;
    this.#paint(this.piles, room.width === before.width ? "move" : "still");
    if (cardWidth !== this.layout.cardWidth || room.width !== before.width) this.#onShift();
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

  /** @param {PileView[]} piles @param {Manner} manner */
  draw(piles, manner) {
    this.#room = this.#watch.measure(true);
    this.#paint(piles, manner);
  }

  /** @param {PileView[]} piles @param {Manner} manner */
  #paint(piles, manner) {
    const shape = (/** @type {PileView[]} */ list) => list.map((pile) => pile.name).join();
    const layout = layOut(piles, this.#room, this.#style);
    if (manner === "deal" || shape(piles) !== shape(this.piles)) this.#clear(piles);
    if (isLarge(layout) !== isLarge(this.layout)) {
      for (const { element, name } of [...this.#cards.values()].flat())
        setFace(element, name, isLarge(layout));
    }
    this.piles = piles;
    this.layout = layout;
    this.#tray.show(layout, this.#tokens);
    this.#watch.placeDock(layout, this.#room);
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
    this.#paint(piles, "move");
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
    const { width, height, aside = 0, below = 0 } = this.#room;
    const free = {
      x: this.#style.mirrored ? aside : 0,
      y: 0,
      width: width - aside,
      height: height - below,
    };
    celebrate(centres, free, cardHeight, this.#settlesIn);
  }

  /** Puts every card where it is going, at once. */
  skipMotion() {
    endCelebration();
    for (const animation of this.element.getAnimations({ subtree: true })) animation.cancel();
  }

  /** @param {PileView[]} piles */
  #clear(piles) {
    this.#cards.clear();
    this.#pileElements = new Map(piles.map((pile) => [pile.name, newPile(pile)]));
    this.element.replaceChildren(this.#tray.element, ...this.#pileElements.values());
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
    const picture = JSON.stringify([pile, box, document.documentElement.lang]);
    if (this.#pictures.get(element) === picture) return [];
    this.#pictures.set(element, picture);
    position(element, box);
    element.style.setProperty("--index", `${box.indexSize}px`);
    set(element, describePile(pile));
    const badge = element.querySelector(".badge");
    if (badge) setText(badge, String(Math.ceil(pile.cards.length / pile.packet) || ""));
    for (const marked of [element, element.querySelector(".turns")])
      if (marked) set(marked, { "data-turns": pile.turns });

    /** @type {Change[]} */
    const changes = [];
    let previous = element.children[0];
    const cards = known.map((old, index) => {
      const card = old ?? { element: newCard(), name: "", pile: "", depth: 0, x: 0, y: 0 };
      const [x, y] = [box.x + box.cards[index].x, box.y + box.cards[index].y];
      const turns = !card.name && pile.cards[index] !== "";
      const moves = x !== card.x || y !== card.y;
      const from = old && moves ? (origins.get(card) ?? { x: card.x, y: card.y }) : undefined;
      if (moves || turns)
        changes.push({ card, from, depth: card.depth, travels: card.pile !== pile.name, turns });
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
    Object.assign(card, { name, pile: pile.name, depth: index });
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
    let stagger = 0;
    if (manner === "deal") stagger = 450 / travellers.length;
    else if (isCrowd) stagger = 28;
    // Cards that leave together land together: each landing costs a repaint.
    const distances = changes.map(({ card, from = card }) =>
      Math.hypot(from.x - card.x, from.y - card.y),
    );
    const duration = stagger ? undefined : flightTime(Math.max(...distances));
    for (const { card, from, depth, travels, turns } of changes) {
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
        if (isCrowd && manner === "move") waitBeneath(card.element, depth, delay);
        this.#settlesIn = Math.max(this.#settlesIn, arrives);
      }
      if (turns && manner === "move" && (from || !travels)) turnUp(card.element, delay);
    }
  }
}
