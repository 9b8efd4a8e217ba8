// Settings, and what belongs to this device: the backup, installing, the one-file edition.
/** @import { Send, Settings, View } from "../types.js" */
import { canInstall, install, isoDate, saveFile } from "../device.js";
import { button, fill, h } from "../dom.js";
import { catalog, isOneFile, optionOf } from "../embedded.js";
import { words } from "../words.js";
import { closeUnlessRefused, confirmed, feedbackLine, openDialog, showRefusal } from "./dialog.js";

const text = words.settings;

/** @param {View} view @param {Send} send */
export function openSettings({ game, settings: stored }, send) {
  const settings = { ...stored };
  const { title, options, optionTitle, sendsSafeCards } = catalog.games[game];

  /** @param {string} name @param {Settings[string]} value */
  function change(name, value) {
    settings[name] = value;
    send({ op: "set", name, value });
    if (name === `${game}.option` || name === `${game}.solvable`) showBands();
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

  /** @param {string} name @param {string} label @param {{ value: Settings[string], title: string }[]} choices */
  function choice(name, label, choices, swatch = "") {
    const radios = choices.map(({ value, title }) =>
      h(
        "label",
        swatch ? { [swatch]: value } : {},
        h("input", {
          type: "radio",
          name,
          checked: settings[name] === value,
          "aria-label": title,
          onchange: () => change(name, value),
        }),
        !swatch && title,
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
    catalog.choices[name].map((value) => ({ value, title: words.values[String(value)] }));

  const bands = h("div");
  function showBands() {
    const option = /** @type {number | null} */ (settings[`${game}.option`]);
    const offered = Boolean(
      settings[`${game}.solvable`] && optionOf({ game, option })?.bands.length,
    );
    fill(bands, offered && choice(`${game}.band`, text.band, named(`${game}.band`)));
  }
  showBands();

  const feedback = feedbackLine();
  const dialog = openDialog(
    text.title,
    h("h3", {}, title),
    optionTitle && choice(`${game}.option`, optionTitle, options),
    toggle(`${game}.solvable`, text.solvable),
    bands,
    h("p", { class: "note" }, text.nextGame),
    h("h3", {}, text.look),
    choice("theme", text.theme, named("theme")),
    choice("felt", text.felt, named("felt"), "data-felt"),
    choice("back", text.back, named("back"), "data-back"),
    .../** @type {const} */ (["fourColours", "leftHanded", "hideCounters"]).map((name) =>
      toggle(name, text[name]),
    ),
    h("h3", {}, text.play),
    toggle("oneTap", text.oneTap),
    sendsSafeCards && toggle("safeCardsHome", text.safeCardsHome),
    .../** @type {const} */ (["coachAlways", "sound", "shortcuts"]).map((name) =>
      toggle(name, text[name]),
    ),
    h("h3", {}, text.device),
    deviceControls(send, (reply) => closeUnlessRefused(reply, dialog, feedback), feedback),
    feedback,
  );
}

/** @param {Send} send @param {(reply: import("../types.js").Reply) => void} onRestored @param {HTMLElement} feedback */
function deviceControls(send, onRestored, feedback) {
  async function backUp() {
    saveFile(`solitaire-backup-${isoDate()}.json`, String((await send({ op: "backup" })).data));
  }

  async function restore() {
    const [file] = picker.files ?? [];
    if (!file) return;
    const limit = catalog.limits.backup;
    const content = file.size > limit.size ? null : await file.text().catch(() => undefined);
    picker.value = "";
    if (typeof content !== "string") {
      showRefusal(feedback, content === null ? limit.refusal : text.unreadable);
      return;
    }
    const check = await send({ op: "check-backup", text: content });
    if (check.message?.tone === "refusal") onRestored(check);
    else if (await confirmed(text.restore, text.restoreQuestion))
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
    button(text.backUp, backUp),
    button(text.restore, () => picker.click()),
    picker,
    canInstall() && button(text.install, install, { class: "button primary wide" }),
    !isOneFile &&
      h(
        "a",
        { class: "button wide", href: "solitaire.html", download: "solitaire.html" },
        text.download,
      ),
  );
}
