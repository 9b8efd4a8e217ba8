// One card's element.
/** @import { Pip } from "./pips.js" */
import { byId, fill, h, set, svg } from "../dom.js";
import { ACES, pipsOf } from "./pips.js";

/** The left half of the engraving in the Ace of spades. */
const SCROLLS = [
  "M50 37C42 49 20 60 20 76c0 7 5 12 12 12 6 0 11-4 11-10 0-4-3-7-7-7s-6 3-6 6 2 5 5 5c2 0 3.5-1.5 3.5-3.5S36 75 35 77",
  "M50 80c0-9-5-15-13-15-4 0-7 2-9 4",
  "M50 72c-1-7-5-12-11-13 1 6 6 8 11 13",
  "M50 68c-5-7-5-13 0-20",
].join("");

/** Copying a face is quicker than building it. @type {Map<string, HTMLElement>} */
const faces = new Map();

/** @param {string} rank */
const printed = (rank) => (rank === "T" ? "10" : rank);

/** A suit's outline, 100 by 100, in relative steps only. @param {string} suit */
const outline = (suit) => byId(suit).firstElementChild?.getAttribute("d");

/** A path of its own is quicker to lay out than a `use` of the symbol. @param {string} suit */
const suitMark = (suit) =>
  svg(
    "svg",
    { class: "suit", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { d: outline(suit) }),
  );

/** One path for them all. @param {string} suit @param {Pip[]} pips of one size, the same way up */
function marks(suit, pips) {
  if (!pips.length) return null;
  const scale = ((pips[0].turned ? -1 : 1) * pips[0].size) / 100;
  const d = pips.map(({ x, y }) => `M${x / scale - 50} ${y / scale - 50}${outline(suit)}`).join("");
  return svg("path", { d, transform: `scale(${scale})` });
}

/** @param {string} suit */
const ornaments = (suit) =>
  suit === "S"
    ? [null, "matrix(-1 0 0 1 100 0)"].map((transform) =>
        svg("path", { class: "engraving", d: SCROLLS, transform }),
      )
    : [
        svg("circle", { class: "ring", cx: 50, cy: 70, r: 35 }),
        svg("circle", { class: "beads", cx: 50, cy: 70, r: 38.2 }),
      ];

/** @param {string} name @param {boolean} isLarge */
function picture([rank, suit], isLarge) {
  if ("JQK".includes(rank)) return h("div", { class: "figure" });
  if (!isLarge) return null;
  const parts =
    rank === "A"
      ? [marks(suit, [ACES[suit]]), ...ornaments(suit)]
      : [false, true].map((turned) =>
          marks(
            suit,
            pipsOf(rank).filter((pip) => pip.turned === turned),
          ),
        );
  return svg("svg", { class: "pips", viewBox: "0 0 100 140" }, ...parts);
}

/** The rank and suit, as in a card's corner. @param {string} name */
export const cardIndex = ([rank, suit]) =>
  h(
    "span",
    { class: "index", "data-suit": suit },
    h("span", { "data-rank": printed(rank) }),
    suitMark(suit),
  );

/** @param {string} name @param {boolean} isLarge */
export function newFace(name, isLarge) {
  const [rank, suit] = name;
  const key = `${name} ${isLarge}`;
  const face =
    faces.get(key) ??
    h(
      "div",
      { class: "face", "data-face": name, "data-suit": suit, "aria-hidden": "true" },
      cardIndex(name),
      picture(name, isLarge),
      // Styled as the one big suit or as the turned index, so large print needs no new face.
      h("span", { class: "foot", "data-rank": printed(rank) }, suitMark(suit)),
    );
  faces.set(key, face);
  return face.cloneNode(true);
}

export const newCard = () => h("div", { class: "card" }, h("div", { class: "back" }));

/**
 * A face-down card holds nothing that tells which it is.
 * @param {HTMLElement} element @param {string} name "" to turn it face down
 * @param {boolean} isLarge a small card has one big suit, which also spares a phone the pips
 */
export function setFace(element, name, isLarge) {
  set(element, { "data-card": name || null });
  fill(element, h("div", { class: "back" }), name && newFace(name, isLarge));
}
