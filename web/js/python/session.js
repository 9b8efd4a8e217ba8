// The conversation with Python: commands go one at a time and in order, none is lost to a slow
// start, a dead worker or a closed tab, and searches get a slice whenever nothing else waits.
/** @import { Command, Message, Reply, Send, View } from "../types.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Timekeeper } from "./timekeeper.js" */
/** @import { Address } from "../address.js" */
/** @import { Snapshot } from "./snapshot.js" */
import { isoDate } from "../dates.js";
import { build } from "../embedded.js";
import { MOVES_CARDS, SLOW } from "../generated/commands.js";
import { t } from "../words.js";
import { PythonException } from "./engine.js";
import { saveSnapshot } from "./snapshot.js";
import { Storage } from "./storage.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply) => void} onReply
 * @property {(text: string) => void} onNotice
 * @property {(cause: string) => void} onFailure
 */

const PATIENCE = 2500;
const PATIENCE_FOR_SAVES = 120_000;
const MOST_FAILURES = 3;

/** To a command that came to nothing. @type {Reply} */
export const NO_REPLY = { view: null, busy: false, writes: [], notices: [] };

/** @param {Message} text @returns {Reply} */
const refusal = (text) => ({ ...NO_REPLY, message: { text, tone: "refusal" } });

/** @param {Command} command */
const movesCards = (command) => MOVES_CARDS.has(command.op);

/** A view noted by the first release has no mode. @param {View} view */
const isSaved = ({ mode = "playing" }) => mode === "playing";

export class Session {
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
  #engine;
  #clock;
  #address;
  #listener;

  /** @param {Engine} engine @param {Timekeeper} clock @param {Address} address @param {Listener} listener */
  constructor(engine, clock, address, listener) {
    this.#engine = engine;
    this.#address = address;
    this.#clock = clock;
    this.#listener = listener;
    addEventListener("pagehide", () => this.#remember());
    // A page in the back/forward cache hears nothing of other tabs' writes.
    addEventListener("pageshow", ({ persisted }) => persisted && this.send({ op: "sync" }));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.#isOpen) this.send({ op: "pause" });
      if (document.hidden) this.#remember();
    });
  }

  get isUp() {
    return this.#isOpen;
  }

  /** Whether the table on screen is ahead of Python. */
  get hasPendingMoves() {
    return this.#queue.some(({ command }) => movesCards(command));
  }

  /** @param {Snapshot | null} snapshot where the last visit left off */
  begin(snapshot) {
    if (snapshot && (snapshot.link === this.#address.link || snapshot.pending.length)) {
      [this.#view, this.#viewBuild] = [snapshot.view, snapshot.build];
      this.#clock.hold(snapshot.view, snapshot.ms);
      // Moves left over from another game are played before a new link is followed.
      this.#followsLink = snapshot.link === this.#address.link;
      /** @type {Command[]} */
      const link = this.#followsLink ? [] : [{ op: "open", link: this.#address.link }];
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
    if (!this.#engine.isUp) await this.#engine.start();
    const wasOpen = this.#isOpen;
    const entry = wasOpen ? this.#queue[0] : undefined;
    /** @type {Command} */
    const command = wasOpen ? (entry?.command ?? { op: "work" }) : this.#opening();
    const [at, ms] = [this.#view?.at ?? null, this.#clock.ms];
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
    if (!wasOpen && reply.view?.at !== at) this.#dropMoves();
    this.#accept(reply, reply.view?.at === at ? this.#clock.ms : null, this.#clock.ms - ms);
    entry?.resolve(reply);
  }

  /** @param {Command} command @param {string | null} at @param {number} ms */
  async #ask(command, at, ms) {
    const patience = SLOW.has(command.op) ? PATIENCE_FOR_SAVES : PATIENCE << this.#failures;
    const known = { ...command, at, ms, now: Date.now(), today: isoDate() };
    const afresh = !this.#isOpen;
    const nothing = { storage: {}, unread: [] };
    const news = afresh
      ? this.#storage.everything()
      : command.op === "work"
        ? nothing
        : this.#storage.changes();
    let reply = await this.#engine.ask({ ...known, ...news, afresh }, patience);
    while (reply.needs) {
      reply = await this.#engine.ask(
        { ...known, ...this.#storage.changes(reply.needs) },
        PATIENCE_FOR_SAVES,
      );
    }
    return reply;
  }

  /** @returns {Command} */
  #opening() {
    const view = this.#view;
    const link = this.#followsLink
      ? this.#address.link
      : view?.lesson || view?.entered
        ? (view.link ?? "")
        : "";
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
      throw new Error(t(raised ? "loading.fault" : "loading.python", { cause }));
    }
    if (wasQueued && (raised || this.#failures === MOST_FAILURES)) {
      this.#queue.shift()?.resolve(refusal({ code: "notice.faulty", values: {} }));
      this.#listener.onNotice(t("notice.faulty"));
    }
  }

  #dropMoves() {
    if (this.hasPendingMoves && this.#view && isSaved(this.#view))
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
        view,
        runs ? Math.max(view.ms + (timeHere === null ? wait : 0), timeHere ?? 0) : view.ms,
        runs,
      );
    }
    this.#listener.onReply(reply);
    if (view) this.#remember();
    if (!this.#storage.isSaving && !this.#toldNotSaving) {
      this.#toldNotSaving = true;
      this.#listener.onNotice(t("notice.not_saved"));
    }
  }

  #remember() {
    const view = this.#view;
    if (view?.at && isSaved(view) && this.#storage.isSaving) {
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
