// The buttons that come and go under the columns.
/** @import { View } from "../types.js" */

import { button, byId, set } from "../dom.js";
import { cardsOf, savedOf } from "../modes.js";
import { lasting } from "../words.js";

const WAY_BACK_LASTS = 10_000;

export class Offers {
  #finish;
  #goBack;
  #review;
  #calendar;
  #timer = 0;
  #mayReview = false;
  #onFocusLost;

  /**
   * @param {Record<"finish" | "back" | "review" | "calendar", () => void>} actions
   * @param {() => void} onFocusLost called when the focused button has timed out
   */
  constructor({ finish, back, review, calendar }, onFocusLost) {
    this.#onFocusLost = onFocusLost;
    this.#finish = button(lasting("tools.finish"), finish, {
      class: "button primary floating",
      hidden: true,
    });
    this.#goBack = button(lasting("tools.back"), back, { class: "button floating", hidden: true });
    this.#review = button(lasting("review.title"), review, {
      class: "button floating quietly",
      "aria-label": lasting("review.left"),
      hidden: true,
    });
    this.#calendar = button(lasting("daily.calendar"), calendar, {
      class: "button floating",
      hidden: true,
    });
    set(byId("offers"), { "aria-label": lasting("offers") });
    byId("offers").append(this.#calendar, this.#goBack, this.#review, this.#finish);
  }

  /** @param {View} view */
  show(view) {
    const dailyStreak = savedOf(view)?.dailyStreak ?? null;
    this.#mayReview = view.wayBack === "left" && Boolean(view.settings.teaching);
    this.#review.hidden = Boolean(this.#goBack.hidden) || !this.#mayReview;
    this.#finish.hidden = !cardsOf(view)?.canFinish;
    this.#calendar.hidden = dailyStreak === null || view.state === "won";
  }

  /** @param {boolean} offered */
  offerWayBack(offered) {
    clearTimeout(this.#timer);
    const losesFocus =
      !offered && [this.#goBack, this.#review].some((each) => each === document.activeElement);
    this.#goBack.hidden = !offered;
    this.#review.hidden = !(offered && this.#mayReview);
    if (offered) this.#timer = setTimeout(() => this.offerWayBack(false), WAY_BACK_LASTS);
    else if (losesFocus) this.#onFocusLost();
  }
}
