// What stands in the middle of the table: progress, a failure, or the win.
/** @import { View } from "../types.js" */
import { formatTime } from "../clock.js";
import { button, byId, fill, h, term } from "../dom.js";
import { words } from "../words.js";

export class Overlay {
  #element = byId("overlay");
  #progress = h("progress", { max: 1, "aria-labelledby": "waiting-for" });
  #showing = "";

  hide() {
    this.#show("", () => []);
  }

  /** @param {number} share @param {boolean} slim whether cards are on the table and in play */
  loading(share, slim) {
    const label = share < 1 ? words.loading.fetching : words.loading.starting;
    this.#show(`${slim ? "slim" : "waiting"} ${label}`, () => [
      h("p", { id: "waiting-for" }, label),
      this.#progress,
    ]);
    this.#progress.value = share * 0.9; // starting Python is the last tenth
  }

  /** @param {NonNullable<View["dealing"]>} dealing @param {() => void} stop */
  dealing({ share, daily }, stop) {
    const label = daily ? words.dealing.daily : words.dealing.solvable;
    this.#show(`dealing ${label}`, () => [
      h("p", { id: "waiting-for" }, label),
      this.#progress,
      button(words.dealing.stop, stop),
    ]);
    this.#progress.value = share;
  }

  /** @param {string} cause @param {() => void} retry */
  failure(cause, retry) {
    this.#show("failure", () => [
      h("h2", {}, words.loading.failed),
      h("p", { role: "alert" }, cause),
      button(words.loading.retry, retry, { class: "button primary" }),
    ]);
  }

  /** @param {View} view @param {number} delay @param {{ again: () => void, share: () => void }} actions */
  win(view, delay, { again, share }) {
    const { score, moves, time } = words.counters;
    const facts = [
      [time, formatTime(view.ms)],
      [moves, view.moveCount],
      [score, view.score],
    ];
    const remark = view.assisted ? words.win.assisted : view.ms === view.best && words.win.best;
    this.#show(`win ${view.at}`, () => {
      this.#element.style.setProperty("--delay", `${delay}ms`);
      return [
        h("h2", {}, words.win.title),
        h(
          "dl",
          { class: "facts" },
          ...facts.map(([name, value]) => value !== null && term(String(name), String(value))),
        ),
        remark && h("p", { class: "remark" }, remark),
        h(
          "div",
          { class: "row" },
          button(words.win.again, again, { class: "button primary" }),
          button(words.win.share, share),
        ),
      ];
    });
  }

  /** @param {string} key its first word is the style @param {() => import("../dom.js").Child[]} content */
  #show(key, content) {
    if (key === this.#showing) return;
    this.#showing = key;
    fill(this.#element, key && h("div", { class: `sheet ${key.split(" ")[0]}` }, ...content()));
  }
}
