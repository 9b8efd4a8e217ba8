// What stands in the middle of the table: progress, a failure, or the win.
/** @import { View } from "../types.js" */
import { formatTime } from "../clock.js";
import { button, byId, fill, h, term } from "../dom.js";
import { t, worded } from "../words.js";

/** @param {View} view */
function remarkOn({ isPractice, assisted, isBestTime, deal }) {
  if (isPractice) return t("win.practice");
  return deal !== null && (assisted ? t("win.assisted") : isBestTime && t("win.best"));
}

export class Overlay {
  #element = byId("overlay");
  #progress = h("progress", { max: 1, "aria-labelledby": "waiting-for" });
  #showing = "";

  hide() {
    this.#show("", () => []);
  }

  /** @param {number} share @param {boolean} slim whether cards are on the table and in play */
  loading(share, slim) {
    const label = share < 1 ? t("loading.fetching") : t("loading.starting");
    this.#show(`${slim ? "slim" : "waiting"} ${label}`, () => [
      h("p", { id: "waiting-for" }, label),
      this.#progress,
    ]);
    this.#progress.value = share * 0.9; // starting Python is the last tenth
  }

  /** @param {NonNullable<View["dealing"]>} dealing @param {() => void} stop */
  dealing({ share, daily }, stop) {
    const label = daily ? t("dealing.daily") : t("dealing.solvable");
    this.#show(`dealing ${label}`, () => [
      h("p", { id: "waiting-for" }, label),
      this.#progress,
      button(t("dealing.stop"), stop),
    ]);
    this.#progress.value = share;
  }

  /** @param {string} cause @param {() => void} retry */
  failure(cause, retry) {
    this.#show("failure", () => [
      h("h2", {}, t("loading.failed")),
      h("p", { role: "alert" }, cause),
      button(t("loading.retry"), retry, { class: "button primary" }),
    ]);
  }

  /** @param {View} view @param {number} delay @param {{ again: () => void, share: () => void, calendar: () => void, review: () => void }} actions */
  win(view, delay, { again, share, calendar, review }) {
    const scores = view.counters.filter(({ hideable }) => hideable);
    const facts = [
      term(t("counter.time"), formatTime(view.ms)),
      term(t("counter.moves"), String(view.moveCount)),
      ...scores.map(({ label, value }) => term(worded(label), String(value))),
    ];
    const remark = remarkOn(view);
    this.#show(`win ${view.at}`, () => {
      this.#element.style.setProperty("--delay", `${delay}ms`);
      return [
        h("h2", {}, t("win.title")),
        h("dl", { class: "facts" }, ...facts),
        remark && h("p", { class: "remark" }, remark),
        view.dailyStreak !== null && h("p", {}, t("daily.streak", { count: view.dailyStreak })),
        h(
          "div",
          { class: "row" },
          button(t("win.again"), again, { class: "button primary" }),
          view.canUndo && button(t("review.title"), review),
          button(t("win.share"), share),
          view.daily && button(t("daily.calendar"), calendar),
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
