// Learn: the lessons of the table's variant, in their order.
/** @import { LessonEntry, Send, View } from "../types.js" */
import { h } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { openDialog } from "./dialog.js";

/** A link to a lesson closes any dialog that it is in. @param {string} link @param {Send} send */
export const toLesson = (link, send) => () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  send({ op: "open", link });
};

/** @param {LessonEntry} lesson @param {boolean} isNext @param {Send} send */
export function lessonButton({ key, link, title, worth, isDone }, isNext, send) {
  const notes = [isDone && t("learn.done"), worth !== null && t("learn.worth", { worth })];
  return h(
    "button",
    {
      type: "button",
      class: "lesson-entry",
      "data-lesson": key,
      "data-done": isDone,
      "aria-current": isNext && "step",
      onclick: toLesson(link, send),
    },
    h("b", {}, worded(title)),
    h("span", { class: "note" }, notes.filter(Boolean).join(" · ")),
  );
}

/** @param {View} view @param {Send} send */
export async function openLearn({ variant }, send) {
  const { lessons } = await send({ op: "learn" });
  if (!lessons) return;
  const next = lessons.find(({ isDone }) => !isDone);
  openDialog(
    t("learn.title"),
    h("h3", {}, worded(catalog.variants[variant].title)),
    h("p", { class: "note" }, t("learn.intro")),
    h(
      "ol",
      { class: "lessons" },
      ...lessons.map((lesson) => h("li", {}, lessonButton(lesson, lesson === next, send))),
    ),
  );
}
