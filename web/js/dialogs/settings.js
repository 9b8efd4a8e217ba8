// Settings, and what belongs to this device: the backup, installing, the one-file edition.
/** @import { Send, View } from "../types.js" */

import { isoDate } from "../dates.js";
import { canInstall, install, saveFile } from "../device.js";
import { button, h } from "../dom.js";
import { catalog, isOneFile } from "../embedded.js";
import { t, worded } from "../words.js";
import { choicesFor } from "./choices.js";
import { closeUnlessRefused, confirmed, feedbackLine, openDialog, showFeedback } from "./dialog.js";

/** @param {View} view @param {Send} send */
export function openSettings({ game, settings }, send) {
  const { title, sendsSafeCards } = catalog.games[game];
  const { toggle, choice, dealing } = choicesFor(settings, send);
  const feedback = feedbackLine();
  const dialog = openDialog(
    t("settings.title"),
    h("h3", {}, worded(title)),
    ...dealing(game),
    h("p", { class: "note" }, t("settings.next_game")),
    h("h3", {}, t("settings.look")),
    choice("theme", t("settings.theme")),
    choice("felt", t("settings.felt"), "data-felt"),
    choice("back", t("settings.back"), "data-back"),
    .../** @type {const} */ ([
      "largePrint",
      "fourColours",
      "stockBelow",
      "leftHanded",
      "hideCounters",
    ]).map((name) => toggle(name, t(`settings.${name}`))),
    h("h3", {}, t("settings.play")),
    toggle("oneTap", t("settings.oneTap")),
    sendsSafeCards && toggle("safeCardsHome", t("settings.safeCardsHome")),
    toggle("coachAlways", t("settings.coachAlways")),
    choice("coachShows", t("settings.coachShows")),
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
      showFeedback(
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
