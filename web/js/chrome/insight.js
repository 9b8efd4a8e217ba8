// What the end of a game says of the player's progress.
/** @import { Send, View } from "../types.js" */
import { openProgress } from "../dialogs/progress.js";
import { button, h, setText } from "../dom.js";
import { insightOf } from "../modes.js";
import { lasting, worded } from "../words.js";

export class Insight {
  #focus = h("p", { class: "on-focus" });
  #open = () => {};
  #news = button(lasting("progress.news"), () => this.#open(), { class: "lead" });
  elements = [this.#focus, this.#news];

  /** @param {View} view @param {Send} send */
  show(view, send) {
    const insight = insightOf(view);
    this.#open = () => openProgress(view, send);
    setText(this.#focus, worded(insight?.focus));
    this.#news.hidden = !insight?.hasProgressNews;
  }
}
