// Dates, where the player is and in the page's language.
import { isoDate } from "./iso-date.js";
import { language } from "./language.js";

/** @param {string} day such as 2026-12-25 */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map(); // making one is slow

/** @param {Date} date @param {Intl.DateTimeFormatOptions} parts */
export function wordDate(date, parts) {
  const { locale } = language;
  const key = locale + JSON.stringify(parts);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, parts);
  formats.set(key, format);
  return format.format(date);
}

/** 1 for Monday, 7 for Sunday. */
export function firstWeekday() {
  /** @type {Intl.Locale & { weekInfo?: { firstDay: number }, getWeekInfo?: () => { firstDay: number } }} */
  const locale = new Intl.Locale(language.locale);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/** @param {string} day @param {"short" | "long"} month */
export function wordDay(day, month) {
  const year = day.slice(0, 4) === isoDate().slice(0, 4) ? undefined : "numeric";
  return wordDate(dateOf(day), { day: "numeric", month, year });
}
