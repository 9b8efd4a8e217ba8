// The part of Settings about this device: how safe the saves are, the backup, and installing.
/** @import { Reply, Send } from "../types.js" */
import { wordDay } from "../dates.js";
import { canInstall, install } from "../device/installing.js";
import { askToPersist, erasesSaves, isPersistent } from "../device/keeping.js";
import { saveFile } from "../device/sharing.js";
import { button, h, setText } from "../dom.js";
import { isOneFile } from "../embedded.js";
import { t } from "../words.js";
import { backUpButton, lastBackup, restoreControls } from "./backup.js";
import { showFeedback } from "./dialog.js";
import { openInstallSteps } from "./moving-in.js";

const ONE_FILE = "solitaire.html";

/** A plain link would fail in silence. @param {HTMLElement} feedback */
function oneFileLink(feedback) {
  let isFetching = false;
  /** @param {Event} event */
  async function onclick(event) {
    event.preventDefault();
    if (isFetching) return;
    isFetching = true;
    showFeedback(feedback, t("settings.downloading"));
    const file = await fetch(ONE_FILE)
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    isFetching = false;
    if (file) saveFile(ONE_FILE, file);
    showFeedback(feedback, file ? "" : t("settings.not_downloaded"));
  }
  const attributes = { class: "button wide", href: ONE_FILE, download: ONE_FILE, onclick };
  return h("a", attributes, t("settings.download"));
}

/** @param {Send} send @param {(reply: Reply) => void} onRestored @param {HTMLElement} feedback */
export function thisDevice(send, onRestored, feedback) {
  const standing = h("p", { class: "note", "aria-live": "polite" });
  const keep = button(t("keeping.keep"), persist, { class: "button wide", hidden: true });

  async function showStanding() {
    const [isKept, day] = [await isPersistent(), lastBackup()];
    const storage = isKept
      ? t("keeping.persistent")
      : `${t("keeping.not_persistent")} ${erasesSaves ? t("keeping.erases") : ""}`;
    const backup = day
      ? t("keeping.backed_up", { date: wordDay(day, "long") })
      : t("keeping.no_backup");
    setText(standing, `${storage} ${backup}`);
    keep.hidden = isKept || erasesSaves;
  }

  async function persist() {
    showFeedback(feedback, (await askToPersist()) ? "" : t("keeping.refused"));
    showStanding();
  }

  showStanding();
  const primary = { class: "button primary wide" };
  return [
    standing,
    h(
      "div",
      { class: "grid" },
      backUpButton(send, showStanding),
      ...restoreControls(send, onRestored, feedback),
      keep,
      erasesSaves && button(t("keeping.install"), () => openInstallSteps(send), primary),
      canInstall() && button(t("settings.install"), install, primary),
      !isOneFile && oneFileLink(feedback),
    ),
  ];
}
