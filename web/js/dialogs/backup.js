// The buttons that make a backup and restore one.
/** @import { Reply, Send } from "../types.js" */

import { saveFile } from "../device/sharing.js";
import { button, h } from "../dom.js";
import { catalog } from "../embedded.js";
import { isoDate } from "../iso-date.js";
import { languageChoice } from "../language.js";
import { read, write } from "../python/storage.js";
import { t, worded } from "../words.js";
import { confirmed, showFeedback } from "./dialog.js";

const BACKED_UP = "page/backed-up";

/** The day of this device's last backup. */
export const lastBackup = () =>
  read(BACKED_UP)?.match(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/)?.[0];

/** @param {Send} send @param {() => void} [onDone] */
export const backUpButton = (send, onDone) =>
  button(t("settings.back_up"), async () => {
    const { backup } = await send({ op: "backup", language: languageChoice() });
    if (!backup) return;
    saveFile(
      `solitaire-backup-${isoDate()}.json`,
      new Blob([backup], { type: "application/json" }),
    );
    write(BACKED_UP, isoDate());
    onDone?.();
  });

/** @param {Send} send @param {(reply: Reply) => void} onAnswer @param {HTMLElement} feedback */
export function restoreControls(send, onAnswer, feedback) {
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
    if (check.message?.tone === "refusal") return onAnswer(check);
    if (await agreesToReplace(check.replaces ?? []))
      onAnswer(await send({ op: "restore", text: content }));
  }

  const picker = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: restore,
  });
  return [button(t("settings.restore"), () => picker.click()), picker];
}

/** @param {string[]} variants */
function agreesToReplace(variants) {
  if (variants.length === 0)
    return confirmed(t("settings.restore"), t("settings.restore_settings_only"));
  const names = variants.map((key) => h("li", {}, worded(catalog.variants[key].title)));
  return confirmed(t("settings.restore"), t("settings.restore_question"), h("ul", {}, ...names));
}
