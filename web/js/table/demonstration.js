// "Show me": lines of play, acted out on the table. The last position stays until the player acts.
/** @import { Frame } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Table } from "./table.js" */
import { tell } from "../chrome/status.js";
import { t, worded } from "../words.js";
import { written } from "../written.js";

// Milliseconds for which a frame stands
const TAP = 260;
const MOVE = 1100;
const END = 1500;

export class Demonstration {
  /** Whether the cards on the table are its own, and not the game's. */
  isShowing = false;
  #timer = 0;
  #table;
  #hand;
  #onFrame;

  /**
   * @param {Table} table @param {Hand} hand
   * @param {(frame: Frame | null) => void} onFrame null asks for the real table back
   */
  constructor(table, hand, onFrame) {
    this.#table = table;
    this.#hand = hand;
    this.#onFrame = onFrame;
  }

  /** @param {Frame[]} frames @param {boolean} isFirst of its line */
  play([frame, ...rest], isFirst = true) {
    if (!frame) return this.stop();
    const { piles, move, isBetter } = frame;
    clearTimeout(this.#timer);
    this.isShowing = true;
    this.#onFrame(frame);
    this.#hand.putBack();
    this.#table.draw(piles, isFirst ? "still" : "move");
    if (move) {
      this.#hand.show(isBetter ? move.mark : undefined, isBetter ? undefined : move.mark);
      tell(worded(move.text), "hint", [`${worded(move.label)} `, ...written(move.text)]);
    } else tell(t("review.outcome", { line: isBetter ? "better" : "worse" }), "hint");
    if (rest.length === 0) return;
    const wait = move ? (move.mark.card || isFirst ? MOVE : TAP) : END;
    this.#timer = setTimeout(() => this.play(rest, !move), wait);
  }

  stop() {
    if (!this.isShowing) return;
    clearTimeout(this.#timer);
    this.isShowing = false;
    tell("");
    this.#onFrame(null);
  }
}
