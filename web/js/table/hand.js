// The player's hand: the card that is picked up, and the marks that show where it may go.
// Pointer and keyboard both act through it. What is legal is whatever Python's view says.
/** @import { Destinations, Mark, MoveRequest, Send, Spot, View } from "../types.js" */
/** @import { Table } from "./table.js" */
/** @import { Intent, Tap } from "./gestures.js" */
import { cardName, listed, t, worded } from "../words.js";
import { canPick, tapMeans } from "./gestures.js";
import { shake } from "./motion.js";

const PEEK = 1500; // milliseconds for which a buried card is shown

export class Hand {
  /** @type {Spot | null} */
  held = null;
  /** In a review every touch goes to Python, which says why nothing moves. @type {"playing" | "looking" | "won"} */
  stance = "playing";
  /** Whether the last move was shown without waiting for Python. */
  hasCarried = false;
  /** Null while Python has yet to answer a move. @type {Record<string, Destinations> | null} */
  #moves = null;
  /** @type {Element[]} */
  #marked = [];
  #table;
  #send;
  #announce;

  /** @param {Table} table @param {Send} send @param {(text: string) => void} announce replaces the last message */
  constructor(table, send, announce) {
    this.#table = table;
    this.#send = send;
    this.#announce = announce;
    table.drawControl.addEventListener("click", () => this.drawFromStock());
  }

  /** A card picked up while Python was answering stays in the hand. @param {Record<string, Destinations> | null} moves */
  update(moves) {
    this.#moves = moves;
    this.hasCarried = false;
    if (this.held) this.pick(this.held);
  }

  /** Whether the cards in hand are still there to be held. @param {View["piles"]} piles */
  isHolding(piles) {
    const { held } = this;
    if (!held) return false;
    const heldIn = (/** @type {View["piles"]} */ list) =>
      list
        .find(({ name }) => name === held.pile)
        ?.cards.slice(held.index)
        .join();
    return heldIn(this.#table.piles) === heldIn(piles);
  }

  /** @param {Spot} spot */
  canPick({ pile, index }) {
    const found = this.#table.pile(pile);
    return this.stance === "playing" && found !== undefined && canPick(found, index);
  }

  /** @param {Spot} spot @returns {Destinations | undefined} */
  movesOf({ pile, index }) {
    return this.#moves?.[`${pile}:${(this.#table.pile(pile)?.cards.length ?? 0) - index}`];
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
    this.#table.point([]);
    for (const element of this.#marked.splice(0)) {
      element.removeAttribute("data-mark");
      element.removeAttribute("aria-pressed");
    }
  }

  /** @param {Spot | null} spot */
  hold(spot) {
    if (spot) this.pick(spot);
    else this.putBack();
  }

  /** A tap or Enter. @param {Spot} spot @param {Tap} tap @returns {Intent["act"]} what came of it */
  touch(spot, tap) {
    const pile = this.#table.pile(spot.pile);
    if (!pile || this.stance === "won") return "nothing";
    return this.carryOut(
      tapMeans(pile, spot.index, this.held, this.stance === "looking" ? { atOnce: true } : tap),
    );
  }

  /** A pile named by its key. As in a written move, the length of a run follows from its goal. @param {string} name */
  touchPile(name) {
    const { held } = this;
    const count = (/** @type {string} */ pile) => this.#table.pile(pile)?.cards.length ?? 0;
    if (held && held.pile !== name) {
      const spots = Array.from({ length: count(held.pile) }, (_, index) => ({ ...held, index }));
      this.pick(spots.find((spot) => this.movesOf(spot)?.to[name]) ?? held);
    }
    this.touch(held?.pile === name ? held : { pile: name, index: count(name) - 1 }, {});
  }

  /** @param {Intent} intent @returns {Intent["act"]} what came of it */
  carryOut(intent) {
    if (intent.act === "place") {
      const { spot, aim, instead } = intent;
      const isRefused = aim !== null && !this.movesOf(spot)?.to[aim];
      const picksInstead =
        isRefused && instead && this.canPick(instead) && this.movesOf(instead)?.best;
      this.#place(spot, aim, Boolean(instead));
      if (picksInstead) this.pick(instead);
      return picksInstead ? "pick" : "place";
    }
    if (intent.act === "pick") this.#pickAloud(intent.spot);
    else if (intent.act === "draw") this.drawFromStock();
    else if (intent.act === "put back") {
      this.#announce(this.held ? t("table.put_back") : "");
      this.putBack();
    }
    return intent.act;
  }

  /** Shows a buried card whole, or sends a free one home. @param {Spot} spot */
  rightClick({ pile, index }) {
    const { cards = [], kind } = this.#table.pile(pile) ?? {};
    const home = this.#table.pile(cards[index]?.[1] ?? "");
    if (!cards[index] || kind === "foundation") return;
    if (index < cards.length - 1) {
      const [card] = this.#table.cardsFrom({ pile, index });
      card.classList.add("peeked");
      addEventListener("pointerup", () => setTimeout(() => card.classList.remove("peeked"), PEEK), {
        once: true,
      });
      addEventListener("pointerdown", () => card.classList.remove("peeked"), {
        once: true,
        capture: true,
      });
    } else if (home) this.#place({ pile, index }, home.name, false);
  }

  /** @param {Spot} spot */
  #pickAloud(spot) {
    this.pick(spot);
    const card = cardName(this.#table.pile(spot.pile)?.cards[spot.index] ?? "");
    const { pairs } = this.#table.pile(spot.pile) ?? {};
    const places = this.#landings(spot).map((name) => {
      const pile = this.#table.pile(name);
      return pairs ? worded(cardName(pile?.cards.at(-1) ?? "")) : worded(pile?.label, "title");
    });
    if (!this.#moves) this.#announce(t("table.picked_up", { card }));
    else if (!places.length)
      this.#announce(t(pairs ? "table.picked_alone" : "table.picked_stuck", { card }));
    else
      this.#announce(t(pairs ? "table.pairs" : "table.picked", { card, places: listed(places) }));
  }

  drawFromStock() {
    const stock = this.#table.piles.find((pile) => pile.kind === "stock");
    if (stock) this.#send({ op: "move", source: stock.name });
  }

  /**
   * A move that the view lists starts at once. Any other goes to Python, which says why not.
   * @param {Spot} from @param {string | null} aim null to let the card find its own place
   * @param {boolean} byTap
   */
  async #place(from, aim, byTap) {
    const card = this.#table.pile(from.pile)?.cards[from.index];
    const cards = this.#table.cardsFrom(from);
    this.#carry(from, aim);
    const reply = await this.#send({
      op: "move",
      source: from.pile,
      index: from.index,
      card,
      target: aim,
      byTap,
    });
    if (reply.message?.tone === "refusal") shake(cards);
  }

  /** @param {Spot} from @param {string | null} aim */
  #carry(from, aim) {
    const known = this.movesOf(from);
    const landing = aim === null ? known?.best : known?.to[aim];
    if (landing) this.#table.carry(from, landing);
    this.hasCarried = Boolean(landing);
  }

  /** Shows a move that has been sent already, if the view lists it. @param {MoveRequest} move */
  carryAgain({ source, index = 0, card, target = null }) {
    if (card && this.#table.pile(source)?.cards[index] === card)
      this.#carry({ pile: source, index }, target);
  }

  /** Points out a move, and perhaps a worse one that was played instead. @param {Mark | undefined} mark @param {Mark} [played] */
  show(mark, played) {
    this.putBack();
    if (played) this.#point(played, "played");
    if (mark) this.#point(mark, "hint");
    this.#table.point([
      ...(played ? [{ mark: played, kind: /** @type {const} */ ("worse") }] : []),
      ...(mark ? [{ mark, kind: /** @type {const} */ ("better") }] : []),
    ]);
  }

  /** Points out a pile's top card. @param {string} pile */
  ring(pile) {
    this.putBack();
    this.#mark([this.#topOf(pile)], "hint");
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
