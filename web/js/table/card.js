// One card's element.
import { fill, h, icon, set, svg } from "../dom.js";

/** Pips as x and y from 0 to 2 and 0 to 6, by rank. @type {Record<string, string>} */
const PIPS = {
  2: "10 16",
  3: "10 13 16",
  4: "00 20 06 26",
  5: "00 20 13 06 26",
  6: "00 20 03 23 06 26",
  7: "00 20 03 23 06 26 1a",
  8: "00 20 03 23 06 26 1a 1b",
  9: "00 20 02 22 04 24 06 26 13",
  T: "00 20 02 22 04 24 06 26 11 15",
};
const BETWEEN_ROWS = { a: 1.5, b: 4.5 };

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const marks = PIPS[rank].split(" ").map(([across, down]) => {
    const row = Reflect.get(BETWEEN_ROWS, down) ?? Number(down);
    const [x, y] = [26 + 24 * Number(across), 13 + 12.2 * row];
    const transform = row > 3 && `rotate(180 ${x} ${y})`;
    return svg("use", { href: `#${suit}`, x: x - 11, y: y - 11, width: 22, height: 22, transform });
  });
  return svg("svg", { class: "pips", viewBox: "0 0 100 100" }, ...marks);
}

/** The rank and suit, as in a card's corner. @param {string} name */
export const cardIndex = ([rank, suit]) =>
  h(
    "span",
    { class: "index", "data-suit": suit },
    h("span", { "data-rank": rank === "T" ? "10" : rank }),
    icon(suit, "suit"),
  );

export const newCard = () => h("div", { class: "card" }, h("div", { class: "back" }));

/**
 * A face-down card holds nothing that tells which it is.
 * @param {HTMLElement} element @param {string} name "" to turn it face down
 * @param {boolean} isLarge a small card has one big suit, which also spares a phone the pips
 */
export function setFace(element, name, isLarge) {
  const [rank, suit] = name;
  const plain = () => (isLarge && rank in PIPS ? pips(rank, suit) : icon(suit, "emblem"));
  const art = name && ("JQK".includes(rank) ? h("div", { class: "figure" }) : plain());
  const face =
    name &&
    h(
      "div",
      { class: "face", "data-face": name, "data-suit": suit, "aria-hidden": "true" },
      cardIndex(name),
      art,
    );
  set(element, { "data-card": name || null });
  fill(element, h("div", { class: "back" }), face);
}
