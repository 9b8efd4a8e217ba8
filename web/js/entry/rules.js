// The rules that an answer assumes, to choose others from.
/** @import { Send } from "../types.js" */
import { openDialog } from "../dialogs/dialog.js";
import { h } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { openWithDraft } from "./entry.js";

/** A choice takes effect at once. @param {Send} send @param {string} variant */
export function openRules(send, variant) {
  const { game, settings } = catalog.variants[variant];

  /** @param {string} setting @param {unknown} value */
  async function choose(setting, value) {
    const wanted = JSON.stringify({ ...settings, [setting]: value });
    const isWanted = (/** @type {string} */ key) =>
      JSON.stringify(catalog.variants[key].settings) === wanted;
    dialog.close();
    const chosen = Object.keys(catalog.variants).find(isWanted) ?? variant;
    const { link, draft } = await send({ op: "entry-rules", variant: chosen });
    if (link) location.assign(link);
    else if (draft) openWithDraft(send, draft);
  }

  const groups = catalog.games[game].options.map(({ setting, label, alternatives }) => {
    const radios = alternatives.map(({ value, label: title }) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name: setting,
          checked: settings[setting] === value,
          onchange: () => choose(setting, value),
        }),
        worded(title),
      ),
    );
    return h(
      "div",
      { class: "choice", role: "radiogroup", "aria-label": worded(label) },
      h("span", {}, worded(label)),
      h("div", { class: "segments" }, ...radios),
    );
  });
  const dialog = openDialog(t("entry.rules_title"), ...groups);
}
