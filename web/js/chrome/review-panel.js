// The review of a game.
/** @import { ReviewMode, Send, View } from "../types.js" */
import { h, set, setText } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { setWritten } from "../written.js";
import { Graph } from "./graph.js";
import { MoveList } from "./move-list.js";
import { Panel } from "./panel.js";
import { moveLine, setLines, stockStrip } from "./shown-move.js";

const PACE = 600; // milliseconds between the moves of a game that is watched
/** @type {Record<string, number>} */
const STEP_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };

export class ReviewPanel {
  #summary = h("p", { class: "answer", "aria-live": "polite" });
  #standing = h("p", { class: "standing-now" });
  #why = h("p", { class: "why" });
  #moves = h("div", { class: "moves" });
  #note = h("p", { class: "note" });
  #moments = h("ol", { class: "quiet", "aria-label": lasting("review.moments") });
  #graph = new Graph((played) => this.#seek(played));
  #list = new MoveList((played) => this.#seek(played));
  /** @type {View | null} */
  #view = null;
  #isPlaying = false;
  #timer = 0;
  /** Where the player has scrubbed to, until the table is there. @type {number | null} */
  #wanted = null;
  #panel;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const close = () => send({ op: "review-close" });
    // Its height is fixed, so that scrubbing never moves the graph under the finger.
    const here = h(
      "div",
      {
        class: "here",
        "aria-live": "polite",
        tabindex: 0,
        role: "group",
        "aria-label": lasting("review.title"),
      },
      this.#standing,
      this.#why,
      this.#moves,
      this.#note,
    );
    this.#panel = new Panel(
      "review",
      { label: lasting("review.close"), act: close },
      this.#summary,
      this.#moments,
    );
    this.#panel.text.after(
      h("div", { class: "body" }, this.#graph.element, here, this.#list.element),
    );
    set(this.#panel.text, { "aria-live": null });
    addEventListener("keydown", (event) => this.#step(event), true);
  }

  /** Wherever the focus is. @param {KeyboardEvent} event */
  #step(event) {
    const step = STEP_BY_KEY[event.key];
    const view = this.#view;
    if (!step || view?.mode.name !== "review" || event.altKey || document.querySelector("dialog"))
      return;
    event.preventDefault();
    event.stopPropagation();
    const played = (this.#wanted ?? view.moveCount) + step;
    this.#seek(Math.max(0, Math.min(played, view.mode.length)));
  }

  hide() {
    this.#view = null;
    this.#isPlaying = false;
    clearTimeout(this.#timer);
    this.#panel.hide();
  }

  /** @param {View} view */
  show(view) {
    const { mode: review, moveCount } = view;
    if (review.name !== "review") return;
    this.#view = view;
    const { summary, standing, note, played, better, tempting, tip, moments, isDone } = review;
    const moment = moments.find(({ before }) => before === moveCount);
    setText(this.#summary, worded(summary));
    set(this.#summary, { "data-thinking": !isDone });
    setText(this.#standing, worded(moment?.text ?? standing));
    set(this.#standing, { "data-kind": moment?.kind });
    setWritten(this.#why, moment?.why);
    setLines(this.#moves, [
      better && moveLine(better, "better"),
      played && moveLine(played, better ? "worse" : tempting ? "better" : ""),
      tempting && moveLine(tempting, "worse"),
      ...stockStrip(review.stock),
    ]);
    setText(this.#note, tip ? worded(tip, "tip") : moment ? "" : worded(note));
    this.#list.show(review, moveCount);
    clearTimeout(this.#timer);
    this.#isPlaying &&= moveCount < review.length;
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#seek(moveCount + 1), PACE);
    setLines(
      this.#moments,
      moments.map(({ text }) => h("li", {}, worded(text))),
    );
    const isFingerAhead = this.#wanted !== null && this.#wanted !== moveCount;
    this.#graph.show(review, isFingerAhead ? null : moveCount);
    this.#panel.show(this.#actions(review, moveCount));
  }

  /** One request at a time, so that a quick scrub does not queue up every move on its way. @param {number} played */
  async #seek(played) {
    const isUnderWay = this.#wanted !== null;
    this.#wanted = played;
    if (isUnderWay) return;
    let sent = null;
    while (sent !== this.#wanted) {
      sent = this.#wanted;
      await this.#send({ op: "review-seek", played: sent });
    }
    this.#wanted = null;
  }

  /** @param {ReviewMode} review @param {number} played */
  #actions({ moments, length, canTry, isGraded, better }, played) {
    const stops = isGraded
      ? [0, ...moments.map(({ before }) => before), length]
      : [played - 1, played + 1];
    const earlier = stops.findLast((stop) => stop < played && stop >= 0);
    const later = stops.find((stop) => stop > played && stop <= length);
    const toggle = () => {
      this.#isPlaying = !this.#isPlaying;
      this.#seek(played === length ? 0 : played);
    };
    return [
      {
        label: t("review.earlier"),
        symbol: "‹",
        act: () => this.#seek(earlier ?? 0),
        disabled: earlier === undefined,
      },
      {
        label: t("review.later"),
        symbol: "›",
        act: () => this.#seek(later ?? length),
        disabled: later === undefined,
      },
      isGraded && {
        label: t("review.show"),
        act: () => this.#send({ op: "review-show" }),
        disabled: !better,
      },
      isGraded
        ? {
            label: t("review.try_here"),
            brief: t("review.try"),
            act: () => this.#send({ op: "review-try" }),
            primary: true,
            disabled: !canTry,
          }
        : { label: t(this.#isPlaying ? "coach.pause" : "coach.play"), act: toggle, primary: true },
    ];
  }
}
