// The buttons that are always at hand, and those that come and go over the table.
/** @import { View } from "../types.js" */
import { button, byId, h, icon, set } from "../dom.js";
import { t, worded } from "../words.js";

/** @typedef {"games" | "new" | "undo" | "redo" | "hint" | "advise" | "coach" | "settings" | "help"} Tool */

const MENU = ["games", "new", "settings", "help"]; // the others are for play
const OFFER_LASTS = 10_000;

export class Toolbar {
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};
  #finish;
  #goBack;
  #calendar;
  #timer = 0;
  #onFocusLost;

  /**
   * @param {Record<Tool | "finish" | "back" | "calendar", () => void>} actions
   * @param {() => void} onFocusLost called when the focused button can no longer be used
   */
  constructor({ finish, back, calendar, ...tools }, onFocusLost) {
    this.#onFocusLost = onFocusLost;
    for (const [tool, onclick] of Object.entries(tools)) {
      const [name, brief] = [worded(`tools.${tool}`), worded(`tools.${tool}`, "brief")];
      const labels = [h("span", { class: "brief" }, brief), h("span", { class: "full" }, name)];
      this.#buttons[tool] = h(
        "button",
        { type: "button", "data-tool": tool, "aria-label": name, onclick },
        icon(tool),
        ...labels,
      );
    }
    set(byId("tools"), { "aria-label": t("tools") });
    set(byId("menu"), { "aria-label": t("tools.menu") });
    for (const [tool, control] of Object.entries(this.#buttons))
      byId(MENU.includes(tool) ? "menu" : "tools").append(control);
    this.#finish = button(t("tools.finish"), finish, {
      class: "button primary floating",
      hidden: true,
    });
    this.#goBack = button(t("tools.back"), back, { class: "button floating", hidden: true });
    this.#calendar = button(t("daily.calendar"), calendar, {
      class: "button floating",
      hidden: true,
    });
    byId("toasts").append(this.#calendar, this.#goBack, this.#finish);
  }

  /** @param {View} view */
  show(view) {
    this.#update(this.#buttons.undo, { disabled: !view.canUndo });
    this.#update(this.#buttons.redo, { disabled: !view.canRedo });
    this.#update(this.#finish, { hidden: !view.canFinish });
    this.#update(this.#calendar, { hidden: view.dailyStreak === null || view.state === "won" });
  }

  /** @param {boolean} offered */
  offerWayBack(offered) {
    clearTimeout(this.#timer);
    this.#update(this.#goBack, { hidden: !offered });
    if (offered) this.#timer = setTimeout(() => this.offerWayBack(false), OFFER_LASTS);
  }

  /** @param {HTMLButtonElement} control @param {{ disabled?: boolean, hidden?: boolean }} state */
  #update(control, state) {
    const loses = document.activeElement === control && (state.disabled || state.hidden);
    set(control, state);
    if (loses) this.#onFocusLost();
  }
}
