// A month at a time, with the days whose daily deal was won.
import { isoDate } from "../device.js";
import { button, fill, h } from "../dom.js";
import { t } from "../words.js";

/** @param {Date} date @param {Intl.DateTimeFormatOptions} format */
const worded = (date, format) => date.toLocaleDateString(document.documentElement.lang, format);

/** @param {Set<string>} daysWon */
export function calendar(daysWon) {
  const today = new Date();
  const name = h("span", { "aria-live": "polite" });
  const grid = h("table", { class: "calendar", "aria-label": t("statistics.calendar") });

  /** @param {Date} date @param {number} month */
  function cell(date, month) {
    if (date.getMonth() !== month) return h("td");
    const won = daysWon.has(isoDate(date));
    const attributes = {
      "data-won": won,
      "aria-current": isoDate(date) === isoDate(today) && "date",
    };
    return h(
      "td",
      attributes,
      String(date.getDate()),
      won && h("span", { class: "quiet" }, ` ${t("statistics.day_won")}`),
    );
  }

  let shift = 0;
  /** @param {number} months */
  function turn(months) {
    shift += months;
    const first = new Date(today.getFullYear(), today.getMonth() + shift, 1);
    const [year, month, sinceMonday] = [
      first.getFullYear(),
      first.getMonth(),
      (first.getDay() + 6) % 7,
    ];
    const week = (/** @type {number} */ row) =>
      Array.from({ length: 7 }, (_, day) => new Date(year, month, 1 + row * 7 + day - sinceMonday));
    const weeks = [0, 1, 2, 3, 4, 5]
      .map(week)
      .filter((days) => days.some((day) => day.getMonth() === month));
    name.textContent = worded(first, { month: "long", year: "numeric" });
    fill(
      grid,
      h(
        "tr",
        {},
        ...weeks[0].map((day) => h("th", { scope: "col" }, worded(day, { weekday: "short" }))),
      ),
      ...weeks.map((days) => h("tr", {}, ...days.map((day) => cell(day, month)))),
    );
  }

  turn(0);
  const earlier = button("‹", () => turn(-1), { "aria-label": t("statistics.earlier") });
  const later = button("›", () => turn(1), { "aria-label": t("statistics.later") });
  return h("div", {}, h("div", { class: "months" }, earlier, name, later), grid);
}
