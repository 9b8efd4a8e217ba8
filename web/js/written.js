// A sentence about cards: short and with the cards as cards for the eye, and in full for the ear.
/** @import { Message } from "./types.js" */
import { h } from "./dom.js";
import { CARD_MARK, language } from "./language.js";
import { worded } from "./words.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** The selector after the sign keeps a phone from making an emoji of it. @param {string} name such as "QS" */
export const cardSign = ([rank, suit]) =>
  h(
    "span",
    { class: "sign", "data-suit": suit },
    `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}\uFE0E`,
  );

/** @param {Message | null | undefined} message @returns {(Node | string)[]} */
export function written(message) {
  if (!message) return [];
  const parts = language.write(message).split(CARD_MARK);
  if (parts.length === 1 && parts[0] === worded(message)) return parts;
  const seen = parts.map((part, index) => (index % 2 ? cardSign(part) : part));
  return [
    h("span", { "aria-hidden": "true" }, ...seen),
    h("span", { class: "quiet" }, worded(message)),
  ];
}

/** Leaves an unchanged sentence alone, so that it is not announced again. @param {Element} element @param {Message | null | undefined} message */
export function setWritten(element, message) {
  const fresh = h("span", {}, ...written(message));
  if (fresh.textContent !== element.textContent) element.replaceChildren(...fresh.childNodes);
}
