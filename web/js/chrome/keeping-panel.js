// Said once, between games: that the browser may erase the saves, and what to do about it.
/** @import { Send, View } from "../types.js" */
/** @import { Action } from "./panel.js" */
import { isFirefox } from "../device/browser.js";
import { askToPersist, erasesSaves, isPersistent, startedEmpty } from "../device/keeping.js";
import { openBringSaves, openInstallSteps } from "../dialogs/moving-in.js";
import { h, setText } from "../dom.js";
import { REWORDED } from "../language.js";
import { read, write } from "../python/storage.js";
import { lasting, t } from "../words.js";
import { Panel } from "./panel.js";

/** Whether this is the first time, and can be remembered as such. @param {string} topic */
const isFirstWord = (topic) => !read(`page/told/${topic}`) && write(`page/told/${topic}`, "yes");

export class KeepingPanel {
  #text = h("p");
  #panel = new Panel(
    "keeping",
    { label: lasting("stuck.close"), act: () => this.#panel.hide() },
    this.#text,
  );
  /** The table that it was last shown or weighed for. @type {View["at"]} */
  #at = null;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    document.addEventListener(REWORDED, () => this.#panel.hide());
  }

  /** @param {View} view */
  show({ at, mode, isNewcomer, moveCount, state, coach, isStuck }) {
    if (at !== this.#at || coach || isStuck) this.#panel.hide();
    if (mode !== "playing" || at === this.#at || coach || isStuck) return;
    const isBetweenGames = this.#at === null || moveCount === 0 || state === "won";
    this.#at = at;
    if (isNewcomer && startedEmpty && isFirstWord("bring"))
      this.#say(t("keeping.started_empty"), t("keeping.bring"), () => openBringSaves(this.#send));
    else if (!isNewcomer && isBetweenGames && isFirstWord("keep")) this.#secure();
  }

  async #secure() {
    if (erasesSaves)
      this.#say(t("keeping.erases"), t("keeping.how"), () => openInstallSteps(this.#send));
    else if (!isFirefox) askToPersist();
    else if (!(await isPersistent())) this.#say(t("keeping.ask"), t("keeping.keep"), askToPersist);
  }

  /** @param {string} text @param {string} label @param {Action["act"]} act */
  #say(text, label, act) {
    setText(this.#text, text);
    const actAndGo = () => {
      this.#panel.hide();
      act();
    };
    this.#panel.show([{ label, act: actAndGo }]);
  }
}
