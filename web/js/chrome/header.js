// The game's name, and the counters.
/** @import { CounterView, View } from "../types.js" */

import { formatTime } from "../clock.js";
import { wordDay } from "../dates.js";
import { byId, fill, h, icon, setText, term } from "../dom.js";
import { build, catalog } from "../embedded.js";
import { isEntered, isPractice, savedOf } from "../modes.js";
import { t, worded } from "../words.js";

/** @param {View} view */
function origin(view) {
  const daily = savedOf(view)?.daily;
  if (daily) return t("header.daily", { date: wordDay(daily, "short") });
  return view.deal ? t("header.deal", { number: view.deal }) : view.at && t("header.own_position");
}

/** What is known of the deal. @param {View} view */
function promise(view) {
  const saved = savedOf(view);
  if (isPractice(view)) return t("header.practice");
  if (saved?.band) return worded(`value.${saved.band}`);
  return saved?.solvable && !saved.daily && t("header.solvable");
}

/** @param {View} view */
function subtitle(view) {
  const options = worded(catalog.variants[view.variant].options);
  if (view.mode.name === "lesson") return [t("header.lesson")];
  if (view.mode.name === "exercise") return [options, t("header.lesson")].filter(Boolean);
  if (view.mode.name === "puzzle") return [options, t("puzzle.one")].filter(Boolean);
  if (view.mode.name === "review") return [t("header.review"), origin(view)];
  return [options, promise(view), origin(view)].filter(Boolean);
}

/** @param {string} name @param {boolean} hideable @returns {CounterView} */
const common = (name, hideable) => ({
  name,
  label: `counter.${name}`,
  hideable,
  value: 0,
  icon: "",
  most: 0,
});

const MOVES = common("moves", false);
const TIMES = [common("time", true), common("best", true)];

export class Header {
  #title = h("span");
  #subtitle = h("span", { class: "subtitle" });
  #counters = h("dl", { class: "counters" });
  /** @type {Record<string, HTMLElement>} */
  #values = {};
  #shown = "";

  /** @param {() => void} openGames */
  constructor(openGames) {
    const name = h("span", { class: "title" }, this.#title, icon("down"));
    const menu = h(
      "button",
      { type: "button", "aria-haspopup": "dialog", onclick: openGames },
      name,
      this.#subtitle,
    );
    fill(byId("header"), h("h1", {}, menu), this.#counters);
  }

  /** @param {number} ms */
  showTime = (ms) => setText(this.#value("time"), formatTime(ms));

  /** @param {View} view */
  show(view) {
    const { title } = catalog.games[view.game];
    setText(this.#title, worded(title));
    const parts = subtitle(view).map(
      (part, index, { length }) => `${part}${index < length - 1 ? "\u00a0· " : ""}`,
    );
    if (parts.join("") !== this.#subtitle.textContent)
      fill(this.#subtitle, ...parts.map((part) => h("span", {}, part)));
    document.title = build.isSolver ? t("solver.title") : t("header.window", { game: title });
    this.#arrange(
      [...view.counters, MOVES, ...(isEntered(view) ? [] : TIMES)].filter(
        ({ hideable }) => !(hideable && view.settings.hideCounters),
      ),
    );
    setText(this.#value("moves"), String(view.moveCount));
    setText(this.#value("best"), view.best === null ? t("none") : formatTime(view.best));
    for (const { name, value } of view.counters) {
      setText(this.#value(name), String(value));
    }
  }

  /** @param {string} name */
  #value(name) {
    this.#values[name] ??= h("span", { "data-stat": name });
    return this.#values[name];
  }

  /** @param {CounterView[]} counters */
  #arrange(counters) {
    const shape = counters.map(({ label }) => worded(label)).join();
    if (shape === this.#shown) return;
    this.#shown = shape;
    const items = counters.map(({ name, label }) => term(worded(label), this.#value(name)));
    fill(this.#counters, ...items);
  }
}
