// The buttons that come and go under the columns.
/** @import { View } from "../types.js" */

import { button, byId, set } from "../dom.js";
import { cardsOf, savedOf } from "../modes.js";
import { lasting } from "../words.js";

const WAY_BACK_LASTS = 10_000;

export class Offers {
  #finish;
  #goBack;
  #calendar;
  #timer = 0;
  #onFocusLost;

  /**
   * @param {Record<"finish" | "back" | "calendar", () => void>} actions
   * @param {() => void} onFocusLost called when the focused button has timed out
   */
  constructor({ finish, back, calendar }, onFocusLost) {
    this.#onFocusLost = onFocusLost;
    this.#finish = button(lasting("tools.finish"), finish, {
      class: "button primary floating",
      hidden: true,
    });
    this.#goBack = button(lasting("tools.back"), back, { class: "button floating", hidden: true });
    this.#calendar = button(lasting("daily.calendar"), calendar, {
      class: "button floating",
      hidden: true,
    });
    set(byId("offers"), { "aria-label": lasting("offers") });
    byId("offers").append(this.#calendar, this.#goBack, this.#finish);
  }

  /** @param {View} view */
  show(view) {
    const dailyStreak = savedOf(view)?.dailyStreak ?? null;
    this.#finish.hidden = !cardsOf(view)?.canFinish;
    this.#calendar.hidden = dailyStreak === null || view.state === "won";
  }

  /** @param {boolean} offered */
  offerWayBack(offered) {
    clearTimeout(this.#timer);
    const losesFocus = !offered && document.activeElement === this.#goBack;
    this.#goBack.hidden = !offered;
    if (offered) this.#timer = setTimeout(() => this.offerWayBack(false), WAY_BACK_LASTS);
    else if (losesFocus) this.#onFocusLost();
  }
}
