// Home: the games, today's deal, and every other place, all in sight at once.
/** @import { Command, Send, View } from "../types.js" */

import { wordDay } from "../dates.js";
import { button, h, icon, set, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { openEntry } from "../entry/entry.js";
import { isoDate } from "../iso-date.js";
import { savedOf } from "../modes.js";
import { t, worded } from "../words.js";
import { openCalendar } from "./calendar.js";
import { choicesFor } from "./choices.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { gameList } from "./game-list.js";
import { openHistory } from "./history.js";
import { openLearn } from "./learn.js";
import { openProgress } from "./progress.js";
import { openShare } from "./share.js";
import { openStatistics } from "./statistics.js";

/** @typedef {(action: () => unknown) => () => void} Leaving closes the dialog, and then acts */

/** @param {View} view @param {Send} send @param {Leaving} leaving */
function daily({ game }, send, leaving) {
  const onclick = leaving(() => send({ op: "daily", date: isoDate() }));
  const play = button(t("games.daily"), onclick, { class: "button primary" });
  const describe = (/** @type {string} */ facts) =>
    set(play, { "aria-label": t("games.daily"), "aria-description": facts, "data-detail": facts });
  const today = wordDay(isoDate(), "long");
  describe(today);
  send({ op: "calendar", game }).then(({ calendar }) => {
    if (!calendar) return;
    const streak = calendar.streak > 0 && t("daily.streak", { count: calendar.streak });
    describe(`${worded(catalog.variants[calendar.variant].title)} · ${streak || today}`);
  });
  const calendar = leaving(() => openCalendar(game, send));
  return h("div", { class: "daily" }, play, tile("calendar", t("daily.calendar"), calendar));
}

/** @param {string} symbol @param {string} label @param {() => void} onclick */
const tile = (symbol, label, onclick, kind = "") =>
  h("button", { type: "button", class: `tile ${kind}`, onclick }, icon(symbol), label);

/** All that decides the next deal, under a line that names it. @param {View} view @param {Send} send @param {Leaving} leaving */
function nextGame(view, send, leaving) {
  const summary = h("summary");
  const name = (/** @type {View} */ { nextVariant }) =>
    setText(summary, t("tools.next", { variant: catalog.variants[nextVariant].title }));
  /** @type {Send} */
  const renaming = async (command) => {
    const reply = await send(command);
    if (reply.view) name(reply.view);
    return reply;
  };
  name(view);
  const start = leaving(() => send({ op: "new", game: view.game }));
  return h(
    "details",
    { class: "next-game" },
    summary,
    ...choicesFor(view.settings, renaming).dealing(view.game),
    h("div", { class: "row" }, button(t("games.start"), start, { class: "button primary" })),
  );
}

/** @param {View} view @param {Send} send @param {Record<"settings" | "help", () => void>} open */
export function openGames(view, send, open) {
  /** @type {Leaving} */
  const leaving = (action) => () => {
    dialog.close();
    action();
  };
  const run = (/** @type {Command} */ command) => leaving(() => send(command));

  const teaches = Boolean(view.settings.teaching);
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

  const dialog = openDialog(
    t("games.title"),
    gameList(view.game, (game) => run({ op: "switch", game })()),
    daily(view, send, leaving),
    h(
      "div",
      { class: "tiles" },
      teaches && tile("learn", t("learn.title"), leaving(() => openLearn(view, send))),
      teaches && tile("puzzle", t("puzzle.title"), run({ op: "puzzle" })),
      teaches &&
        tile(
          "progress",
          t("progress.title"),
          leaving(() => openProgress(view, send)),
        ),
      tile(
        "solve",
        t("entry.title"),
        leaving(() => openEntry(send, undefined, view.variant)),
      ),
      tile(
        "history",
        t("games.history"),
        leaving(() => openHistory(send, teaches)),
      ),
      tile(
        "statistics",
        t("games.statistics"),
        leaving(() => openStatistics(view, send)),
      ),
      tile("again", t("games.restart"), run({ op: "restart" })),
      tile(
        "share",
        t("games.share"),
        leaving(() => openShare(send)),
      ),
      tile("settings", t("tools.settings"), leaving(open.settings), "if-narrow"),
      tile("help", t("tools.help"), leaving(open.help), "if-narrow"),
    ),
    nextGame(view, send, leaving),
    h(
      "div",
      { class: "row" },
      savedOf(view)?.hasEarlierAttempt &&
        view.wayBack !== "attempt" &&
        button(t("games.unrestart"), run({ op: "unrestart" })),
      view.wayBack && button(t("tools.back"), run({ op: "back" })),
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
  dialog.classList.add("home");
}
