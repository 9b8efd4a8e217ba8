// Settings, and what belongs to this device: the backup, installing, the one-file edition.
/** @import { Message, Send, View } from "../types.js" */

import { isoDate } from "../dates.js";
import { canInstall, install, saveFile } from "../device.js";
import { button, fill, h } from "../dom.js";
import { catalog, isOneFile } from "../embedded.js";
import { t, worded } from "../words.js";
import { closeUnlessRefused, confirmed, feedbackLine, openDialog, showRefusal } from "./dialog.js";

/** @typedef {View["settings"][string]} Setting */

/** @param {View} view @param {Send} send */
export function openSettings({ game, settings: stored }, send) {
  const settings = { ...stored };
  const { title, options, sendsSafeCards } = catalog.games[game];

  /** @param {string} name @param {Setting} value */
  function change(name, value) {
    settings[name] = value;
    send({ op: "set", name, value });
    if (name.startsWith(`${game}.`) && name !== `${game}.band`) showBands();
  }

  /** @param {string} name @param {string} label */
  function toggle(name, label) {
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "checkbox",
      checked: settings[name],
      onchange: () => change(name, box.checked),
    });
    return h("label", { class: "toggle" }, h("span", {}, label), box);
  }

  /** @param {string} name @param {string} label @param {{ value: Setting, label: Message | string }[]} choices */
  function choice(name, label, choices, swatch = "") {
    const radios = choices.map(({ value, label: title }) =>
      h(
        "label",
        swatch ? { [swatch]: value } : {},
        h("input", {
          type: "radio",
          name,
          checked: settings[name] === value,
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

  /** @param {string} name */
  const named = (name) =>
    catalog.choices[name].map((value) => ({ value, label: `value.${value}` }));

  const bands = h("div");
  function showBands() {
    const chosen = Object.values(catalog.variants).find(
      (variant) =>
        variant.game === game &&
        Object.entries(variant.settings).every(([name, value]) => settings[name] === value),
    );
    const offered = Boolean(settings[`${game}.solvable`] && chosen?.bands.length);
    fill(bands, offered && choice(`${game}.band`, t("settings.band"), named(`${game}.band`)));
  }
  showBands();

  const feedback = feedbackLine();
  const dialog = openDialog(
    t("settings.title"),
    h("h3", {}, worded(title)),
    ...options.map(({ setting, label, alternatives }) =>
      choice(setting, worded(label), alternatives),
    ),
    toggle(`${game}.solvable`, t("settings.solvable")),
    bands,
    h("p", { class: "note" }, t("settings.next_game")),
    h("h3", {}, t("settings.look")),
    choice("theme", t("settings.theme"), named("theme")),
    choice("felt", t("settings.felt"), named("felt"), "data-felt"),
    choice("back", t("settings.back"), named("back"), "data-back"),
    .../** @type {const} */ (["fourColours", "leftHanded", "hideCounters"]).map((name) =>
      toggle(name, t(`settings.${name}`)),
    ),
    h("h3", {}, t("settings.play")),
    toggle("oneTap", t("settings.oneTap")),
    sendsSafeCards && toggle("safeCardsHome", t("settings.safeCardsHome")),
    toggle("coachAlways", t("settings.coachAlways")),
    choice("coachShows", t("settings.coachShows"), named("coachShows")),
    .../** @type {const} */ (["sound", "shortcuts"]).map((name) =>
      toggle(name, t(`settings.${name}`)),
    ),
    h("h3", {}, t("settings.device")),
    deviceControls(send, (reply) => closeUnlessRefused(reply, dialog, feedback), feedback),
    feedback,
  );
}

/** @param {Send} send @param {(reply: import("../types.js").Reply) => void} onRestored @param {HTMLElement} feedback */
function deviceControls(send, onRestored, feedback) {
  async function backUp() {
    const { backup } = await send({ op: "backup" });
    if (backup) saveFile(`solitaire-backup-${isoDate()}.json`, backup);
  }

  async function restore() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const content =
      file.size > catalog.mostBackupBytes ? null : await file.text().catch(() => undefined);
    picker.value = "";
    if (typeof content !== "string") {
      showRefusal(
        feedback,
        content === null ? t("saves.backup_too_large") : t("settings.unreadable"),
      );
      return;
    }
    const check = await send({ op: "check-backup", text: content });
    if (check.message?.tone === "refusal") onRestored(check);
    else if (await agreesToReplace(check.replaces ?? []))
      onRestored(await send({ op: "restore", text: content }));
  }

  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: restore,
  });
  return h(
    "div",
    { class: "grid" },
    button(t("settings.back_up"), backUp),
    button(t("settings.restore"), () => picker.click()),
    picker,
    canInstall() && button(t("settings.install"), install, { class: "button primary wide" }),
    !isOneFile &&
      h(
        "a",
        { class: "button wide", href: "solitaire.html", download: "solitaire.html" },
        t("settings.download"),
      ),
  );
}

/** @param {string[]} variants */
function agreesToReplace(variants) {
  if (variants.length === 0)
    return confirmed(t("settings.restore"), t("settings.restore_settings_only"));
  const names = variants.map((key) => h("li", {}, worded(catalog.variants[key].title)));
  return confirmed(t("settings.restore"), t("settings.restore_question"), h("ul", {}, ...names));
}
