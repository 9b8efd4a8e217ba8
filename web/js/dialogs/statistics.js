// The statistics of each game and option.
/** @import { Send, Statistics, View } from "../types.js" */
import { formatTime } from "../clock.js";
import { button, fill, h, svg, term } from "../dom.js";
import { variantTitle } from "../embedded.js";
import { words } from "../words.js";
import { calendar } from "./calendar.js";
import { confirmed, openDialog } from "./dialog.js";

const text = words.statistics;

/** @param {Statistics} record */
function figures({ played, won, streak, best_streak, best_ms, best_score, fewest_moves }) {
  const facts = [
    [text.played, played],
    [text.won, won],
    [text.rate, played ? `${Math.round((100 * won) / played)}%` : null],
    [text.streak, streak],
    [text.bestStreak, best_streak],
    [text.bestTime, best_ms === null ? null : formatTime(best_ms)],
    [text.bestScore, best_score],
    [text.fewestMoves, fewest_moves],
  ];
  const items = facts.map(([name, value]) => term(String(name), String(value ?? words.none)));
  return h("dl", { class: "facts four" }, ...items);
}

/** @param {Statistics["recent"]} games */
function chart(games) {
  if (games.length === 0) return [h("p", { class: "note" }, text.noGames)];
  const wins = games.filter(({ won }) => won);
  const longest = Math.max(1, ...wins.map(({ ms }) => ms));
  const marks = games.map(({ won, ms, assisted }, index) => {
    const [x, height] = [index * 10 + 1.5, 6 + (42 * ms) / longest];
    return won
      ? svg("rect", { x, y: 49 - height, width: 7, height, rx: 1.5, class: assisted && "assisted" })
      : svg("path", { d: `M${x + 0.5} 43l6 6m0-6l-6 6` });
  });
  const picture = svg(
    "svg",
    {
      class: "chart",
      viewBox: "0 0 300 51",
      role: "img",
      "aria-label": text.chart(wins.length, games.length),
    },
    ...marks,
  );
  return [picture, h("p", { class: "note" }, text.legend)];
}

/** @param {View} view @param {Send} send */
export async function openStatistics(view, send) {
  let records = /** @type {Statistics[]} */ ((await send({ op: "statistics" })).data);
  const choices = records.map((record) =>
    h(
      "option",
      { selected: record.game === view.game && record.option === view.option },
      variantTitle(record),
    ),
  );
  const variant = h("select", { "aria-label": text.variant, onchange: show }, ...choices);
  const body = h("div");

  function show() {
    const record = records[variant.selectedIndex];
    const daysWon = records.flatMap(({ game, days_won }) => (game === record.game ? days_won : []));
    fill(
      body,
      figures(record),
      h("h3", {}, text.recent),
      ...chart(record.recent),
      h("h3", {}, text.calendar),
      calendar(new Set(daysWon)),
    );
  }

  async function reset() {
    const record = records[variant.selectedIndex];
    if (!(await confirmed(text.reset, text.resetQuestion(variantTitle(record))))) return;
    records = /** @type {Statistics[]} */ (
      (await send({ op: "reset", game: record.game, option: record.option })).data
    );
    show();
  }

  show();
  openDialog(text.title, h("div", { class: "field" }, variant, button(text.reset, reset)), body);
}
