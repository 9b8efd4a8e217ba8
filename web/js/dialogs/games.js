// Choosing what to play.
/** @import { Command, Send, View } from "../types.js" */

import { wordDay } from "../dates.js";
import { button, h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { isoDate } from "../iso-date.js";
import { savedOf } from "../modes.js";
import { t, worded } from "../words.js";
import { openCalendar } from "./calendar.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { openEntry } from "./entry.js";
import { gameList } from "./game-list.js";
import { openHistory } from "./history.js";
import { openShare } from "./share.js";
import { openStatistics } from "./statistics.js";

/** @param {View} view @param {Send} send */
export function openGames(view, send) {
  /** @param {() => unknown} action */
  const leaving = (action) => () => {
    dialog.close();
    action();
  };
  const run = (/** @type {Command} */ command) => leaving(() => send(command));

  const number = h("input", {
    id: "deal-number",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 20,
    placeholder: view.deal,
  });
  const feedback = feedbackLine();
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    closeUnlessRefused(await send({ op: "numbered", number: number.value }), dialog, feedback);
  };

  const promise = t("daily.facts", {
    variant: catalog.variants[catalog.games[view.game].bareView.variant].title,
  });
  const facts = h("p", { class: "note" }, promise);
  send({ op: "calendar", game: view.game }).then(({ calendar }) => {
    if (calendar) setText(facts, `${promise} ${t("daily.streak", { count: calendar.streak })}`);
  });

  const dialog = openDialog(
    t("games.title"),
    gameList(view, send, run),
    h("h3", {}, worded(catalog.games[view.game].title)),
    h(
      "div",
      { class: "daily" },
      h("b", {}, t("daily.today", { date: wordDay(isoDate(), "long") })),
      facts,
      h(
        "div",
        { class: "grid" },
        button(
          t("games.daily"),
          leaving(() => send({ op: "daily", date: isoDate() })),
          { class: "button primary" },
        ),
        button(
          t("daily.calendar"),
          leaving(() => openCalendar(view.game, send)),
        ),
      ),
    ),
    h(
      "div",
      { class: "grid" },
      button(
        t("games.history"),
        leaving(() => openHistory(send)),
      ),
      button(t("games.restart"), run({ op: "restart" })),
      button(
        t("games.statistics"),
        leaving(() => openStatistics(view, send)),
      ),
      button(
        t("games.share"),
        leaving(() => openShare(send)),
      ),
      button(
        t("entry.title"),
        leaving(() => openEntry(send)),
        { class: "button wide" },
      ),
      savedOf(view)?.hasEarlierAttempt &&
        view.wayBack !== "attempt" &&
        button(t("games.unrestart"), run({ op: "unrestart" }), { class: "button wide" }),
      view.wayBack && button(t("tools.back"), run({ op: "back" }), { class: "button wide" }),
    ),
    h(
      "form",
      { class: "field", onsubmit },
      h("label", { for: number.id }, t("games.number")),
      number,
      h("button", { class: "button" }, t("games.play")),
    ),
    feedback,
  );
}
