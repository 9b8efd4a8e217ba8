// The conversation with Python: commands go one at a time and in order, none is lost to a slow
// start, a dead worker or a closed tab, and searches get a slice whenever nothing else waits.
/** @import { Command, Message, Reply, Send, Sentences, View } from "../types.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Timekeeper } from "./timekeeper.js" */
/** @import { Address } from "../address.js" */
/** @import { Snapshot } from "./snapshot.js" */

import { MOVES_CARDS, SLOW } from "../generated/commands.js";
import { isoDate } from "../iso-date.js";
import { isSaved } from "../modes.js";
import { GaveUp, PythonException } from "./errors.js";
import { saveSnapshot } from "./snapshot.js";
import { Storage } from "./storage.js";
import { leaveUnplayed, takeUnplayed } from "./unplayed.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onReply
 * @property {(code: keyof Sentences) => void} onNotice
 * @property {(error: Error) => void} onFailure
 *
 * @typedef {object} Parts
 * @property {Engine} engine
 * @property {Timekeeper} clock
 * @property {Address} address
 * @property {string} build this page's version
 */

const PATIENCE = 2500;
const PATIENCE_FOR_SAVES = 120_000;
const MOST_FAILURES = 3;
const QUIET = 100; // milliseconds without a write, after which another tab is taken to have finished

/** To a command that came to nothing. @type {Reply} */
export const NO_REPLY = { view: null, busy: false, writes: [], notices: [] };

/** @param {Message} text @returns {Reply} */
const refusal = (text) => ({ ...NO_REPLY, message: { text, tone: "refusal" } });

/** @param {Command} command */
const movesCards = (command) => MOVES_CARDS.has(command.op);

export class Session {
  #storage = new Storage();
  /** @type {{ command: Command, resolve: (reply: Reply) => void }[]} */
  #queue = [];
  /** The table that the waiting commands are meant for. @type {View | null} */
  #view = null;
  /** Whether it is of a saved game. One from a note always is, whatever made the note. */
  #isSaved = false;
  /** What must be noted with that view. @type {Pick<Snapshot, "build" | "link" | "mayBeBehind">} */
  #origin = { build: "", link: null };
  #followsLink = true;
  #isOpen = false;
  #isPumping = false;
  #isBusy = false;
  #failures = 0;
  #toldNotSaving = false;
  /** Runs while another tab is writing. @type {number | null} */
  #quietTimer = null;
  #engine;
  #clock;
  #address;
  #build;
  #listener;

  /** @param {Parts} parts @param {Listener} listener */
  constructor({ engine, clock, address, build }, listener) {
    this.#engine = engine;
    this.#clock = clock;
    this.#address = address;
    this.#build = build;
    this.#listener = listener;
  }

  get isUp() {
    return this.#isOpen;
  }

  /** Whether the table on screen is ahead of Python. */
  get hasPendingMoves() {
    return this.#pendingMoves.length > 0;
  }

  get #pendingMoves() {
    return this.#queue.map(({ command }) => command).filter(movesCards);
  }

  /** @param {Snapshot | null} snapshot where the last visit left off */
  begin(snapshot) {
    if (snapshot && (snapshot.link === this.#address.link || snapshot.pending.length)) {
      this.#view = snapshot.view;
      this.#isSaved = true;
      const { build, link, mayBeBehind } = snapshot;
      this.#origin = { build, link, mayBeBehind };
      this.#clock.hold(snapshot.view, snapshot.ms);
      // Moves left over from another game are played before a new link is followed.
      this.#followsLink = snapshot.link === this.#address.link;
      /** @type {Command[]} */
      const opening = this.#followsLink ? [] : [{ op: "open", link: this.#address.link }];
      this.#queue = [...snapshot.pending, ...opening].map((command) => ({ command, resolve() {} }));
    }
    this.resume();
  }

  /** @type {Send} */
  send = (command) =>
    new Promise((resolve) => {
      this.#queue.push({ command, resolve });
      if (movesCards(command)) this.#remember();
      if (this.#isOpen) this.resume();
    });

  /**
   * Another tab may have written. Its writes arrive one at a time, and Python would mend what it
   * took for damage if it saw only some of them.
   */
  catchUp() {
    clearTimeout(this.#quietTimer ?? undefined);
    this.#quietTimer = setTimeout(() => {
      this.#quietTimer = null;
      this.send({ op: "sync" });
    }, QUIET);
  }

  /** The tab is out of sight, and may never be seen again. */
  pause() {
    if (this.#isOpen) this.send({ op: "pause" });
    this.leave();
  }

  /** Work that waits while the page is hidden can go on. */
  wake() {
    if (this.#isOpen) this.send({ op: "sync" });
  }

  leave() {
    this.#remember();
    if (this.#view && this.#isSaved && this.hasPendingMoves)
      leaveUnplayed(this.#view, this.#pendingMoves);
  }

  async resume() {
    if (this.#isPumping) return;
    this.#isPumping = true;
    try {
      while (!this.#isOpen || this.#queue.length || this.#isBusy) await this.#step();
    } catch (error) {
      this.#failures = 0;
      this.#listener.onFailure(/** @type {Error} */ (error));
    } finally {
      this.#isPumping = false;
    }
  }

  async #step() {
    if (!this.#engine.isUp) await this.#engine.start();
    const wasOpen = this.#isOpen;
    const entry = wasOpen ? this.#queue[0] : undefined;
    /** @type {Command} */
    const command = wasOpen ? (entry?.command ?? { op: "work" }) : this.#opening();
    const at = this.#view?.at ?? null;
    const { ms } = this.#clock;
    let reply;
    try {
      reply = await this.#ask(command, at, ms);
    } catch (error) {
      return this.#recover(/** @type {Error} */ (error), Boolean(entry));
    }
    // If the writes did not hold, Python starts over from what is stored. After another tab's
    // write it is then asked again.
    const stored = this.#storage.commit(reply.writes, Boolean(reply.ifNotStored));
    this.#isOpen = stored === "done";
    if (stored === "refused" && reply.ifNotStored)
      this.#queue.shift()?.resolve(refusal(reply.ifNotStored));
    if (!this.#isOpen) return;

    this.#followsLink = false;
    if (entry) this.#queue.shift();
    if (entry || (wasOpen && !reply.busy)) this.#failures = 0;
    const isSameTable = reply.view?.at === at;
    if (!wasOpen && !isSameTable) this.#dropMoves();
    if (reply.view) this.#setClock(reply.view, isSameTable, ms);
    this.#accept(reply);
    entry?.resolve(reply);
  }

  /** @param {Command} command @param {string | null} at @param {number} ms */
  async #ask(command, at, ms) {
    const patience = SLOW.has(command.op) ? PATIENCE_FOR_SAVES : PATIENCE * 2 ** this.#failures;
    const known = {
      ...command,
      at,
      ms,
      now: Date.now(),
      today: isoDate(),
      isHidden: globalThis.document?.hidden,
    };
    const afresh = !this.#isOpen;
    let reply = await this.#engine.ask({ ...known, ...this.#newsFor(command), afresh }, patience);
    while (reply.needs) {
      reply = await this.#engine.ask(
        { ...known, ...this.#storage.changes(reply.needs) },
        PATIENCE_FOR_SAVES,
      );
    }
    return reply;
  }

  /** What Python must hear of storage. @param {Command} command */
  #newsFor({ op }) {
    if (!this.#isOpen) return this.#storage.everything();
    return op === "work" ? { storage: {}, unread: [] } : this.#storage.changes();
  }

  /** @returns {Command} */
  #opening() {
    const view = this.#view;
    let link = "";
    if (this.#followsLink) link = this.#address.link;
    else if (!this.#isSaved) link = view?.link ?? "";
    return { op: "open", link, game: view?.game, asItWas: this.#address.isReturn };
  }

  /**
   * Python starts over from what is stored. A command that raised would only raise again, while
   * one that met a dead worker is tried once more.
   * @param {Error} error @param {boolean} wasQueued whether it was the player's command that failed
   */
  #recover(error, wasQueued) {
    const raised = error instanceof PythonException;
    if (raised) console.error(error.message);
    else console.warn(`Python's worker stopped: ${error.message}`);
    this.#isOpen = false;
    this.#failures = raised && wasQueued ? 0 : this.#failures + 1;
    if (this.#failures > MOST_FAILURES) {
      const cause = error.message.trim().split("\n").at(-1) ?? "";
      throw new GaveUp({ code: raised ? "loading.fault" : "loading.python", values: { cause } });
    }
    if (wasQueued && (raised || this.#failures === MOST_FAILURES)) {
      this.#queue.shift()?.resolve(refusal({ code: "notice.faulty", values: {} }));
      this.#listener.onNotice("notice.faulty");
    }
  }

  #dropMoves() {
    if (this.hasPendingMoves && this.#isSaved) this.#listener.onNotice("saves.other_tab");
    this.#queue = this.#queue.filter(({ command }) => !movesCards(command));
  }

  /**
   * A running clock loses none of the time that Python took to answer.
   * @param {View} view @param {boolean} isSameTable as it was timing @param {number} msWhenAsked
   */
  #setClock(view, isSameTable, msWhenAsked) {
    const now = this.#clock.ms;
    if (!view.clockRuns) this.#clock.set(view, view.ms, false);
    else if (isSameTable) this.#clock.set(view, Math.max(view.ms, now), true);
    else this.#clock.set(view, Math.max(0, view.ms + now - msWhenAsked), true);
  }

  /** @param {Reply} reply */
  #accept(reply) {
    const { view } = reply;
    this.#isBusy = reply.busy;
    if (view) {
      this.#view = view;
      this.#isSaved = isSaved(view);
    }
    this.#listener.onReply(reply); // it may change the link in the bar
    if (view) {
      this.#origin = {
        build: this.#build,
        link: this.#isWaiting("open") ? null : this.#address.hash,
      };
      if (this.#isSaved && !this.hasPendingMoves) {
        const moves = takeUnplayed(view).filter((command) => command && movesCards(command));
        this.#queue.unshift(...moves.map((command) => ({ command, resolve() {} })));
      }
      this.#remember();
    }
    if (!this.#storage.isSaving && !this.#toldNotSaving) {
      this.#toldNotSaving = true;
      this.#listener.onNotice("notice.not_saved");
    }
  }

  /** @param {Command["op"]} op */
  #isWaiting(op) {
    return this.#queue.some(({ command }) => command.op === op);
  }

  /** Notes the table for the next visit. */
  #remember() {
    const view = this.#view;
    if (view?.at && this.#isSaved && this.#storage.isSaving) {
      const pending = this.#pendingMoves;
      const isCatchingUp = this.#quietTimer !== null || this.#isWaiting("sync");
      const mayBeBehind = this.#origin.mayBeBehind || isCatchingUp;
      saveSnapshot({ ...this.#origin, mayBeBehind, view, ms: this.#clock.ms, pending });
    }
  }
}
