// The review of a game.
/** @import { ReviewMode, Send, View } from "../types.js" */
import { h, set, setText } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { Graph } from "./graph.js";
import { Panel } from "./panel.js";
import { moveLine, setLines } from "./shown-move.js";

export class ReviewPanel {
  #summary = h("p", { class: "answer", "aria-live": "polite" });
  #standing = h("p", { class: "standing-now" });
  #moves = h("div", { class: "moves" });
  #note = h("p", { class: "note" });
  #moments = h("ol", { class: "quiet", "aria-label": lasting("review.moments") });
  #graph = new Graph((played) => this.#seek(played));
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
      this.#moves,
      this.#note,
    );
    this.#panel = new Panel(
      "review",
      { label: lasting("review.close"), act: close },
      this.#summary,
      this.#moments,
    );
    this.#panel.text.after(h("div", { class: "body" }, this.#graph.element, here));
    set(this.#panel.text, { "aria-live": null });
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ mode: review, moveCount }) {
    if (review.name !== "review") return;
    const { summary, standing, note, played, better, moments, isDone } = review;
    const moment = moments.find(({ before }) => before === moveCount);
    setText(this.#summary, worded(summary));
    set(this.#summary, { "data-thinking": !isDone });
    setText(this.#standing, worded(moment?.text ?? standing));
    set(this.#standing, { "data-kind": moment?.kind });
    setLines(
      this.#moves,
      [
        played && moveLine(played, better ? "worse" : ""),
        better && moveLine(better, "better"),
      ].filter((line) => !!line),
    );
    setText(this.#note, better ? "" : worded(note));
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
  #actions({ moments, length, canTry }, played) {
    const stops = [0, ...moments.map(({ before }) => before), length];
    const earlier = stops.findLast((stop) => stop < played);
    const later = stops.find((stop) => stop > played);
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
      {
        label: t("review.try"),
        act: () => this.#send({ op: "review-try" }),
        primary: true,
        disabled: !canTry,
      },
    ];
  }
}
