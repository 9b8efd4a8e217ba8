// The settings.
/** @import { Send, View } from "../types.js" */
import { h } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { choicesFor } from "./choices.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { thisDevice } from "./this-device.js";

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
    ...thisDevice(send, (reply) => closeUnlessRefused(reply, dialog, feedback), feedback),
    feedback,
  );
}
