// How well each variant is being played, and the habits that cost most.
/** @import { HabitView, ProgressView, Send, View } from "../types.js" */
import { button, fill, h, svg } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { startReview } from "./review.js";

const CHART = { width: 300, height: 64, left: 22, edge: 6 };

/** @param {number[]} accuracies */
function chart(accuracies) {
  const { width, height, left, edge } = CHART;
  const yOf = (/** @type {number} */ value) => edge + ((height - 2 * edge) * (100 - value)) / 100;
  const pitch = (width - left - 2 * edge) / Math.max(accuracies.length - 1, 9);
  const points = accuracies.map((value, index) => [left + edge + index * pitch, yOf(value)]);
  const label = t("progress.chart", { values: accuracies.join(", ") });
  return svg(
    "svg",
    { class: "accuracies", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...[0, 50, 100].flatMap((value) => [
      svg("line", { x1: left, x2: width, y1: yOf(value), y2: yOf(value) }),
      svg("text", { x: left - 4, y: yOf(value) + 3 }, String(value)),
    ]),
    svg("polyline", { points: points.join(" ") }),
    ...points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.6 })),
  );
}

/** @param {ProgressView} progress */
function standing({ average, averaged, level, neededForLevel }) {
  if (average === null || level === null)
    return h("p", {}, t("progress.need_level", { count: neededForLevel }));
  return h(
    "p",
    { class: "level" },
    h("b", { "data-accuracy": average }, String(average)),
    h(
      "span",
      {},
      h("b", {}, t("progress.level", { level })),
      h("span", { class: "note" }, t("progress.averaged", { count: averaged })),
    ),
  );
}

/** @param {View} view @param {Send} send */
export async function openProgress(view, send) {
  const listed = (await send({ op: "progress" })).progress ?? [];
  if (listed.length === 0) return;
  const choices = listed.map(({ variant }) =>
    h("option", { selected: variant === view.variant }, worded(catalog.variants[variant].title)),
  );
  const chosen = h("select", { "aria-label": t("statistics.variant"), onchange: show }, ...choices);
  const [body, feedback] = [h("div", { class: "progress" }), feedbackLine()];

  /** @param {ProgressView} progress @param {HabitView} habit */
  function habit({ variant, games }, { theme, times, trend, example }) {
    const see = async () => {
      const reply = example && (await startReview(send, { key: example[0], played: example[1] }));
      if (reply) closeUnlessRefused(reply, dialog, feedback);
    };
    const practise = () => {
      dialog.close();
      send({ op: "puzzle", variant, theme });
    };
    return h(
      "li",
      { "data-habit": theme },
      h("b", {}, worded(`why.${theme}`, "name")),
      h("p", { class: "note" }, t("progress.times", { times, count: games, trend })),
      h("p", {}, worded(`why.${theme}`, "tip")),
      h(
        "div",
        { class: "row" },
        example && button(t("progress.example"), see),
        button(t("progress.practise"), practise, { class: "button primary" }),
      ),
    );
  }

  function show() {
    const progress = listed[chosen.selectedIndex];
    const { accuracies, games: count, won, winsByTheCards, habits, neededForHabits } = progress;
    const without = neededForHabits
      ? t("progress.need_habits", { count: neededForHabits })
      : t("progress.no_habits", { count });
    fill(
      body,
      standing(progress),
      accuracies.length > 0 && chart(accuracies),
      winsByTheCards !== null &&
        h("p", {}, t("progress.wins", { count, won, allowed: winsByTheCards })),
      h("h3", {}, t("progress.habits")),
      habits.length
        ? h("ol", { class: "habits" }, ...habits.map((each) => habit(progress, each)))
        : h("p", { class: "note" }, without),
    );
  }

  show();
  const dialog = openDialog(
    t("progress.title"),
    h("div", { class: "field" }, chosen),
    body,
    feedback,
  );
}
