// A real session between stand-ins for Python and the screen.
import { setImmediate as settle } from "node:timers/promises";
import { NO_REPLY, Session } from "../../web/js/python/session.js";
import { loadSnapshot } from "../../web/js/python/snapshot.js";

export const BUILD = "this build";

/** Its game is a row of letters, one for each move, stored as "game". */
class FakeEngine {
  isUp = false;
  starts = 0;
  requests = [];
  patiences = [];
  /** For the next requests, one each: a function that is given the usual reply and the request. */
  script = [];
  #moves = "";
  #gate = null;

  /** Answers nothing until the result is called. */
  hold() {
    let release;
    this.#gate = new Promise((resolve) => {
      release = resolve;
    });
    return async () => {
      release();
      await settle();
    };
  }

  async start() {
    this.starts++;
    this.isUp = true;
  }

  die = () => {
    this.isUp = false;
    throw new Error("no answer");
  };

  async ask(request, patience) {
    this.requests.push(request);
    this.patiences.push(patience);
    const alter = this.script.shift() ?? ((reply) => reply);
    await this.#gate;
    if (request.afresh) this.#moves = "";
    this.#moves = request.storage.game ?? this.#moves;
    const isMove = request.op === "move";
    if (isMove) this.#moves += request.source;
    const view = { mode: { name: "playing" }, game: "any", at: `id/${this.#moves}`, ms: 0 };
    return alter({ ...NO_REPLY, view, writes: isMove ? [["game", this.#moves]] : [] }, request);
  }
}

export class Tab {
  engine = new FakeEngine();
  /** The tables that the screen was given, but for those that later moves had outdated. */
  shown = [];
  notices = [];
  failures = [];
  clock = {
    ms: 0,
    set(_, ms) {
      this.ms = ms;
    },
    hold(_, ms) {
      this.ms = ms;
    },
  };

  constructor(link = "") {
    this.address = { link, hash: link, isReturn: false };
    const { engine, clock, address } = this;
    this.session = new Session(
      { engine, clock, address, build: BUILD },
      {
        onReply: ({ view }) => view && !this.session.hasPendingMoves && this.shown.push(view.at),
        onNotice: (code) => this.notices.push(code),
        onFailure: (error) => this.failures.push(error),
      },
    );
  }

  /** Opens the page, and lets it do all that it can. */
  async begin() {
    this.session.begin(note());
    await settle();
    return this;
  }

  move(source) {
    return this.session.send({ op: "move", source });
  }

  /** What Python was asked, as one string. */
  get asked() {
    return this.engine.requests.map(({ op, source }) => source ?? op).join(" ");
  }
}

export const note = () =>
  loadSnapshot(() => {
    throw new Error("the note is damaged");
  });

/** A page whose Python has yet to answer anything. */
export function heldTab(link) {
  const tab = new Tab(link);
  tab.engine.hold();
  return tab.begin();
}
