// The controls for settings, wherever they are shown.
/** @import { Message, OptionEntry, Send, View } from "../types.js" */
import { h } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";

/** @typedef {View["settings"]} Settings */

let unanswered = 0;

/** Whether a setting is a difficulty, and the chosen options have none. @param {string} name @param {Settings} settings */
const isUnrated = (name, settings) =>
  Object.values(catalog.variants).some(
    (variant) =>
      name === `${variant.game}.band` &&
      variant.bands.length === 0 &&
      Object.entries(variant.settings).every(([setting, value]) => settings[setting] === value),
  );

/** One setting can change another, and so can another tab. @param {Settings} settings */
export function showSettings(settings) {
  if (unanswered) return; // the controls are ahead of this view
  for (const input of document.querySelectorAll("input")) {
    const { setting, value = "true" } = input.dataset;
    if (!setting) continue;
    input.checked = JSON.stringify(settings[setting]) === value;
    input.disabled = isUnrated(setting, settings);
  }
}

/** @param {Settings} settings @param {Send} send */
export function choicesFor(settings, send) {
  /** @param {string} name @param {Settings[string]} value */
  async function change(name, value) {
    unanswered++;
    const { view } = await send({ op: "set", name, value });
    unanswered--;
    if (view) showSettings(view.settings);
  }

  /** @param {string} name @param {string} label */
  function toggle(name, label) {
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "checkbox",
      "data-setting": name,
      checked: settings[name],
      onchange: () => change(name, box.checked),
    });
    return h("label", { class: "toggle" }, h("span", {}, label), box);
  }

  /**
   * @param {string} name @param {string} label @param {string} swatch the attribute that colours each, if they are colours
   * @param {{ value: Settings[string], label: Message | string }[]} alternatives
   */
  function choice(
    name,
    label,
    swatch = "",
    alternatives = catalog.choices[name].map((value) => ({ value, label: `value.${value}` })),
  ) {
    const radios = alternatives.map(({ value, label: title }) =>
      h(
        "label",
        swatch ? { [swatch]: value } : {},
        h("input", {
          type: "radio",
          name,
          "data-setting": name,
          "data-value": JSON.stringify(value),
          checked: settings[name] === value,
          disabled: isUnrated(name, settings),
          "aria-label": worded(title),
          onchange: () => change(name, value),
        }),
        !swatch && worded(title),
      ),
    );
    return h(
      "div",
      { class: "choice", role: "radiogroup", "aria-label": label },
      h("span", {}, label),
      h("div", { class: swatch ? "swatches" : "segments" }, ...radios),
    );
  }

  /** All that decides a game's next deal. @param {string} game */
  function dealing(game) {
    const isRated = Object.values(catalog.variants).some(
      (variant) => variant.game === game && variant.bands.length,
    );
    const { options, bareView } = catalog.games[game];
    const houseRules = options.filter(({ isHouseRule }) => isHouseRule);
    const usual = options.filter(({ isHouseRule }) => !isHouseRule);
    const control = (/** @type {OptionEntry} */ { setting, label, alternatives }) =>
      choice(setting, worded(label), "", alternatives);
    const isInUse = houseRules.some(
      ({ setting }) => settings[setting] !== bareView.settings[setting],
    );
    return [
      ...usual.map(control),
      toggle(`${game}.solvable`, t("settings.solvable")),
      isRated
        ? choice(`${game}.band`, t("settings.band"))
        : h(
            "p",
            { class: "choice" },
            t("settings.band"),
            h("span", { class: "note" }, t("settings.no_bands")),
          ),
      houseRules.length > 0 &&
        h(
          "details",
          { class: "house-rules", open: isInUse },
          h("summary", {}, t("settings.house_rules")),
          ...houseRules.map(control),
          h("p", { class: "note" }, worded(`${game}.house_rules`)),
        ),
    ];
  }

  return { toggle, choice, dealing };
}
