// What the answer to a game from elsewhere assumes: the goal, the rules and the stock's order.
/** @import { Send, StepsView } from "../types.js" */
import { button, fill, h, set, setText } from "../dom.js";
import { openRules } from "../entry/rules.js";
import { t, worded } from "../words.js";

export class Assumptions {
  /** @type {HTMLSelectElement} */
  #goal = h("select", {
    onchange: () => this.#send({ op: "coach-goal", goal: this.#goal.value }),
  });
  #rules = button("", () => openRules(this.#send, this.#variant), { class: "" });
  #stockOrder = button("", () => this.#reverseStock(), { class: "" });
  element = h("div", { class: "assumed" }, this.#goal, this.#rules, this.#stockOrder);
  #variant = "";
  #listed = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {StepsView | null} view @param {string} variant */
  show(view, variant) {
    this.#variant = variant;
    set(this.element, { hidden: !view });
    if (!view) return;
    const { goals, rules, stockOrder } = view;
    set(this.#goal, { hidden: !goals.length, "aria-label": t("goal.title") });
    // An open list must not be drawn anew while the coach thinks.
    const listed = t("goal.title") + JSON.stringify(goals);
    if (listed !== this.#listed) {
      const options = goals.map(({ goal, label, isChosen }) =>
        h("option", { value: goal, selected: isChosen }, worded(label)),
      );
      fill(this.#goal, ...options);
    }
    this.#listed = listed;
    set(this.#rules, { hidden: !rules });
    setText(this.#rules, worded(rules));
    set(this.#stockOrder, { hidden: !stockOrder });
    setText(this.#stockOrder, worded(stockOrder));
  }

  async #reverseStock() {
    const { link } = await this.#send({ op: "entry-reverse" });
    if (link) location.assign(link);
  }
}
