// The coach's answer, and playing its win out.
/** @import { CoachView, Mark, Send } from "../types.js" */
import { fill, h, set, setText } from "../dom.js";
import { cardIndex } from "../table/card.js";
import { t, worded } from "../words.js";
import { Panel } from "./panel.js";

const PACE = 420; // milliseconds between the moves of a win that is played out

export class CoachPanel {
  #answer = h("p", { class: "answer" });
  #detail = h("p");
  #choices = h("div", { class: "choices" });
  #note = h("p", { class: "note" });
  /** @type {CoachView | null | undefined} */
  #view = null;
  /** @type {"off" | "playing" | "paused"} */
  #playback = "off";
  #showsMoves = false;
  #isPointing = false;
  #timer = 0;
  #panel;
  #send;
  #point;

  /** @param {Send} send @param {(mark: Mark | null) => void} point shows a move on the table, or none */
  constructor(send, point) {
    this.#send = send;
    this.#point = point;
    this.#panel = new Panel(
      t("coach.close"),
      () => send({ op: "coach-close" }),
      this.#answer,
      this.#detail,
      this.#choices,
      this.#note,
    );
  }

  /** The table is about to change, so the answer no longer holds. @param {boolean} byPlayer */
  withdraw(byPlayer) {
    clearTimeout(this.#timer);
    set(this.#answer, { "data-verdict": null });
    if (byPlayer && this.#playback === "playing") this.#playback = "paused";
  }

  /** @param {CoachView | null | undefined} view */
  show(view) {
    clearTimeout(this.#timer);
    this.#view = view;
    if (this.#isPointing) this.#point(null);
    this.#isPointing = false;
    set(this.#answer, {
      "data-verdict": view?.verdict,
      "data-thinking": view?.thinking && !view.verdict,
    });
    if (!view) {
      [this.#playback, this.#showsMoves] = ["off", false];
      return this.#panel.hide();
    }
    const { next } = view;
    const playing = this.#playback === "playing";
    setText(this.#answer, worded(view.answer));
    setText(this.#detail, worded(next && this.#showsMoves && !playing ? next.text : view.detail));
    setText(this.#note, view.canGoBack ? "" : worded(view.note));
    const choices = view.choices.map(({ mark: { card }, text }) =>
      h(
        "p",
        {},
        card && h("span", { class: "chip" }, cardIndex(card)),
        h("span", {}, worded(text)),
      ),
    );
    if (choices.length || this.#choices.children.length) fill(this.#choices, ...choices);
    this.#panel.show(this.#actions(view));
    if (next && playing) this.#timer = setTimeout(this.#step, PACE);
    else if (next && this.#showsMoves) {
      this.#isPointing = true;
      this.#point(next.mark);
    }
  }

  #step = () => this.#send({ op: "coach-step" });

  /** @param {"off" | "playing" | "paused"} playback @param {boolean} showsMoves */
  #switchTo = (playback, showsMoves) => () => {
    [this.#playback, this.#showsMoves] = [playback, showsMoves];
    this.show(this.#view);
  };

  /** @param {CoachView} view */
  #actions({ next, canSearchLonger, canLookBack, canGoBack }) {
    if (!next) {
      return [
        canGoBack && {
          label: t("coach.go_back"),
          act: () => this.#send({ op: "coach-back" }),
          primary: true,
        },
        canLookBack && {
          label: t("coach.look_back"),
          act: () => this.#send({ op: "coach" }),
          primary: true,
        },
        canSearchLonger && {
          label: t("coach.longer"),
          act: () => this.#send({ op: "coach", longer: true }),
        },
      ];
    }
    const stop = { label: t("coach.stop"), act: this.#switchTo("off", false) };
    if (this.#playback === "playing")
      return [
        { label: t("coach.pause"), act: this.#switchTo("paused", true), primary: true },
        stop,
      ];
    return [
      { label: t("coach.play"), act: this.#switchTo("playing", true) },
      this.#showsMoves
        ? { label: t("coach.step"), act: this.#step, primary: true }
        : { label: t("coach.show"), act: this.#switchTo("off", true), primary: true },
      this.#playback === "paused" && stop,
    ];
  }
}
