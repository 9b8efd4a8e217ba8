// The steps of a game from elsewhere, numbered, to be made in the other app.
/** @import { StepsView, StepView } from "../types.js" */
import { fill, h, set } from "../dom.js";
import { lasting, t, worded } from "../words.js";
import { written } from "../written.js";

/** @type {Record<string, number>} */
const STEP_BY_KEY = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Its length is told only of a whole win. @param {StepsView} view */
export const stepsStanding = ({ steps, done, endsInWin }) =>
  endsInWin ? t("steps.standing", { number: done + 1, count: steps.length }) : "";

/** @param {StepView} step */
const item = ({ text, where }) =>
  h(
    "li",
    {},
    h("span", {}, ...written(text)),
    where && h("span", { class: "note", "aria-hidden": "true" }, worded(where)),
  );

export class StepList {
  element = h("ol", {
    class: "step-list",
    hidden: true,
    tabindex: 0,
    "aria-label": lasting("steps.title"),
  });
  #listed = "";
  /** The step that the table is at, or on its way to. */
  #done = 0;
  #seek;

  /** @param {(done: number) => void} seek */
  constructor(seek) {
    this.#seek = (/** @type {number} */ done) => {
      this.#done = Math.max(0, Math.min(done, this.element.children.length));
      seek(this.#done);
    };
    this.element.addEventListener("click", ({ target }) => {
      const chosen = target instanceof Element && target.closest("li");
      if (chosen) this.#seek([...this.element.children].indexOf(chosen));
    });
    addEventListener("keydown", (event) => this.#step(event), true);
    addEventListener("resize", () => this.scrollToNext());
  }

  get previous() {
    const act = () => this.#seek(this.#done - 1);
    return { label: t("steps.previous"), symbol: "‹", act, disabled: this.#done === 0 };
  }

  /** Unless the focus is among the cards, or on a list of its own. @param {KeyboardEvent} event */
  #step(event) {
    const { key, target, altKey } = event;
    const isElsewhere =
      document.querySelector("dialog") ||
      (target instanceof Element && target.closest("#table, select"));
    if (!STEP_BY_KEY[key] || this.element.hidden || isElsewhere || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#seek(this.#done + STEP_BY_KEY[key]);
  }

  /** @param {StepsView | null} view */
  show(view) {
    const { element } = this;
    element.hidden = !view?.steps.length;
    if (!view) return;
    const listed = t("steps.title") + JSON.stringify(view.steps);
    if (listed !== this.#listed) fill(element, ...view.steps.map(item));
    this.#listed = listed;
    this.#done = view.done;
    [...element.children].forEach((step, index) => {
      set(step, { "aria-current": index === view.done && "step", "data-done": index < view.done });
    });
  }

  /** The next step is in full view, with as much of the one before as there is room for. */
  scrollToNext() {
    const { element } = this;
    const [last, next] = [this.#done - 1, this.#done].map(
      (index) => /** @type {HTMLElement | undefined} */ (element.children[index]),
    );
    element.style.minHeight = `${next?.offsetHeight ?? 0}px`;
    const least = next ? next.offsetTop + next.offsetHeight - element.clientHeight : 0;
    element.scrollTop = Math.max(last?.offsetTop ?? 0, least);
  }
}
