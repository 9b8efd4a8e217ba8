// A streak beside the waste. It swells and warms as it grows.
/** @import { StreakView } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { h, position, set, setText } from "../dom.js";
import { t, worded } from "../words.js";
import { pulse } from "./motion.js";

const HOTTEST = 10; // cards

export class Gauge {
  #label = h("span");
  #count = h("b", { "data-stat": "streak" });
  #worth = h("span", { class: "worth" });
  // A screen reader hears the streak with each card.
  element = h(
    "div",
    { class: "gauge", "aria-hidden": "true" },
    this.#label,
    this.#count,
    this.#worth,
  );

  /** @param {Layout} layout @param {StreakView | null} streak */
  show({ gauge }, streak) {
    set(this.element, { hidden: !gauge || !streak });
    if (!gauge || !streak) return;
    const { label, count, nextWorth } = streak;
    position(this.element, gauge);
    if (count > Number(this.#count.textContent)) pulse(this.#count);
    this.element.style.setProperty("--heat", String(Math.min(1, count / HOTTEST)));
    this.element.style.setProperty("--size", `${gauge.height}px`);
    setText(this.#label, worded(label));
    setText(this.#count, String(count));
    setText(this.#worth, t("table.next_worth", { points: nextWorth }));
  }
}
