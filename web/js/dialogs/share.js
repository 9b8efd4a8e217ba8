// A deal or a position, out as a link or text, and in as text.
/** @import { Send, View } from "../types.js" */
import { formatTime } from "../clock.js";
import { addressOf, copy, share } from "../device.js";
import { button, h } from "../dom.js";
import { catalog, variantTitle } from "../embedded.js";
import { words } from "../words.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";

/** @param {Send} send */
const shareable = async (send) =>
  /** @type {{ start: string, position: string, board: string }} */ (
    (await send({ op: "share" })).data
  );

/** @param {View} view @param {Send} send @returns {Promise<string>} what to tell the player */
export async function shareResult(view, send) {
  const text = words.win.result(
    variantTitle(view),
    formatTime(view.ms),
    view.moveCount,
    Boolean(view.assisted),
  );
  return share(addressOf((await shareable(send)).start), text);
}

/** @param {View} view @param {Send} send */
export async function openShare(view, send) {
  const { start, position, board } = await shareable(send);
  const { options, optionTitle } = catalog.games[view.game];
  const feedback = feedbackLine();
  /** @param {() => Promise<string>} action */
  const reporting = (action) => async () => {
    feedback.textContent = await action();
  };
  // The text would give the face-down cards away, so it is copied on request and not shown.
  const text = h("textarea", {
    "aria-label": words.share.board,
    rows: 7,
    spellcheck: "false",
    autocapitalize: "characters",
    placeholder: words.share.example,
  });
  const option = h(
    "select",
    { id: "pasted-option" },
    ...options.map(({ value, title }) => h("option", { selected: value === view.option }, title)),
  );

  async function play() {
    if (text.value.length > catalog.limits.board.size) {
      feedback.textContent = catalog.limits.board.refusal;
    } else {
      const reply = await send({
        op: "paste",
        board: text.value,
        option: options[option.selectedIndex].value,
      });
      closeUnlessRefused(reply, dialog, feedback);
    }
  }

  const dialog = openDialog(
    words.share.title,
    h(
      "div",
      { class: "grid" },
      button(
        words.share.deal,
        reporting(() => share(addressOf(start))),
        { class: "button wide" },
      ),
      button(
        words.share.link,
        reporting(() => copy(addressOf(position))),
      ),
      button(
        words.share.text,
        reporting(() => copy(board)),
      ),
    ),
    h("h3", {}, words.share.own),
    h("p", { class: "note" }, words.share.explain),
    text,
    h(
      "div",
      { class: "field" },
      optionTitle && h("label", { for: option.id }, optionTitle),
      optionTitle && option,
      button(words.share.play, play, { class: "button primary" }),
    ),
    feedback,
  );
}
