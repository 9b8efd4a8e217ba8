// The rules that an answer assumes, to choose others from.
/** @import { Send } from "../types.js" */
import { openDialog } from "../dialogs/dialog.js";
import { t } from "../words.js";
import { optionGroups } from "./choosers.js";
import { openWithDraft } from "./entry.js";

/** A choice takes effect at once. @param {Send} send @param {string} variant */
export function openRules(send, variant) {
  /** @param {string} chosen */
  async function choose(chosen) {
    dialog.close();
    const { link, draft } = await send({ op: "entry-rules", variant: chosen });
    if (link) location.assign(link);
    else if (draft) openWithDraft(send, draft);
  }

  const dialog = openDialog(t("entry.rules_title"), ...optionGroups(variant, true, choose));
}
