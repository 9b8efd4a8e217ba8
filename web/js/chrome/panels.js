// Everything that stands beside the table. Each panel is told to show or to hide, and only draws.
/** @import { Frame, Mark, Send, View } from "../types.js" */
/** @import { PanelName } from "./showing.js" */
import { byId, set } from "../dom.js";
import { catalog } from "../embedded.js";
import { lasting } from "../words.js";
import { AwaitingPanel } from "./awaiting-panel.js";
import { CoachPanel } from "./coach-panel.js";
import { DeadEndPanel } from "./dead-end-panel.js";
import { KeepingPanel } from "./keeping-panel.js";
import { LastAnswerPanel } from "./last-answer-panel.js";
import { LessonPanel } from "./lesson-panel.js";
import { PracticePanel } from "./practice-panel.js";
import { ReviewPanel } from "./review-panel.js";
import { panelsShowing } from "./showing.js";
import { WelcomePanel } from "./welcome-panel.js";
import { WinPanel } from "./win-panel.js";

export class Panels {
  #view;
  #deadEnd;
  #keeping;
  #review;
  #practice;
  /** @type {Record<Exclude<PanelName, "coach">, { show(view: View): void, hide(): void }>} */
  #others;

  /**
   * @param {View} view @param {Send} send
   * @param {(mark: Mark | null) => void} point shows the coach's move on the table, or none
   */
  constructor(view, send, point) {
    const redraw = () => this.#draw();
    this.#view = view;
    set(byId("panels"), { "aria-label": lasting("panels") });
    // They stand in the order in which they are made.
    this.coach = new CoachPanel(send, point);
    this.#deadEnd = new DeadEndPanel(send, redraw);
    this.win = new WinPanel(send);
    this.#keeping = new KeepingPanel(send, redraw);
    this.#review = new ReviewPanel(send);
    this.#practice = new PracticePanel(send);
    this.#others = {
      deadEnd: this.#deadEnd,
      win: this.win,
      keeping: this.#keeping,
      welcome: new WelcomePanel(send),
      lesson: new LessonPanel(send),
      review: this.#review,
      practice: this.#practice,
      awaiting: new AwaitingPanel(send),
      lastAnswer: new LastAnswerPanel(send),
    };
  }

  /** All but the coach's. @param {View} view */
  show(view) {
    this.#view = view;
    this.#deadEnd.follow(view);
    this.#keeping.follow(view);
    this.#draw();
  }

  /** It points at cards, so it comes after the table has been drawn. */
  showCoach() {
    if (this.#showing().coach) this.coach.show(this.#view);
    else this.coach.hide();
  }

  /** @param {Frame | null} frame what a demonstration has put on the table */
  follow(frame) {
    this.#review.follow(frame);
    this.#practice.follow(frame);
  }

  #draw() {
    const showing = this.#showing();
    for (const [name, panel] of Object.entries(this.#others)) {
      if (showing[/** @type {PanelName} */ (name)]) panel.show(this.#view);
      else panel.hide();
    }
  }

  #showing() {
    return panelsShowing(this.#view, {
      isDeadEndHeldBack: this.#deadEnd.isHeldBack,
      hasWordOnKeeping: this.#keeping.hasWord,
      hasIntroduction: Boolean(catalog.games[this.#view.game].introduction),
    });
  }
}
