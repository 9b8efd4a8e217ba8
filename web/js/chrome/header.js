// The game's name, and the counters.
/** @import { View } from "../types.js" */
import { formatTime } from "../clock.js";
import { byId, fill, h, icon, set, setText, term } from "../dom.js";
import { catalog, optionOf } from "../embedded.js";
import { words } from "../words.js";

/** @param {View} view */
function subtitle(view) {
  if (view.lesson) return words.lesson;
  const origin = view.daily
    ? words.daily
    : view.deal
      ? words.deal(view.deal)
      : view.at && words.ownPosition;
  const promise = view.band
    ? words.values[view.band]
    : view.solvable && !view.daily && words.solvable;
  return [optionOf(view)?.title, promise, origin].filter(Boolean).join(" · ");
}

export class Header {
  #title = h("span");
  #subtitle = h("span", { class: "subtitle" });
  #embers = h("span", { class: "embers" });
  #counters = h("dl", { class: "counters" });
  #values = Object.fromEntries(
    Object.keys(words.counters).map((name) => [name, h("span", { "data-stat": name })]),
  );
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
  showTime = (ms) => setText(this.#values.time, formatTime(ms));

  /** @param {View} view */
  show(view) {
    const { title } = catalog.games[view.game];
    setText(this.#title, title);
    setText(this.#subtitle, subtitle(view));
    document.title = `${title} · ${words.app}`;
    const best = view.best === null ? words.none : formatTime(view.best);
    const values = { score: view.score, charges: view.charges, moves: view.moveCount, best };
    for (const [name, value] of Object.entries(values)) setText(this.#values[name], String(value));

    const absent = Object.entries(values).flatMap(([name, value]) =>
      value === null ? [name] : [],
    );
    if (view.settings.hideCounters) absent.push("score", "time", "best");
    const counters = Object.entries(words.counters).filter(([name]) => !absent.includes(name));
    if (this.#shown !== String(counters)) {
      this.#shown = String(counters);
      const items = counters.map(([name, label]) =>
        term(label, name === "charges" && this.#embers, this.#values[name]),
      );
      fill(this.#counters, ...items);
    }

    if (this.#embers.children.length !== view.fullCharges) {
      fill(this.#embers, ...Array.from({ length: view.fullCharges }, () => icon("flame", "ember")));
    }
    for (const [index, ember] of [...this.#embers.children].entries()) {
      set(ember, { "data-lit": index < (view.charges ?? 0) });
    }
  }
}
