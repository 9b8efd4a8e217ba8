// A box to paste into, since a phone pastes only where it can type.
/** @import { Reply } from "../types.js" */
import { closeUnlessRefused, feedbackLine, openDialog } from "../dialogs/dialog.js";
import { button, h } from "../dom.js";
import { t } from "../words.js";

/** @param {(text: string) => Promise<Reply>} read @param {(reply: Reply) => void} onRead */
export function openPasting(read, onRead) {
  const text = h("textarea", {
    rows: 6,
    "aria-label": t("share.board"),
    placeholder: t("share.example"),
    autocapitalize: "off",
    spellcheck: "false",
  });
  const feedback = feedbackLine();
  async function goOn() {
    const reply = await read(text.value);
    if (!dialog.open) return;
    closeUnlessRefused(reply, dialog, feedback);
    if (!dialog.open) onRead(reply);
  }
  const buttons = h(
    "div",
    { class: "row" },
    button(t("entry.go_on"), goOn, { class: "button primary" }),
  );
  const dialog = openDialog(t("entry.paste"), text, feedback, buttons);
  text.focus();
}
