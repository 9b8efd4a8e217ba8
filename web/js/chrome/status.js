// Messages, on screen and for screen readers. Each is a new element, so it is announced once
// even when it repeats the last.
import { byId, h } from "../dom.js";

/** @param {string} text */
const readingTime = (text) => 2500 + 55 * text.length;

/** @type {HTMLElement | null} */
let current = null;

/**
 * Replaces the last message. A quiet one is for screen readers only. A hint or a refusal stays until
 * the player's next action.
 * @param {string} text @param {"info" | "hint" | "refusal" | "quiet"} tone
 * @param {(Node | string)[]} content if there is more to it than its text
 */
export function tell(text, tone = "info", content = [text]) {
  hush();
  if (!text) return;
  const message = h("p", { class: `message ${tone}` }, ...content);
  current = byId("status").appendChild(message);
  if (tone === "info") setTimeout(() => message.classList.add("quiet"), readingTime(text));
}

/** For screen readers, after the last message and not in its place. @param {string} text */
export function announce(text) {
  const message = byId("status").appendChild(h("p", { class: "message quiet" }, text));
  setTimeout(() => message.remove(), readingTime(text));
}

/** Takes the last message away, since it no longer holds. */
export const hush = () => current?.remove();

/** Something that the player must not miss: later messages do not replace it. @param {string} text */
export function notify(text) {
  const status = byId("status");
  if ([...status.children].some((shown) => shown.textContent === text)) return;
  const notice = h("p", { class: "message notice" }, text);
  notice.addEventListener("click", () => notice.remove());
  status.prepend(notice);
  setTimeout(() => notice.remove(), 2 * readingTime(text));
}
