// The clock of the game on the table. Python hears of the time only with a command, so each tick
// is also noted in storage: a tab that closes then loses none, and other tabs keep in step.
/** @import { View } from "../types.js" */
import { Clock } from "../clock.js";
import { read, write } from "./storage.js";

/** @typedef {Pick<View, "game" | "at">} Timed */

/** @param {Timed} table */
function notedTime({ game, at }) {
  const [noted, ms] = (read(`page/3/clock/${game}`) ?? "").split(" ");
  return noted === at && /^\d{1,15}$/.test(ms) ? Number(ms) : 0;
}

export class Timekeeper {
  /** @type {Timed | null} */
  #table = null;
  #runs = false;
  #clock;

  /** @param {(ms: number) => void} show */
  constructor(show) {
    this.#clock = new Clock((ms) => {
      show(ms);
      this.#note();
    });
    addEventListener("pagehide", () => this.#note());
    addEventListener("storage", () => {
      // A tab that is itself counting is left to it, unless it has fallen behind.
      const noted = this.#table && this.#runs ? notedTime(this.#table) : 0;
      if (noted > this.ms + 500) this.#clock.set(noted, true);
    });
  }

  get ms() {
    return this.#clock.ms;
  }

  /** @param {Timed} table @param {number} ms @param {boolean} runs */
  set(table, ms, runs) {
    this.#table = table;
    this.#runs = runs;
    this.#clock.set(runs ? Math.max(ms, notedTime(table)) : ms, runs);
  }

  /** Shows the time of a table that Python has yet to open. @param {Timed} table @param {number} ms */
  hold(table, ms) {
    this.set(table, Math.max(ms, notedTime(table)), false);
  }

  #note() {
    const table = this.#table;
    if (table && this.#runs && this.ms > notedTime(table))
      write(`page/3/clock/${table.game}`, `${table.at} ${this.ms}`);
  }
}
