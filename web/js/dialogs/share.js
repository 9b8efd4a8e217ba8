// A deal or a position, out as a link or text, and in as text.
/** @import { Send, View } from "../types.js" */
import { formatTime } from "../clock.js";
import { addressOf, copy, share } from "../device.js";
import { button, h } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";

/** @param {View} view @param {Send} send @returns {Promise<string>} what to tell the player */
export async function shareResult(view, send) {
  const text = t("win.result", {
    game: catalog.variants[view.variant].title,
    time: formatTime(view.ms),
    moves: view.moveCount,
    how: view.assisted ? "assisted" : "alone",
  });
  const { shareable } = await send({ op: "share" });
  return shareable ? share(addressOf(shareable.start), text) : "";
}

/** @param {View} view @param {Send} send */
export async function openShare(view, send) {
  const { shareable } = await send({ op: "share" });
  if (!shareable) return;
  const { start, position, board } = shareable;
  const optionTitle = worded(catalog.games[view.game].options[0]?.label);
  const variants = Object.entries(catalog.variants).filter(([, { game }]) => game === view.game);
  const feedback = feedbackLine();
  /** @param {() => Promise<string>} action */
  const reporting = (action) => async () => {
    feedback.textContent = await action();
  };
  // The text would give the face-down cards away, so it is copied on request and not shown.
  const text = h("textarea", {
    "aria-label": t("share.board"),
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    placeholder: t("share.example"),
  });
  const option = h(
    "select",
    { id: "pasted-option" },
    ...variants.map(([value, { options }]) =>
      h("option", { value, selected: value === view.variant }, worded(options)),
    ),
  );

  async function play() {
    if (text.value.length > catalog.mostBoardBytes) {
      feedback.textContent = t("board.too_large");
    } else {
      const reply = await send({
        op: "paste",
        board: text.value,
        variant: option.value,
      });
      closeUnlessRefused(reply, dialog, feedback);
    }
  }

  const dialog = openDialog(
    t("share.title"),
    h(
      "div",
      { class: "grid" },
      button(
        t("share.deal"),
        reporting(() => share(addressOf(start))),
        { class: "button wide" },
      ),
      button(
        t("share.link"),
        reporting(() => copy(addressOf(position))),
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
      optionTitle && h("label", { for: option.id }, optionTitle),
      optionTitle && option,
      button(t("share.play"), play, { class: "button primary" }),
    ),
    feedback,
  );
}
