// The statistics of each game and option.
/** @import { Send, Statistics, View } from "../types.js" */
import { formatTime } from "../clock.js";
import { button, fill, h, svg, term } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { confirmed, openDialog } from "./dialog.js";

/** @param {Statistics} record */
function figures({
  played,
  won,
  assisted,
  share,
  streak,
  bestStreak,
  bestMs,
  hasScore,
  bestScore,
  fewestMoves,
}) {
  /** @type {[string, string, string | number | null][]} */
  const facts = [
    ["played", t("statistics.played"), played],
    ["won", t("statistics.won"), won],
    ["share", t("statistics.rate"), share === null ? null : t("percent", { value: share })],
    ["streak", t("statistics.streak"), streak],
    ["best-streak", t("statistics.best_streak"), bestStreak],
    ["assisted", t("statistics.assisted"), assisted],
    ["best-time", t("statistics.best_time"), bestMs === null ? null : formatTime(bestMs)],
    ["best-score", t("statistics.best_score"), bestScore],
    ["fewest-moves", t("statistics.fewest_moves"), fewestMoves],
  ];
  const items = facts
    .filter(([name]) => hasScore || name !== "best-score")
    .map(([name, label, value]) =>
      term(label, h("span", { "data-record": name }, String(value ?? t("none")))),
    );
  return h("dl", { class: "facts records" }, ...items);
}

/** @param {Statistics["recent"]} games */
function chart(games) {
  if (games.length === 0) return [h("p", { class: "note" }, t("statistics.no_games"))];
  const wins = games.filter(({ result }) => result !== "lost");
  const longest = Math.max(1, ...wins.map(({ ms }) => ms));
  const marks = games.map(({ result, ms }, index) => {
    const [x, height] = [index * 10 + 1.5, 6 + (42 * ms) / longest];
    return result !== "lost"
      ? svg("rect", { x, y: 49 - height, width: 7, height, rx: 1.5, class: result })
      : svg("path", { d: `M${x + 0.5} 43l6 6m0-6l-6 6` });
  });
  const picture = svg(
    "svg",
    {
      class: "chart",
      viewBox: "0 0 300 51",
      role: "img",
      "aria-label": t("statistics.chart", { won: wins.length, count: games.length }),
    },
    ...marks,
  );
  return [picture, h("p", { class: "note" }, t("statistics.legend"))];
}

/** @param {View} view @param {Send} send */
export async function openStatistics(view, send) {
  const listed = (await send({ op: "statistics" })).statistics ?? [];
  if (listed.length === 0) return;
  const choices = listed.map((record) =>
    h(
      "option",
      { selected: record.variant === view.variant },
      worded(catalog.variants[record.variant].title),
    ),
  );
  const variant = h(
    "select",
    { "aria-label": t("statistics.variant"), onchange: show },
    ...choices,
  );
  const body = h("div");

  function show() {
    const record = listed[variant.selectedIndex];
    fill(
      body,
      figures(record),
      runningTotal(record),
      h("h3", {}, t("statistics.recent")),
      ...chart(record.recent),
    );
  }

  /** @param {Statistics} record */
  function runningTotal({ total }) {
    const value = h("b", { "data-record": "total" }, String(total));
    return (
      total !== null &&
      h(
        "div",
        { class: "field total" },
        h("p", {}, t("statistics.total"), value),
        button(t("statistics.reset_total"), () => reset("reset-total")),
      )
    );
  }

  /** @param {"reset" | "reset-total"} op */
  async function reset(op) {
    const index = variant.selectedIndex;
    const key = listed[index].variant;
    const name = op === "reset" ? "statistics.reset" : "statistics.reset_total";
    if (!(await confirmed(t(name), t(`${name}_question`, { game: catalog.variants[key].title }))))
      return;
    const { statistics } = await send({ op, variant: key });
    listed[index] = statistics?.find((record) => record.variant === key) ?? listed[index];
    show();
  }

  show();
  openDialog(
    t("statistics.title"),
    h("div", { class: "field" }, variant),
    body,
    h(
      "div",
      { class: "field" },
      button(t("statistics.reset"), () => reset("reset")),
    ),
  );
}
