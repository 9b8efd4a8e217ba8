// The frame of every dialog. One exists only while it is open.
/** @import { Child } from "../dom.js" */
/** @import { Reply } from "../types.js" */
import { button, closeButton, h } from "../dom.js";
import { lastPress, nameParts } from "../presses/watch.js";
import { t, worded } from "../words.js";

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  // Two quick presses must not stack two of a dialog that has to wait for Python.
  for (const open of document.querySelectorAll("dialog"))
    if (open.ariaLabel === title) open.close();
  /** @type {() => void} */
  const close = () => dialog.close();
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", {}, title),
    closeButton(t("close"), close),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    heading,
    h("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Only a press that begins on the backdrop: a selection of text may end there.
  nameParts(dialog, ({ target }) => (target === dialog ? "backdrop" : null));
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog && lastPress()?.target.part === "backdrop") close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} action @param {string} question @param {Child[]} details @returns {Promise<boolean>} */
export function confirmed(action, question, ...details) {
  return new Promise((resolve) => {
    const choices = [
      button(t("cancel"), () => dialog.close()),
      button(action, () => dialog.close("yes"), { class: "button primary" }),
    ];
    const dialog = openDialog(
      action,
      h("p", {}, question),
      ...details,
      h("div", { class: "row" }, ...choices),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** Where a dialog says how something went: the table's own messages lie behind it. */
export const feedbackLine = () => h("p", { class: "feedback", role: "alert" });

/** @param {HTMLElement} feedback @param {string} text */
export function showFeedback(feedback, text) {
  feedback.textContent = text;
  feedback.scrollIntoView({ block: "nearest" });
}

/** Closes a dialog if Python agreed, and else says why not. @param {Reply} reply @param {HTMLDialogElement} dialog @param {HTMLElement} feedback */
export function closeUnlessRefused({ message }, dialog, feedback) {
  if (message?.tone !== "refusal") return dialog.close();
  showFeedback(feedback, worded(message.text));
}
