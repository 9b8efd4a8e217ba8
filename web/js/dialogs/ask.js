// The coach's answers, and what asking for one means for the game.
/** @import { Send, View } from "../types.js" */
import { h, icon } from "../dom.js";
import { t } from "../words.js";
import { openDialog } from "./dialog.js";
import { reviewTable } from "./review.js";

/** @param {View} view @param {Send} send */
export function openAsk(view, send) {
  /** @param {string} symbol @param {string} name @param {string} note @param {() => unknown} act */
  function question(symbol, name, note, act) {
    const onclick = () => {
      dialog.close();
      act();
    };
    return h(
      "button",
      { type: "button", class: "question", "aria-label": name, "aria-description": note, onclick },
      icon(symbol),
      h("span", { "data-detail": note }, h("b", {}, name)),
    );
  }

  const dialog = openDialog(
    t("ask.title"),
    h("p", { class: "note" }, t("ask.assists")),
    question("advise", t("tools.advise"), t("ask.advise"), () => send({ op: "advise" })),
    question("verdict", t("tools.verdict"), t("ask.verdict"), () => send({ op: "verdict" })),
    view.moveCount > 0 &&
      question("review", t("review.title"), t("ask.review"), () => reviewTable(view, send)),
  );
}
