// The settings.
/** @import { Send, View } from "../types.js" */
import { byId, h, icon } from "../dom.js";
import { catalog } from "../embedded.js";
import { pickedLanguage, pickLanguage, REWORDED } from "../language.js";
import { t, worded } from "../words.js";
import { choicesFor } from "./choices.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";
import { thisDevice } from "./this-device.js";

/** Each language is in its own name, and has a globe for whoever cannot read the label. */
function languageChoice() {
  const options = Object.entries({ "": t("language.automatic"), ...catalog.languages }).map(
    ([code, name]) =>
      h("option", { value: code, lang: code || null, selected: code === pickedLanguage() }, name),
  );
  /** @type {HTMLSelectElement} */
  const list = h(
    "select",
    { id: "language", onchange: () => pickLanguage(list.value) },
    ...options,
  );
  return h(
    "div",
    { class: "field language" },
    h("label", { for: list.id }, icon("globe"), t("language.label")),
    list,
  );
}

/** @param {() => View} currentView @param {Send} send */
export function openSettings(currentView, send) {
  const { game, settings } = currentView();
  const { title, sendsSafeCards } = catalog.games[game];
  const { toggle, choice, dealing } = choicesFor(settings, send);
  const feedback = feedbackLine();
  const coachAlways = h("input", { type: "checkbox", checked: settings.coachAlways });
  const dialog = openDialog(
    t("settings.title"),
    languageChoice(),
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
    h("label", { class: "toggle" }, h("span", {}, t("settings.coachAlways")), coachAlways),
    h("p", { class: "note" }, t("settings.coach_assists")),
    choice("coachShows", t("settings.coachShows")),
    toggle("teaching", t("settings.teaching")),
    h("p", { class: "note" }, t("settings.teaching_note")),
    .../** @type {const} */ (["sound", "shortcuts"]).map((name) =>
      toggle(name, t(`settings.${name}`)),
    ),
    h("h3", {}, t("settings.device")),
    ...thisDevice(send, (reply) => closeUnlessRefused(reply, dialog, feedback), feedback),
    feedback,
  );
  // The answer would make the game assisted at once, so the player may still think better of it.
  dialog.addEventListener("close", () => {
    if (coachAlways.checked !== settings.coachAlways)
      send({ op: "set", name: "coachAlways", value: coachAlways.checked });
  });
  const again = () => {
    if (!dialog.open) return;
    dialog.close();
    dialog.remove();
    openSettings(currentView, send);
    byId("language").focus();
  };
  document.addEventListener(REWORDED, again, { once: true });
}
