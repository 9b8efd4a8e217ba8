// Draws the piles that Python sends, changing only what differs. It knows no rule and no game.
/** @import { Box, CounterView, PileView, Spot, StreakView } from "../types.js" */
/** @import { CardBox, Layout, PileBox, Room, Style } from "./layout.js" */
import { h, icon, position, set, setText } from "../dom.js";
import { newCard, setFace } from "./card.js";
import { indexSizeFor } from "./card-size.js";
import { DrawControl } from "./draw-control.js";
import { Gauge } from "./gauge.js";
import { Ghosts } from "./ghosts.js";
import { describeCard, describePile } from "./labels.js";
import { cardSizeIn, layOut } from "./layout.js";
import { match } from "./matching.js";
import {
  celebrate,
  endCelebration,
  flightTime,
  fly,
  isFlying,
  isStill,
  land,
  turnUp,
  waitBeneath,
} from "./motion.js";
import { Pointing } from "./pointing.js";
import { RoomWatch } from "./room.js";
import { Tray } from "./tray.js";

/** @typedef {{ element: HTMLElement, name: string, pile: string, depth: number, indexSize: number } & Box} Card */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ card: Card, from: Box | undefined, depth: number, travels: boolean, turns: boolean }} Change */
/** @typedef {"move" | "deal" | "still"} Manner how a change is shown */

const MANY_CARDS = 14; // more than any one move carries
const FULL_WHEEL = 39; // cards, in the celebration
const NOWHERE = { x: 0, y: 0, width: 0, height: 0, indexSize: 0 };
const RANKS = "A23456789TJQK";

/** @type {(a: Card, b: Card) => number} */
const byRank = (a, b) => RANKS.indexOf(a.name[0]) - RANKS.indexOf(b.name[0]);

/** @param {Layout} layout */
const isLarge = ({ cardWidth }) => cardWidth >= 78;

/** @param {PileView} pile */
function newPile({ name, kind, pairs }) {
  const emblem = kind === "foundation" ? icon(name, "suit") : kind === "stock" && icon("again");
  const badge = kind === "stock" && h("span", { class: "badge", "aria-hidden": "true" });
  return h(
    "div",
    { class: `pile ${kind}`, "data-pile": name },
    h("div", { class: "slot" }, emblem),
    badge,
    kind === "stock" &&
      !pairs &&
      h("span", { class: "badge turns", "aria-hidden": "true" }, icon("again")),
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
  #draw = new DrawControl();
  #gauge = new Gauge();
  #ghosts = new Ghosts();
  #pointing = new Pointing();
  /** @type {import("./pointing.js").Pointed[]} */
  #pointed = [];
  drawControl = this.#draw.element;
  #watch = new RoomWatch(() => this.#refit());
  #room = this.#watch.measure();
  /** @type {Style} */
  #style = {};
  /** @type {CounterView | undefined} */
  #tokens;
  /** @type {StreakView | null} */
  #streak = null;
  #settlesIn = 0;
  #onShift;

  /** @param {HTMLElement} element @param {() => void} onShift called when the table has been laid out anew */
  constructor(element, onShift) {
    this.element = element;
    this.#onShift = onShift;
  }

  /**
   * @param {Style} style @param {CounterView | undefined} tokens @param {StreakView | null} streak
   * @returns {boolean} whether the cards must be drawn again
   */
  dress(style, tokens, streak) {
    const before = JSON.stringify(this.#style);
    this.#style = { ...style, hasTokens: Boolean(tokens) };
    this.#tokens = tokens;
    this.#streak = streak;
    this.#showFittings();
    return before !== JSON.stringify(this.#style);
  }

  /** @param {import("./pointing.js").Pointed[]} moves */
  point(moves) {
    if (moves.length || this.#pointed.length) this.#pointing.show(this.layout, moves);
    this.#pointed = moves;
  }

  #showFittings() {
    this.point(this.#pointed);
    this.#tray.show(this.layout, this.#tokens);
    this.#gauge.show(this.layout, this.#streak);
    this.#draw.show(
      this.layout,
      this.piles.find(({ kind }) => kind === "stock"),
    );
  }

  #refit() {
    const before = this.#room;
    const room = this.#watch.measure();
    if (JSON.stringify(room) === JSON.stringify(before))
      return this.#watch.place(this.layout, room);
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
    this.#room = this.#watch.measure();
    this.#paint(piles, manner);
  }

  /** @param {PileView[]} piles @param {Manner} manner @param {Point} [meeting] of the cards that leave the table */
  #paint(piles, manner, meeting) {
    const shape = (/** @type {PileView[]} */ list) =>
      list.map(({ name, pairs }) => [name, pairs]).join();
    const layout = layOut(piles, this.#room, this.#style);
    if (manner === "deal" || shape(piles) !== shape(this.piles)) this.#clear(piles);
    if (isLarge(layout) !== isLarge(this.layout)) {
      for (const { element, name } of [...this.#cards.values()].flat())
        setFace(element, name, isLarge(layout));
    }
    this.piles = piles;
    this.layout = layout;
    this.#showFittings();
    this.#watch.place(layout, this.#room);
    this.element.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.element.style.setProperty("--card-height", `${layout.cardHeight}px`);
    this.element.classList.toggle("large", isLarge(layout));

    const origins = this.#origins();
    const { after, unused } = match(this.#cards, piles);
    if (unused.length) endCelebration();
    for (const card of unused) {
      card.element.remove();
      if (manner === "move" && card.name && this.pile(card.pile)?.pairs) {
        const from = origins.get(card) ?? card;
        this.#ghosts.seeOff(card.name, from, meeting ?? from, card.indexSize, isLarge(layout));
      }
    }
    const changes = piles.flatMap((pile) =>
      this.#drawPile(pile, after.get(pile.name) ?? [], origins),
    );
    if (changes.length) this.#animate(changes, manner);
    this.#ghosts.sweep();
  }

  /** Moves cards on screen ahead of Python's answer. @param {Spot} from @param {string} target */
  carry(from, target) {
    if (this.pile(target)?.pairs) return this.#remove([from.pile, target]);
    const carried = this.pile(from.pile)?.cards.slice(from.index) ?? [];
    const piles = this.piles.map((pile) => {
      if (pile.name === from.pile) {
        return {
          ...pile,
          cards: pile.cards.slice(0, from.index),
          run: Math.max(1, pile.run - carried.length),
          atOnce: false,
        };
      }
      return pile.name === target
        ? { ...pile, cards: [...pile.cards, ...carried], run: pile.run + carried.length }
        : pile;
    });
    this.#paint(piles, "move");
  }

  /** The top cards of these piles meet at the last, and leave. @param {string[]} names */
  #remove(names) {
    const piles = this.piles.map((pile) =>
      names.includes(pile.name) ? { ...pile, cards: pile.cards.slice(0, -1), atOnce: false } : pile,
    );
    const meeting = new Set(names).size > 1 ? this.layout.piles.get(names[1]) : undefined;
    this.#paint(piles, "move", meeting);
  }

  /** Lets go of dragged cards. They fly back, unless they are carried on from there. @param {Spot} spot @param {number} dx @param {number} dy */
  release(spot, dx, dy) {
    for (const element of this.cardsFrom(spot)) fly(element, dx, dy, { above: true });
  }

  celebrate() {
    const { cardWidth, cardHeight } = this.layout;
    // What is left of a stock and a waste would fly as backs and blanks.
    const left = this.layout.hasPlaces ? [] : [...this.#cards.values()].flat();
    const cards = left.sort((a, b) => byRank(b, a));
    const { width, height, reserve = 0, needed = 0 } = this.#room;
    // Where the cards have left the table, others come in from under its edge.
    const offstage = { x: width / 2, y: height + cardHeight, width: cardWidth, height: cardHeight };
    const extras = Array.from({ length: isStill() ? 0 : FULL_WHEEL - cards.length }, (_, at) => {
      const name = RANKS[RANKS.length - 1 - Math.floor(at / 3)] + "SHCD"[at % 4];
      const size = indexSizeFor(cardWidth, this.#style.largePrint);
      return { ...offstage, element: this.#ghosts.add(name, offstage, size, isLarge(this.layout)) };
    });
    const centres = [...extras, ...cards].map((card) => ({
      element: card.element,
      x: card.x + card.width / 2,
      y: card.y + card.height / 2,
    }));
    const free = { x: 0, y: 0, width, height: height - Math.max(1.5 * reserve, needed) };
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
    const beneath = [this.#tray, this.#gauge, this.#draw].map(({ element }) => element);
    this.element.replaceChildren(
      ...beneath,
      ...this.#pileElements.values(),
      this.#ghosts.element,
      this.#pointing.element,
    );
  }

  /** Where the cards that are in the air are at this moment. */
  #origins() {
    const flying = [...this.#cards.values()].flat().filter((card) => isFlying(card.element));
    return new Map(
      flying.map((card) => {
        const { e, f } = new DOMMatrix(getComputedStyle(card.element).transform);
        return [card, { ...card, x: card.x + e, y: card.y + f }];
      }),
    );
  }

  /**
   * @param {PileView} pile @param {(Card | undefined)[]} known its cards that are already on the table
   * @param {Map<Card, Box>} origins @returns {Change[]}
   */
  #drawPile(pile, known, origins) {
    const element = /** @type {HTMLElement} */ (this.#pileElements.get(pile.name));
    const box = /** @type {PileBox} */ (this.layout.piles.get(pile.name));
    const picture = JSON.stringify([pile, box, document.documentElement.lang]);
    if (this.#pictures.get(element) === picture) return [];
    this.#pictures.set(element, picture);
    position(element, box);
    element.style.setProperty("--index", `${box.indexSize}px`);
    const size = cardSizeIn(this.layout, box);
    element.style.setProperty("--card-width", box.hasOwnSize ? `${size.width}px` : null);
    element.style.setProperty("--card-height", box.hasOwnSize ? `${size.height}px` : null);
    set(element, describePile(pile));
    const badge = element.querySelector(".badge");
    if (badge) setText(badge, String(Math.ceil(pile.cards.length / pile.packet) || ""));
    for (const marked of [element, element.querySelector(".turns")])
      if (marked) set(marked, { "data-turns": pile.turns });

    /** @type {Change[]} */
    const changes = [];
    let previous = element.children[0];
    const cards = known.map((old, index) => {
      const card = old ?? { element: newCard(), name: "", pile: "", depth: 0, ...NOWHERE };
      const [x, y] = [box.x + box.cards[index].x, box.y + box.cards[index].y];
      const turns = !card.name && pile.cards[index] !== "";
      const moves = x !== card.x || y !== card.y;
      const from = old && moves ? (origins.get(card) ?? { ...card }) : undefined;
      if (moves || turns)
        changes.push({ card, from, depth: card.depth, travels: card.pile !== pile.name, turns });
      if (previous.nextElementSibling !== card.element) previous.after(card.element);
      previous = card.element;
      this.#drawCard(card, pile, index, box.cards[index]);
      return Object.assign(card, { x, y, ...size, indexSize: box.indexSize });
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
        // A card grows or shrinks about its centre, on the way to a pile of another size.
        const { width, height } = manner === "deal" ? card : start;
        const dx = start.x - card.x + (width - card.width) / 2;
        const dy = start.y - card.y + (height - card.height) / 2;
        const arrives = fly(card.element, dx, dy, {
          scale: width / card.width,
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
