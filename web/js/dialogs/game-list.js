// The games, each with a picture, a plain line and the choices for its next deal.
/** @import { Command, GameEntry, Send, View } from "../types.js" */
/** @import { PileBox } from "../table/layout.js" */
import { button, fill, h, icon, set, svg } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardSizeIn, layOut } from "../table/layout.js";
import { t, worded } from "../words.js";
import { choicesFor } from "./choices.js";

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

/** @param {View} view @param {Send} send @param {(command: Command) => () => void} run closes the dialog and sends */
export function gameList(view, send, run) {
  let settings = view.settings;
  /** @type {Send} */
  const noting = async (command) => {
    const reply = await send(command);
    settings = reply.view?.settings ?? settings;
    return reply;
  };

  const rows = Object.entries(catalog.games).map(([game, entry]) => {
    const title = h("b", { id: `title-${game}` }, worded(entry.title));
    const play = h(
      "button",
      {
        type: "button",
        class: "game",
        "aria-current": game === view.game && "true",
        onclick: run({ op: "switch", game }),
      },
      picture(entry),
      h("span", {}, title, h("span", { class: "note" }, worded(entry.summary))),
    );
    /** @type {() => void} */
    const onclick = () => unfold(opener.ariaExpanded === "true" ? "" : game);
    const opener = h(
      "button",
      {
        type: "button",
        class: "close",
        "aria-label": t("games.options"),
        "aria-describedby": title.id,
        onclick,
      },
      icon("settings"),
    );
    const options = h("div", { class: "options" });
    return { game, opener, options, element: h("li", {}, play, opener, options) };
  });

  /** One at a time. @param {string} chosen */
  function unfold(chosen) {
    for (const { game, opener, options } of rows) {
      set(opener, { "aria-expanded": String(game === chosen) });
      const start = button(t("games.start"), run({ op: "new", game }), { class: "button primary" });
      fill(
        options,
        ...(game === chosen ? [...choicesFor(settings, noting).dealing(game), start] : []),
      );
    }
  }

  unfold(view.game);
  return h("ul", { class: "games" }, ...rows.map(({ element }) => element));
}
