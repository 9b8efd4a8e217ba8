// The daily deals, a month at a time. Any day up to today can be played.
/** @import { CalendarView, Send } from "../types.js" */
import { firstWeekday, wordDate, wordDay } from "../dates.js";
import { button, fill, h, icon, set } from "../dom.js";
import { catalog } from "../embedded.js";
import { isoDate } from "../iso-date.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";

/** @param {string} variant @param {string} day @param {number} streak */
export function dailyFacts(variant, day, streak) {
  const facts = t("daily.dealt", {
    date: wordDay(day, "long"),
    variant: catalog.variants[variant].title,
  });
  return `${facts} ${t("daily.streak", { count: streak })}`;
}

/** @param {Date} first of a month @returns {Date[][]} six whole weeks, so that turning a month moves no button */
function weeksOf(first) {
  const year = first.getFullYear();
  const month = first.getMonth();
  const before = (first.getDay() + 7 - firstWeekday()) % 7;
  const week = (/** @type {number} */ row) =>
    Array.from({ length: 7 }, (_, day) => new Date(year, month, 1 + row * 7 + day - before));
  return [0, 1, 2, 3, 4, 5].map(week);
}

/** @param {CalendarView} calendar @param {(day: string) => void} play */
function months({ days, trophies }, play) {
  const today = new Date();
  const name = h("span", { "aria-live": "polite" });
  const grid = h("table", { class: "calendar", "aria-label": t("daily.title") });
  const earlier = button("‹", () => turn(-1), { "aria-label": t("daily.earlier") });
  const later = button("›", () => turn(1), { "aria-label": t("daily.later") });

  /** @param {Date} date */
  function dayButton(date) {
    const day = isoDate(date);
    const control = button(String(date.getDate()), () => play(day), {
      class: "day",
      disabled: day > isoDate(today),
      "data-won": days[day],
      "aria-current": day === isoDate(today) && "date",
      "aria-label": t("daily.day", { date: wordDay(day, "long"), mark: days[day] ?? "" }),
    });
    if (days[day]) control.append(icon("crown", "icon crown"));
    return control;
  }

  let shift = 0;
  /** @param {number} step */
  function turn(step) {
    shift = Math.min(0, shift + step);
    set(later, { "aria-disabled": shift === 0 && "true" });
    const first = new Date(today.getFullYear(), today.getMonth() + shift, 1);
    const weeks = weeksOf(first);
    const heads = weeks[0].map((day) =>
      h("th", { scope: "col" }, wordDate(day, { weekday: "short" })),
    );
    const cell = (/** @type {Date} */ day) =>
      h("td", {}, day.getMonth() === first.getMonth() && dayButton(day));
    const isFull = trophies.includes(isoDate(first).slice(0, 7));
    const trophy = h(
      "span",
      { role: "img", "aria-label": t("daily.trophy") },
      icon("trophy", "icon crown"),
    );
    fill(name, isFull && trophy, wordDate(first, { month: "long", year: "numeric" }));
    fill(grid, h("tr", {}, ...heads), ...weeks.map((week) => h("tr", {}, ...week.map(cell))));
  }

  turn(0);
  return [h("div", { class: "months" }, earlier, name, later), grid];
}

/** @param {string} game @param {Send} send */
export async function openCalendar(game, send) {
  const { calendar } = await send({ op: "calendar", game });
  if (!calendar) return;
  const dialog = openDialog(
    t("daily.title"),
    h(
      "p",
      {},
      t("daily.facts", { variant: catalog.variants[calendar.variant].title }),
      " ",
      h("b", {}, t("daily.streak", { count: calendar.streak })),
    ),
    ...months(calendar, (date) => {
      dialog.close();
      send({ op: "daily", game, date });
    }),
    h(
      "p",
      { class: "trophies" },
      icon("trophy", calendar.trophies.length ? "icon crown" : "icon"),
      t("daily.trophies", { count: calendar.trophies.length }),
    ),
    h("p", { class: "note" }, t("daily.legend")),
  );
}
