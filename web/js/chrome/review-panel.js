// The review of a game.
/** @import { Command, Frame, Overview, ReviewMode, Send, View } from "../types.js" */
import { button, h, set, setText } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { setWritten } from "../written.js";
import { Graph } from "./graph.js";
import { MoveList } from "./move-list.js";
import { Panel } from "./panel.js";
import { moveLine, setLines, stockStrips } from "./shown-move.js";

const PACE = 600; // milliseconds between the moves of a game that is watched
/** @type {Record<string, number>} */
const STEP_BY_KEY = { ArrowLeft: -1, ArrowRight: 1 };

export class ReviewPanel {
  #summary = h("p", { class: "answer", "aria-live": "polite" });
  #standing = h("p", { class: "standing-now" });
  #why = h("p", { class: "why" });
  #moves = h("div", { class: "moves" });
  #stock = h("div", { "aria-live": "off" });
  #tip = h("p", { class: "tip" });
  #note = h("p", { class: "note" });
  #lines = h("div", { class: "lines" });
  #earlier = this.#arrow("‹", "earlier");
  #later = this.#arrow("›", "later");
  #moments = h("ol", { class: "quiet", "aria-label": lasting("review.moments") });
  #graph = new Graph((played) => this.#seek(played));
  #list = new MoveList((played) => this.#seek(played));
  /** @type {View | null} */
  #view = null;
  /** @type {Frame | null} */
  #frame = null;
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
    const page = [this.#standing, this.#why, this.#moves, this.#stock, this.#tip, this.#note];
    const here = h("div", { class: "here", "aria-live": "polite" }, this.#lines, ...page);
    this.#panel = new Panel(
      "review",
      { label: lasting("review.close"), act: close },
      this.#summary,
      this.#moments,
    );
    const scrubber = h(
      "div",
      { class: "scrubber" },
      this.#earlier,
      this.#graph.element,
      this.#later,
    );
    this.#panel.text.after(here, scrubber, this.#list.element);
    this.#holdStillUnder(this.#graph.element);
    set(this.#panel.text, { "aria-live": null });
    addEventListener("keydown", (event) => this.#step(event), true);
  }

  /** @param {string} symbol @param {"earlier" | "later"} way */
  #arrow(symbol, way) {
    const go = () => {
      const stop = this.#stops()[way];
      if (stop !== undefined) this.#seek(stop);
    };
    return button(symbol, go, { "aria-label": lasting(`review.${way}`) });
  }

  /**
   * Pages differ in height. While a finger scrubs, the panel keeps its size and shows only their
   * headings, so that neither the graph nor the cards jump.
   * @param {HTMLElement} graph
   */
  #holdStillUnder(graph) {
    const { element } = this.#panel;
    graph.addEventListener("pointerdown", () => {
      element.style.setProperty("--held-height", `${element.getBoundingClientRect().height}px`);
      set(element, { "data-scrubbing": true });
    });
    for (const end of ["pointerup", "pointercancel", "blur"])
      addEventListener(end, () => set(element, { "data-scrubbing": false }));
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
    const { summary, overview, moments, isDone, isGraded } = review;
    set(this.#panel.element, { "data-page": overview ? "overview" : isGraded ? "move" : "watch" });
    setText(this.#summary, worded(summary));
    set(this.#summary, { "data-thinking": !isDone });
    setLines(this.#lines, overview?.lines.map((line) => h("p", {}, worded(line))) ?? []);
    this.#showPage(overview ? null : review, moveCount);
    const stops = this.#stops();
    for (const [arrow, stop] of /** @type {const} */ ([
      [this.#earlier, stops.earlier],
      [this.#later, stops.later],
    ])) {
      const isSpent = stop === undefined;
      set(arrow, { class: `button${isSpent ? " spent" : ""}`, "aria-disabled": isSpent && "true" });
    }
    this.#list.show(review, moveCount);
    clearTimeout(this.#timer);
    this.#isPlaying &&= !isGraded && moveCount < review.length;
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#seek(moveCount + 1), PACE);
    setLines(
      this.#moments,
      moments.filter(({ isStop }) => isStop).map(({ text }) => h("li", {}, worded(text))),
    );
    const isFingerAhead = this.#wanted !== null && this.#wanted !== moveCount;
    this.#graph.show(review, isFingerAhead ? null : moveCount);
    this.#panel.show(overview ? this.#ofOverview(overview) : this.#ofPage(review, moveCount));
  }

  /** The stock's strip follows a demonstration. @param {Frame | null} frame */
  follow(frame) {
    this.#frame = frame;
    if (this.#view) this.show(this.#view);
  }

  /** @param {ReviewMode | null} review null empties the page @param {number} moveCount */
  #showPage(review, moveCount) {
    const { standing, why, note, played, better, tempting, tip, stock = [] } = review ?? {};
    const moment = review?.moments.find(({ before }) => before === moveCount);
    setText(this.#standing, worded(moment?.text ?? standing));
    set(this.#standing, { "data-kind": moment?.kind });
    setWritten(this.#why, why);
    setLines(this.#moves, [
      !!played && moveLine(played, tempting ? "better" : better || tip ? "worse" : ""),
      !!better && moveLine(better, "better"),
      !!tempting && moveLine(tempting, "worse"),
    ]);
    setLines(this.#stock, [stockStrips(this.#frame?.stock ?? stock)]);
    const link = this.#view?.settings.teaching && review?.lesson;
    const lesson = link ? [" ", h("a", { href: link }, t("learn.open"))] : [];
    const label = h("b", {}, `${t("review.rule")} `);
    setLines(this.#tip, [!!tip && h("span", {}, label, worded(tip), ...lesson)]);
    setText(this.#note, worded(note));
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

  /** Where the arrows lead. From the overview, the next moment is the first. */
  #stops() {
    const { mode: review, moveCount: played = 0 } = this.#view ?? {};
    if (review?.name !== "review") return {};
    const { moments, length, isGraded, overview } = review;
    const marked = moments.filter(({ isStop }) => isStop).map(({ before }) => before);
    const stops = isGraded ? [0, ...marked, length] : [played - 1, played + 1];
    return {
      earlier: stops.findLast((stop) => stop < played && stop >= 0),
      later: overview ? marked[0] : stops.find((stop) => stop > played && stop <= length),
    };
  }

  /** @param {Command} command */
  #run = (command) => () => this.#send(command);

  /** What went wrong comes first, since that is what there is to learn. @param {Overview} overview */
  #ofOverview({ wayBack, canWatchCoach, firstStop }) {
    const actions = [
      // It holds its place until the coach has played, so that no button moves under a finger.
      canWatchCoach !== null && {
        label: t("review.watch_coach"),
        act: this.#run({ op: "review-coach" }),
        disabled: !canWatchCoach,
      },
      !!wayBack && { label: worded(wayBack), act: this.#run({ op: "review-win" }) },
      firstStop !== null && { label: t("review.findings"), act: () => this.#seek(firstStop) },
    ].filter((action) => !!action);
    return actions.map((action) => ({ ...action, primary: action === actions.at(-1) }));
  }

  /** @param {ReviewMode} review @param {number} played */
  #ofPage({ length, canTry, isGraded, isCoachsGame, better }, played) {
    const overview = { label: t("review.overview"), act: this.#run({ op: "review-overview" }) };
    const toggle = () => {
      this.#isPlaying = !this.#isPlaying;
      this.#seek(played === length ? 0 : played);
    };
    if (!isGraded)
      return [
        isCoachsGame && overview,
        { label: t(this.#isPlaying ? "coach.pause" : "coach.play"), act: toggle, primary: true },
      ];
    return [
      overview,
      {
        label: t("review.show"),
        act: this.#run({ op: "review-show" }),
        // After the last move there is only a way on, and no two lines to compare.
        disabled: !better || played === length,
      },
      {
        label: t("review.try_here"),
        brief: t("review.try"),
        act: this.#run({ op: "review-try" }),
        primary: true,
        disabled: !canTry,
      },
    ];
  }
}
