// The coach's answer, and playing its moves out.
/** @import { CoachView, Command, Mark, Send, View } from "../types.js" */

import { reviewAction } from "../dialogs/review.js";
import { h, set, setText } from "../dom.js";
import { cardsOf, posedOf, savedOf } from "../modes.js";
import { isSameGame } from "../same-game.js";
import { lasting, t, worded } from "../words.js";
import { setWritten } from "../written.js";
import { Assumptions } from "./assumptions.js";
import { Panel } from "./panel.js";
import { moveLine, setLines } from "./shown-move.js";
import { StepList, stepsStanding } from "./step-list.js";

const PACE = 420; // milliseconds between the moves of a win that is played out

/** @param {View} view */
const coachIn = (view) => cardsOf(view)?.coach;

export class CoachPanel {
  #answer = h("p", { class: "answer" });
  #moves = h("div", { class: "moves" });
  #detail = h("p");
  #note = h("p", { class: "note" });
  /** @type {View | null} */
  #view = null;
  /** @type {"off" | "playing" | "paused"} */
  #playback = "off";
  #showsMoves = false;
  #awaitsStep = false;
  #isPointing = false;
  #timer = 0;
  #panel;
  #list;
  #assumptions;
  #send;
  #point;

  /** @param {Send} send @param {(mark: Mark | null) => void} point shows a move on the table, or none */
  constructor(send, point) {
    this.#send = send;
    this.#point = point;
    this.#assumptions = new Assumptions(send);
    const close = () => send({ op: "coach-close" });
    this.#panel = new Panel(
      "coach",
      { label: lasting("coach.close"), act: close },
      this.#answer,
      this.#moves,
      this.#detail,
      this.#note,
      this.#assumptions.element,
    );
    this.#list = new StepList((played) => send({ op: "coach-seek", played }));
    this.#panel.text.after(this.#list.element);
  }

  /** Anything that the player asks for stops the playback. @param {Command} command @param {boolean} movesCards */
  anticipate({ op }, movesCards) {
    this.#awaitsStep = op === "coach-step";
    if (!this.#awaitsStep && this.#playback === "playing") this.#playback = "paused";
    clearTimeout(this.#timer);
    if (movesCards) set(this.#answer, { "data-verdict": null, "data-chance": null });
  }

  hide() {
    this.#view = null;
    this.#awaitsStep = false;
    this.#stopPointing();
    set(this.#answer, { "data-verdict": null, "data-chance": null, "data-thinking": null });
    this.#list.show(null);
    this.#panel.hide();
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    // Playback belongs to one line of one game. It ends if the table changes by any other hand.
    const isSameLine =
      before && isSameGame(view, before) && coachIn(view)?.question === coachIn(before)?.question;
    const hasMoved = view.at !== before?.at;
    if (!isSameLine) {
      this.#playback = "off";
      this.#showsMoves = false;
    } else if (hasMoved && !this.#awaitsStep && this.#playback === "playing") {
      this.#playback = "paused";
    }
    if (hasMoved) this.#awaitsStep = false;
    this.#draw();
  }

  /** Neither the mark on the table nor the next step outlasts the answer that it came with. */
  #stopPointing() {
    clearTimeout(this.#timer);
    if (this.#isPointing) this.#point(null);
    this.#isPointing = false;
  }

  #draw() {
    const coach = this.#view && coachIn(this.#view);
    if (!coach) return;
    this.#stopPointing();
    set(this.#answer, {
      "data-verdict": coach.verdict,
      "data-chance": coach.chance,
      "data-thinking": coach.thinking && !coach.verdict && coach.chance === null,
    });
    const playing = this.#playback === "playing";
    const steps = this.#steps;
    const next = coach.question === "chance" || this.#showsMoves || steps ? coach.next : null;
    this.#list.show(steps);
    set(this.#panel.text, { "aria-live": playing ? "off" : "polite" });
    setText(this.#answer, worded(coach.answer));
    setLines(
      this.#moves,
      (next ? (steps ? [] : [next]) : coach.choices).map((move) => moveLine(move)),
    );
    setWritten(this.#detail, coach.detail);
    // A reason follows its move, but past moves need to be told first when they were.
    const first = coach.choices.length ? this.#detail : this.#moves;
    if (this.#answer.nextSibling !== first) this.#answer.after(first);
    setText(this.#note, steps ? stepsStanding(steps) : worded(coach.note));
    this.#assumptions.show(steps, this.#view?.variant ?? "");
    this.#panel.show(this.#actions(coach));
    if (steps) this.#list.scrollToNext();
    if (next && playing) this.#timer = setTimeout(this.#playOn, PACE);
    else if (next) {
      this.#isPointing = true;
      this.#point(next.mark);
    }
  }

  get #steps() {
    return (this.#view && cardsOf(this.#view)?.steps) ?? null;
  }

  #step = () => this.#send({ op: "coach-step" });

  #playOn = () => {
    if (document.hidden || document.querySelector("dialog")) this.#switchTo("paused");
    else this.#step();
  };

  /** @param {"off" | "playing" | "paused"} playback */
  #switchTo(playback, showsMoves = true) {
    this.#playback = playback;
    this.#showsMoves = showsMoves;
    this.#draw();
  }

  /** @param {CoachView} coach @returns {Parameters<Panel["show"]>[0]} */
  #actions({ question, thinking, next, canSearchLonger, canLookBack, canGoBack, isLost }) {
    const stop = { label: t("coach.stop"), act: () => this.#switchTo("off", false) };
    const play = { label: t("coach.play"), act: () => this.#switchTo("playing") };
    const step = { label: t("coach.step"), act: this.#step, primary: true, disabled: !next };
    const hasMoves = next || (thinking && question === "chance"); // the next advice is on its way
    const view = this.#view;
    if (!hasMoves && isLost && view && !this.#steps) {
      // A dead end's panel has these already, and a puzzle is no game.
      if (cardsOf(view)?.isStuck || posedOf(view)) return [];
      const review = reviewAction(view, this.#send, true);
      return [
        review,
        { label: t("tools.new"), act: () => this.#send({ op: "new" }), primary: !review },
      ];
    }
    if (!hasMoves) {
      const op = question === "chance" ? "advise" : "verdict";
      return [
        canGoBack && {
          label: t("coach.go_back"),
          act: () => this.#send({ op: "coach-back" }),
          primary: true,
        },
        canLookBack && {
          label: t("coach.look_back"),
          act: () => this.#send({ op }),
          primary: true,
        },
        canSearchLonger && {
          label: t("coach.longer"),
          act: () => this.#send({ op, longer: true }),
        },
      ];
    }
    if (this.#playback === "playing")
      return [
        { label: t("coach.pause"), act: () => this.#switchTo("paused"), primary: true },
        stop,
      ];
    if (this.#steps) return [this.#list.previous, play, step];
    const review = view && savedOf(view) && view.moveCount > 0 && reviewAction(view, this.#send);
    if (question === "chance") return [review || false, play, step];
    const show = { label: t("coach.show"), act: () => this.#switchTo("off"), primary: true };
    return [play, this.#showsMoves ? step : show, this.#playback === "paused" && stop];
  }
}
