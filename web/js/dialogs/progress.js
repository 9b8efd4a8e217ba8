// How well each variant is being played, and the habits that cost most.
/** @import { Command, HabitView, ProgressView, Send, StrengthView, View } from "../types.js" */
import { button, fill, h, setText, svg } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { lessonButton, toLesson } from "./learn.js";
import { startReview } from "./review.js";

const CHART = { width: 300, height: 64, left: 22, edge: 6 };
const ASK_AGAIN = 1000; // milliseconds, while games wait to be analysed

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

/** The levels as stretches of a line, with the player over it and the coach under it. @param {StrengthView} strength */
function scale({ wins, coach, level, levels }) {
  const end = Math.min(100, Math.max(wins, coach) * 1.12);
  const stretches = levels.map(([name, start], index) => {
    const stretch = h("span", { "data-reached": start <= wins, "data-now": name === level });
    stretch.style.width = `${(100 * ((levels[index + 1]?.[1] ?? end) - start)) / end}%`;
    return stretch;
  });
  /** @param {"you" | "coach"} who @param {number} value */
  const pin = (who, value) => {
    const element = h(
      "div",
      { class: `pin ${who}` },
      h("span", {}, `${t(`progress.${who}`)} ${value}`),
    );
    element.style.setProperty("--at", `${(100 * value) / end}%`);
    return element;
  };
  // The sentences round it say all that it shows.
  return h(
    "div",
    { class: "strength-scale", "aria-hidden": "true" },
    pin("you", wins),
    h("div", { class: "stretches" }, ...stretches),
    pin("coach", coach),
  );
}

/** @param {StrengthView} strength */
function standing(strength) {
  const { wins, coach, level, levels } = strength;
  const next = levels.find(([, start]) => start > wins);
  return h(
    "div",
    { "data-strength": wins },
    h(
      "p",
      { class: "level" },
      h("b", {}, t("progress.level", { level })),
      next &&
        h(
          "span",
          { class: "note" },
          t("progress.next_level", {
            level: t("progress.level", { level: next[0] }),
            wins: next[1],
          }),
        ),
    ),
    h("p", {}, t("progress.strength", { wins, coach })),
    scale(strength),
  );
}

/** A bar for each game, so that a habit can be seen to fade. @param {number[]} times */
function bars(times) {
  const most = Math.max(1, ...times);
  const label = t("progress.by_game", { values: times.join(", ") });
  const each = times.map((count) => {
    const bar = h("span", { "data-none": count === 0 });
    bar.style.height = `${(100 * count) / most}%`;
    return bar;
  });
  return h("div", { class: "bars", role: "img", "aria-label": label, title: label }, ...each);
}

/**
 * @param {HabitView} habit @param {number} games
 * @param {Record<"focus" | "see" | "learn", () => void>} actions
 */
function habitItem(
  { theme, name, rule, price, times, trend, example, lesson, isFocus },
  games,
  actions,
) {
  const total = times.reduce((sum, count) => sum + count, 0);
  return h(
    "li",
    { "data-habit": theme, "data-focus": isFocus },
    isFocus && h("p", { class: "is-focus" }, t("progress.is_focus")),
    h("h4", {}, worded(name)),
    !!price && h("p", { class: "price" }, t("progress.price", { price })),
    rule && h("p", {}, worded(rule)),
    h(
      "div",
      { class: "times" },
      h("p", { class: "note" }, t("progress.times", { times: total, count: games, trend })),
      bars(times),
    ),
    h(
      "div",
      { class: "row" },
      example && button(t("progress.example"), actions.see),
      lesson && button(t("learn.open"), actions.learn),
      button(t(isFocus ? "progress.unfocus" : "progress.focus"), actions.focus, {
        class: isFocus ? "button" : "button primary",
      }),
    ),
  );
}

/** @param {View} view @param {Send} send */
export async function openProgress(view, send) {
  const { progress: first, variants = [] } = await send({ op: "progress", variant: view.variant });
  if (!first) return;
  const choices = variants.map((value) =>
    h(
      "option",
      { value, selected: value === first.variant },
      worded(catalog.variants[value].title),
    ),
  );
  const refresh = () => ask({ op: "progress", variant: chosen.value });
  /** @type {HTMLSelectElement} */
  const chosen = h(
    "select",
    { "aria-label": t("statistics.variant"), onchange: refresh },
    ...choices,
  );
  const [body, feedback] = [h("div", { class: "progress" }), feedbackLine()];
  const waiting = h("p", { class: "note waiting", "data-thinking": true });
  let [timer, drawn] = [0, ""];

  /** @param {Command} command */
  async function ask(command) {
    clearTimeout(timer);
    const { progress } = await send(command);
    if (dialog.open && progress?.variant === chosen.value) show(progress);
  }

  /** @param {ProgressView} progress @param {HabitView} habit */
  function item({ variant, games }, habit) {
    const { theme, example, lesson, isFocus } = habit;
    return habitItem(habit, games, {
      focus: () => ask({ op: "focus", variant, theme: isFocus ? "" : theme }),
      async see() {
        const reply =
          example && (await startReview(send, { key: example[0], played: example[1], theme }));
        if (reply) closeUnlessRefused(reply, dialog, feedback);
      },
      learn: toLesson(lesson ?? "", send),
    });
  }

  /** @param {ProgressView} progress */
  function draw(progress) {
    const { strength, remarks, accuracies, games: count, habits, neededForHabits } = progress;
    const without = neededForHabits
      ? t("progress.need_habits", { count: neededForHabits })
      : !progress.waiting && t("progress.no_habits", { count });
    fill(
      body,
      strength && standing(strength),
      ...remarks.map((remark) => h("p", { class: strength && "note" }, worded(remark))),
      (habits.length > 0 || without) && h("h3", {}, t("progress.habits")),
      habits.length
        ? h("ol", { class: "habits" }, ...habits.map((habit) => item(progress, habit)))
        : without && h("p", { class: "note" }, without),
      progress.nextLesson && h("h3", {}, t("learn.up_next")),
      progress.nextLesson && lessonButton(progress.nextLesson, false, send),
      accuracies.length > 0 && h("h3", {}, t("progress.accuracies")),
      accuracies.length > 0 && chart(accuracies),
      (!!strength || habits.some(({ price }) => price)) &&
        h("p", { class: "note" }, t("progress.simulated")),
    );
  }

  /** @param {ProgressView} progress */
  function show(progress) {
    const count = progress.waiting;
    clearTimeout(timer);
    if (count) timer = setTimeout(refresh, ASK_AGAIN);
    setText(waiting, count ? t("progress.waiting", { count }) : "");
    if (drawn === JSON.stringify(progress)) return;
    drawn = JSON.stringify(progress);
    // The buttons are made anew, and the keyboard's place among them must not be lost.
    const had = document.activeElement;
    const theme = had?.closest("[data-habit]")?.getAttribute("data-habit");
    const place = had ? [...(had.parentElement?.children ?? [])].indexOf(had) : -1;
    draw(progress);
    const now = theme && body.querySelector(`[data-habit="${theme}"] .row`)?.children[place];
    if (now instanceof HTMLElement) now.focus({ preventScroll: true });
  }

  show(first);
  const dialog = openDialog(
    t("progress.title"),
    h("div", { class: "field" }, chosen),
    waiting,
    body,
    feedback,
  );
  dialog.addEventListener("close", () => clearTimeout(timer));
}
