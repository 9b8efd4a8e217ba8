// The conversation with Python: commands go one at a time and in order, none is lost to a slow
// start, a dead worker or a closed tab, and searches get a slice whenever nothing else waits.
/** @import { Command, Reply, Send, View } from "../types.js" */
/** @import { Clock } from "../clock.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { build } from "../embedded.js";
import { MOVES_CARDS, SLOW } from "../generated/commands.js";
import { t } from "../words.js";
import { Engine, PythonException } from "./engine.js";
import { saveSnapshot } from "./snapshot.js";
import { Storage } from "./storage.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onReply
 * @property {(text: string) => void} onNotice
 * @property {(share: number) => void} onProgress
 * @property {(cause: string) => void} onFailure
 */

const PATIENCE = 2500;
const PATIENCE_FOR_SAVES = 60_000;
const MOST_FAILURES = 3;
/** What a command that could not be carried out comes back with. @type {Reply} */
const FAULT = {
  message: { text: { code: "notice.faulty", values: {} }, tone: "refusal" },
  view: null,
  busy: false,
  writes: [],
  notices: [],
};

/** @param {Command} command */
export const movesCards = (command) => MOVES_CARDS.has(command.op);

export class Session {
  #engine = new Engine();
  #storage = new Storage(() => this.send({ op: "sync" }));
  /** @type {{ command: Command, resolve: (reply: Reply) => void }[]} */
  #queue = [];
  /** The table that the waiting commands are meant for. @type {View | null} */
  #view = null;
  /** The build that made that view. */
  #viewBuild = build.version;
  #followsLink = true;
  #isOpen = false;
  #isPumping = false;
  #isBusy = false;
  #failures = 0;
  #toldNotSaving = false;
  #clock;
  #listener;

  /** @param {Clock} clock @param {Listener} listener */
  constructor(clock, listener) {
    this.#clock = clock;
    this.#listener = listener;
    addEventListener("pagehide", () => this.#remember());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.#isOpen) this.send({ op: "pause" });
      if (document.hidden) this.#remember();
    });
  }

  /** Whether the table on screen is ahead of Python. */
  get hasPendingMoves() {
    return this.#queue.some(({ command }) => movesCards(command));
  }

  /** @param {Snapshot | null} snapshot where the last visit left off */
  begin(snapshot) {
    if (snapshot && (snapshot.link === location.hash || snapshot.pending.length)) {
      [this.#view, this.#viewBuild] = [snapshot.view, snapshot.build];
      this.#clock.set(snapshot.ms, false);
      // Moves left over from another game are played before a new link is followed.
      this.#followsLink = snapshot.link === location.hash;
      /** @type {Command[]} */
      const link = this.#followsLink ? [] : [{ op: "open", link: location.hash }];
      this.#queue = [...snapshot.pending, ...link].map((command) => ({ command, resolve() {} }));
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

  async resume() {
    if (this.#isPumping) return;
    this.#isPumping = true;
    try {
      while (!this.#isOpen || this.#queue.length || this.#isBusy) await this.#step();
    } catch (error) {
      this.#failures = 0;
      this.#listener.onFailure(/** @type {Error} */ (error).message);
    } finally {
      this.#isPumping = false;
    }
  }

  async #step() {
    if (!this.#engine.isUp) await this.#engine.start(this.#listener.onProgress);
    const wasOpen = this.#isOpen;
    const entry = wasOpen ? this.#queue[0] : undefined;
    /** @type {Command} */
    const command = wasOpen ? (entry?.command ?? { op: "work" }) : this.#opening();
    const storage = !wasOpen ? this.#storage.everything() : entry ? this.#storage.changes() : {};
    const [at, ms] = [this.#view?.at ?? null, this.#clock.ms];
    const patience = SLOW.has(command.op) ? PATIENCE_FOR_SAVES : PATIENCE << this.#failures;
    let reply;
    try {
      reply = await this.#engine.ask({ ...command, storage, at, ms, afresh: !wasOpen }, patience);
    } catch (error) {
      return this.#recover(/** @type {Error} */ (error), Boolean(entry));
    }
    // If another tab wrote meanwhile, Python starts over from what is stored and is asked again.
    this.#isOpen = this.#storage.commit(reply.writes);
    if (!this.#isOpen) return;

    this.#followsLink = false;
    if (entry) this.#queue.shift();
    if (entry || (wasOpen && !reply.busy)) this.#failures = 0;
    if (!wasOpen && reply.view?.at !== at) this.#dropMoves();
    this.#accept(reply, reply.view?.at === at ? this.#clock.ms : null, this.#clock.ms - ms);
    entry?.resolve(reply);
  }

  /** @returns {Command} */
  #opening() {
    const view = this.#view;
    const link = this.#followsLink || view?.lesson ? location.hash : "";
    return { op: "open", link, game: view?.game };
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
      throw new Error(t(raised ? "loading.fault" : "loading.python", { cause }));
    }
    if (wasQueued && (raised || this.#failures === MOST_FAILURES)) {
      this.#queue.shift()?.resolve(FAULT);
      this.#listener.onNotice(t("notice.faulty"));
    }
  }

  #dropMoves() {
    if (this.hasPendingMoves && this.#view && !this.#view.lesson)
      this.#listener.onNotice(t("saves.other_tab"));
    this.#queue = this.#queue.filter(({ command }) => !movesCards(command));
  }

  /**
   * @param {Reply} reply
   * @param {number | null} timeHere the clock, if the table is still the one that it was timing
   * @param {number} wait how long the reply took
   */
  #accept(reply, timeHere, wait) {
    const { view } = reply;
    this.#isBusy = reply.busy;
    if (view) {
      [this.#view, this.#viewBuild] = [view, build.version];
      const runs = Boolean(view.clockRuns);
      this.#clock.set(
        runs ? Math.max(view.ms + (timeHere === null ? wait : 0), timeHere ?? 0) : view.ms,
        runs,
      );
      this.#remember();
    }
    this.#listener.onReply(reply);
    if (!this.#storage.isSaving && !this.#toldNotSaving) {
      this.#toldNotSaving = true;
      this.#listener.onNotice(t("notice.not_saved"));
    }
  }

  #remember() {
    const view = this.#view;
    if (view?.at && !view.lesson && this.#storage.isSaving) {
      const pending = this.#queue.map(({ command }) => command).filter(movesCards);
      saveSnapshot({
        build: this.#viewBuild,
        link: location.hash,
        view,
        ms: this.#clock.ms,
        pending,
      });
    }
  }
}
