// The games, each with a picture and a plain line.
/** @import { GameEntry } from "../types.js" */
/** @import { PileBox } from "../table/layout.js" */
import { h, icon, set, svg } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardSizeIn, layOut } from "../table/layout.js";
import { t, worded } from "../words.js";

/** A deal in miniature. @param {GameEntry} game */
function picture({ bareView, sample }) {
  const piles = bareView.piles.map((pile, index) => ({ ...pile, cards: sample[index] }));
  const layout = layOut(piles, { width: 520, height: 520 }, {});
  const shapes = piles.flatMap(({ name, cards, kind }) => {
    const box = /** @type {PileBox} */ (layout.piles.get(name));
    const { x, y, cards: places } = box;
    const { width, height } = cardSizeIn(layout, box);
    const shape = (/** @type {string} */ look, dx = 0, dy = 0) =>
      svg("rect", { class: look, x: x + dx, y: y + dy, width, height, rx: 7 });
    if (cards.length === 0) return kind === "waste" ? [] : [shape("empty")];
    return places.flatMap((place, index) =>
      place.shape === "buried" ? [] : [shape(cards[index] ? "up" : "down", place.x, place.y)],
    );
  });
  return svg(
    "svg",
    {
      class: "picture",
      "data-look": bareView.look,
      viewBox: "-30 -30 580 500",
      "aria-hidden": "true",
    },
    ...shapes,
  );
}

/** @param {string} current @param {(game: string) => void} choose */
export function gameList(current, choose) {
  const tiles = Object.entries(catalog.games).map(([game, entry]) =>
    h(
      "button",
      {
        type: "button",
        class: "game",
        "data-game": game,
        "aria-current": game === current && "true",
        "aria-label": worded(entry.title),
        title: worded(entry.summary),
        onclick: () => choose(game),
      },
      picture(entry),
      h("b", {}, worded(entry.title)),
      h("span", { class: "note" }, worded(entry.summary)),
    ),
  );
  return h("div", { class: "games" }, ...tiles);
}

/** A crown is hollow while today's deal waits, and gold once it is won. @param {Element} list @param {string[]} waiting */
export function markDailies(list, waiting) {
  for (const tile of list.children) {
    const state = waiting.includes(tile.getAttribute("data-game") ?? "") ? "waiting" : "won";
    set(tile, { "data-daily": state, "aria-description": t("daily.state", { state }) });
    tile.append(icon("crown", state === "won" ? "icon crown" : "icon"));
  }
}
