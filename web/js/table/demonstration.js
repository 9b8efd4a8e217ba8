// "Show me": lines of play, acted out on the table and then taken back.
/** @import { Frame } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { tell } from "../chrome/status.js";
import { worded } from "../words.js";
import { written } from "../written.js";

// Milliseconds for which a frame stands
const TAP = 260;
const MOVE = 1100;
const END = 1500;

export class Demonstration {
  #timer = 0;
  #table;
  #hand;
  #restore;

  /** @param {Table} table @param {Hand} hand @param {() => void} restore puts the real table back */
  constructor(table, hand, restore) {
    this.#table = table;
    this.#hand = hand;
    this.#restore = restore;
  }

  get isRunning() {
    return this.#timer !== 0;
  }

  /** @param {Frame[]} frames @param {boolean} isFirst of its line */
  play([frame, ...rest], isFirst = true) {
    if (!frame) return this.stop();
    const { piles, move, isBetter } = frame;
    clearTimeout(this.#timer);
    this.#hand.putBack();
    this.#table.draw(piles, isFirst ? "still" : "move");
    if (move) {
      this.#hand.show(isBetter ? move.mark : undefined, isBetter ? undefined : move.mark);
      tell(worded(move.text), "hint", [`${worded(move.label)} `, ...written(move.text)]);
    }
    const wait = move ? (move.mark.card || isFirst ? MOVE : TAP) : END;
    this.#timer = setTimeout(() => this.play(rest, !move), wait);
  }

  stop() {
    if (!this.isRunning) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    tell("");
    this.#restore();
  }
}
