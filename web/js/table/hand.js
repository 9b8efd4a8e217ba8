// The player's hand: the card that is picked up, and the marks that show where it may go.
// Pointer and keyboard both act through it. What is legal is whatever Python's view says.
/** @import { Mark, Reply, Send, Spot, View } from "../types.js" */
/** @import { Table } from "./table.js" */
/** @import { Intent } from "./gestures.js" */
import { cardName, listed, t, worded } from "../words.js";
import { canPick, tapMeans } from "./gestures.js";
import { shake } from "./motion.js";

export class Hand {
  /** @type {Spot | null} */
  held = null;
  /** In a review, every touch goes to Python, which says why nothing moves. */
  isOnlyLooking = false;
  /** Empty while Python has yet to answer a move. @type {View["moves"]} */
  #moves = {};
  /** @type {Element[]} */
  #marked = [];
  #table;
  #send;
  #announce;

  /** @param {Table} table @param {Send} send @param {(text: string) => void} announce */
  constructor(table, send, announce) {
    this.#table = table;
    this.#send = send;
    this.#announce = announce;
  }

  /** A card picked up while Python was answering stays in the hand. @param {View["moves"]} moves */
  update(moves) {
    this.#moves = moves;
    if (this.held) this.pick(this.held);
  }

  /** Whether the cards in hand are still there to be held. @param {View["piles"]} piles */
  isHolding(piles) {
    const { held } = this;
    const [now, next] = [this.#table.piles, piles].map((list) =>
      list.find(({ name }) => name === held?.pile),
    );
    return (
      held !== null &&
      String(now?.cards.slice(held.index)) === String(next?.cards.slice(held.index))
    );
  }

  /** @param {Spot} spot */
  canPick({ pile, index }) {
    const found = this.#table.pile(pile);
    return !this.isOnlyLooking && found !== undefined && canPick(found, index);
  }

  /** @param {Spot} spot @returns {View["moves"][string] | undefined} */
  movesOf({ pile, index }) {
    return this.#moves[`${pile}:${(this.#table.pile(pile)?.cards.length ?? 0) - index}`];
  }

  /** @param {Spot} spot */
  pick(spot) {
    this.putBack();
    this.held = spot;
    const cards = this.#table.cardsFrom(spot);
    this.#mark(cards, "picked");
    cards[0].setAttribute("aria-pressed", "true");
    this.#mark(
      this.#landings(spot).map((pile) => this.#topOf(pile)),
      "target",
    );
  }

  putBack() {
    this.held = null;
    for (const element of this.#marked.splice(0)) {
      element.removeAttribute("data-mark");
      element.removeAttribute("aria-pressed");
    }
  }

  /** A tap or Enter. @param {Spot} spot @param {boolean} atOnce whether one tap moves a card */
  touch(spot, atOnce) {
    const pile = this.#table.pile(spot.pile);
    if (pile) this.carryOut(tapMeans(pile, spot.index, this.held, atOnce || this.isOnlyLooking));
  }

  /** @param {Intent} intent */
  carryOut(intent) {
    if (intent.act === "place") this.place(intent.spot, intent.aim);
    else if (intent.act === "pick") this.#pickAloud(intent.spot);
    else if (intent.act === "draw") this.drawFromStock();
    else this.putBack();
  }

  /** @param {Spot} spot */
  #pickAloud(spot) {
    this.pick(spot);
    const card = cardName(this.#table.pile(spot.pile)?.cards[spot.index] ?? "");
    const places = this.#landings(spot).map((name) =>
      worded(this.#table.pile(name)?.label, "title"),
    );
    this.#announce(
      places.length
        ? t("table.picked", { card, places: listed(places) })
        : t("table.picked_stuck", { card }),
    );
  }

  drawFromStock() {
    const stock = this.#table.piles.find((pile) => pile.kind === "stock");
    if (stock) this.#send({ op: "move", source: stock.name });
  }

  /**
   * A move that the view lists starts at once. Any other goes to Python, which says why not.
   * @param {Spot} from @param {string | null} aim null to let the card find its own place
   */
  async place(from, aim) {
    const known = this.movesOf(from);
    const landing = aim === null ? known?.best : known?.to[aim];
    const card = this.#table.pile(from.pile)?.cards[from.index];
    const cards = this.#table.cardsFrom(from);
    if (landing) this.#table.carry(from, landing);
    /** @type {Reply} */
    const reply = await this.#send({
      op: "move",
      source: from.pile,
      index: from.index,
      card,
      target: aim,
    });
    if (reply.message?.tone === "refusal") shake(cards);
  }

  /** Points out a move, and perhaps a worse one that was played instead. @param {Mark} mark @param {Mark} [played] */
  show(mark, played) {
    this.putBack();
    if (played) this.#point(played, "played");
    this.#point(mark, "hint");
  }

  /** @param {Mark} mark @param {string} style */
  #point({ source, size, target }, style) {
    const count = this.#table.pile(source)?.cards.length ?? 0;
    this.#mark(
      size ? this.#table.cardsFrom({ pile: source, index: count - size }) : [this.#topOf(source)],
      style,
    );
    if (target !== source) this.#mark([this.#topOf(target)], `${style}-target`);
  }

  /** @param {Spot} spot */
  #landings = (spot) => [...new Set(Object.values(this.movesOf(spot)?.to ?? {}))];

  /** @param {string} pile */
  #topOf = (pile) => this.#table.cardsFrom({ pile, index: -1 })[0] ?? this.#table.pileElement(pile);

  /** @param {Element[]} elements @param {string} mark */
  #mark(elements, mark) {
    for (const element of elements) element.setAttribute("data-mark", mark);
    this.#marked.push(...elements);
  }
}
