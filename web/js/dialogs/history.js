// The games that are kept, the latest first.
/** @import { PastGame, Reply, Send } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { formatTime } from "../clock.js";
import { wordDate, wordDay } from "../dates.js";
import { share } from "../device/sharing.js";
import { button, h } from "../dom.js";
import { catalog } from "../embedded.js";
import { isoDate } from "../iso-date.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, confirmed, feedbackLine, openDialog } from "./dialog.js";

import { startReview } from "./review.js";

const PAGE = 25;

/** @param {PastGame} game */
function details({ daily, deal, playedAt, ms, moves, accuracy }) {
  const played = playedAt === null ? null : new Date(playedAt);
  return [
    played
      ? `${wordDay(isoDate(played), "short")}, ${wordDate(played, { timeStyle: "short" })}`
      : t("history.undated"),
    ms > 0 && formatTime(ms),
    t("history.moves", { count: moves }),
    accuracy !== null && t("progress.accuracy_of", { value: accuracy }),
    daily
      ? t("header.daily", { date: wordDay(daily, "short") })
      : deal && t("header.deal", { number: deal }),
  ]
    .filter(Boolean)
    .map((fact) => h("span", {}, String(fact)));
}

/** @param {PastGame} game @param {HTMLElement} feedback @param {Child[]} actions */
function item(game, feedback, ...actions) {
  const { standing, variant } = game;
  return h(
    "li",
    { "data-standing": standing },
    h(
      "p",
      { class: "name" },
      h("b", {}, worded(catalog.variants[variant].title)),
      h("span", { class: "standing" }, t("history.standing", { standing })),
    ),
    h("p", { class: "note details" }, ...details(game)),
    h("div", { class: "row" }, ...actions),
    feedback,
  );
}

/** @param {PastGame} game @param {Send} send @param {(asked: Promise<Reply | null>, feedback: HTMLElement) => void} go */
function entry(game, send, go) {
  const { key, standing } = game;
  const feedback = feedbackLine();
  const isWon = standing === "won" || standing === "assisted";
  const replay = () => send({ op: "replay", key });
  const restart = async () =>
    (await confirmed(t("stuck.restart"), t("history.restart_question"))) ? replay() : null;
  async function shareDeal() {
    const { link, message } = await send({ op: "link", key });
    feedback.textContent = link ? await share(link) : worded(message?.text);
  }
  return item(
    game,
    feedback,
    !isWon &&
      button(t("history.resume"), () => go(send({ op: "resume", key }), feedback), {
        class: "button primary",
      }),
    game.canReview &&
      button(t("review.title"), () => go(startReview(send, { key }), feedback), {
        "data-does": "review",
      }),
    game.canReview &&
      button(t("review.watch"), () => go(send({ op: "review", key, onlyWatches: true }), feedback)),
    isWon
      ? button(t("history.replay"), () => go(replay(), feedback))
      : button(t("stuck.restart"), () => go(restart(), feedback)),
    button(t("history.share"), shareDeal),
  );
}

/** @param {Send} send @param {boolean} teaches if not, no accuracy is shown */
export async function openHistory(send, teaches) {
  const { history } = await send({ op: "history" });
  const games = teaches ? history : history?.map((game) => ({ ...game, accuracy: null }));
  if (!games) return;
  const list = h("ol", { class: "history" });
  /** @type {(asked: Promise<Reply | null>, feedback: HTMLElement) => void} */
  const go = async (asked, feedback) => {
    const reply = await asked;
    if (reply) closeUnlessRefused(reply, dialog, feedback);
  };

  const showMore = () => {
    const shown = list.children.length;
    list.append(...games.slice(shown, shown + PAGE).map((game) => entry(game, send, go)));
    more.hidden = list.children.length === games.length;
    if (shown) list.children[shown].querySelector("button")?.focus();
  };
  const more = button(t("history.more"), showMore);
  showMore();
  const dialog = openDialog(
    t("history.title"),
    h("p", { class: "note" }, games.length ? t("history.note") : t("history.empty")),
    list,
    h("div", { class: "row" }, more),
  );
}
