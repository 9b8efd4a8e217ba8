// From Safari to the installed app, with the saves.
/** @import { Send } from "../types.js" */
import { isIOS } from "../device/browser.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { backUpButton, restoreControls } from "./backup.js";
import { closeUnlessRefused, feedbackLine, openDialog } from "./dialog.js";

/** @param {Send} send */
export function openInstallSteps(send) {
  openDialog(
    t("keeping.install"),
    h("p", {}, t("keeping.erases")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, t("keeping.step_back_up"), h("div", { class: "row" }, backUpButton(send))),
      h("li", {}, isIOS ? t("keeping.step_home_screen") : t("keeping.step_dock")),
      h("li", {}, t("keeping.step_restore")),
    ),
  );
}

/** @param {Send} send */
export function openBringSaves(send) {
  const feedback = feedbackLine();
  const controls = restoreControls(
    send,
    (reply) => closeUnlessRefused(reply, dialog, feedback),
    feedback,
  );
  const dialog = openDialog(
    t("keeping.bring"),
    h("p", {}, t("keeping.bring_how")),
    h("div", { class: "row" }, ...controls),
    feedback,
  );
}
