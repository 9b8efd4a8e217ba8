// A deal or a position, out as a link or text, and in as text.
/** @import { Send, View } from "../types.js" */

import { formatTime } from "../clock.js";
import { wordDay } from "../dates.js";
import { copy, linkTo, share } from "../device/sharing.js";
import { button, h } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardsOf, insightOf, savedOf } from "../modes.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, feedbackLine, openDialog, showFeedback } from "./dialog.js";

/** @param {View} view @param {Send} send @returns {Promise<string>} what to tell the player */
export async function shareResult(view, send) {
  const text = t("win.result", {
    game: catalog.variants[view.variant].title,
    time: formatTime(view.ms),
    moves: view.moveCount,
    how: cardsOf(view)?.assisted ? "assisted" : "alone",
  });
  const daily = savedOf(view)?.daily;
  const value = insightOf(view)?.accuracy ?? null;
  const sentences = [
    daily && t("win.daily", { date: wordDay(daily, "long") }),
    text,
    value !== null && `${t("progress.accuracy_of", { value })}.`,
  ];
  const { shareable } = await send({ op: "share" });
  return shareable ? share(shareable.result, sentences.filter(Boolean).join(" ")) : "";
}

/** @param {Send} send */
export async function openShare(send) {
  const { shareable } = await send({ op: "share" });
  if (!shareable) return;
  const { start, position, board } = shareable;
  const feedback = feedbackLine();
  const question = h("div");
  /** @param {() => Promise<string>} action */
  const reporting = (action) => async () => {
    showFeedback(feedback, await action());
  };
  // The text would give the face-down cards away, so it is copied on request and not shown.
  const text = h("textarea", {
    "aria-label": t("share.board"),
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    placeholder: t("share.example"),
    oninput: () => question.replaceChildren(),
  });

  /** @param {{ variant?: string }} chosen */
  async function play(chosen) {
    feedback.textContent = "";
    if (text.value.length > catalog.mostBoardBytes)
      return showFeedback(feedback, t("board.too_large"));
    const reply = await send({ op: "paste", board: text.value, ...chosen });
    if (reply.fits) askWhich(reply.fits);
    else closeUnlessRefused(reply, dialog, feedback);
  }

  /** @param {string[]} variants */
  function askWhich(variants) {
    const choices = variants.map((variant) =>
      button(worded(catalog.variants[variant].title), () => play({ variant }), {
        class: catalog.variants[variant].hasHouseRules ? "button wide" : "button primary",
      }),
    );
    question.replaceChildren(
      h(
        "div",
        { role: "group", "aria-label": t("share.which") },
        h("p", { class: "feedback" }, t("share.which")),
        h("div", { class: "grid" }, ...choices),
      ),
    );
    choices[0].focus({ preventScroll: true });
    question.scrollIntoView({ block: "nearest" });
  }

  const dialog = openDialog(
    t("share.title"),
    h(
      "div",
      { class: "grid" },
      button(
        t("share.deal"),
        reporting(() => share(start)),
        { class: "button wide" },
      ),
      button(
        t("share.link"),
        reporting(() => copy(linkTo(position))),
      ),
      button(
        t("share.text"),
        reporting(() => copy(board)),
      ),
    ),
    h("h3", {}, t("share.own")),
    h("p", { class: "note" }, t("share.explain")),
    text,
    h(
      "div",
      { class: "field" },
      button(t("share.play"), () => play({}), { class: "button primary" }),
    ),
    question,
    feedback,
  );
}
