// Everything that stands beside the table.
/** @import { Send, View } from "../types.js" */
import { byId, set } from "../dom.js";
import { lasting, t } from "../words.js";
import { DeadEndPanel } from "./dead-end-panel.js";
import { EnteredPanel } from "./entered-panel.js";
import { KeepingPanel } from "./keeping-panel.js";
import { LessonPanel } from "./lesson-panel.js";
import { ReviewPanel } from "./review-panel.js";
import { announce } from "./status.js";
import { WelcomePanel } from "./welcome-panel.js";
import { WinPanel } from "./win-panel.js";

export class Panels {
  #deadEnd;
  #others;

  /** @param {Send} send */
  constructor(send) {
    set(byId("panels"), { "aria-label": lasting("panels") });
    this.#deadEnd = new DeadEndPanel(send);
    this.win = new WinPanel(send);
    this.#others = [
      new KeepingPanel(send),
      new WelcomePanel(send),
      new LessonPanel(send),
      new ReviewPanel(send),
      new EnteredPanel(send),
      this.win,
    ];
  }

  /** @param {View} view */
  show(view) {
    if (this.#deadEnd.show(view)) announce(t("stuck.text"));
    for (const panel of this.#others) panel.show(view);
  }
}
