// Said once, between games: that the browser may erase the saves, and what to do about it.
/** @import { Send, Sentences, View } from "../types.js" */
import { isFirefox } from "../device/browser.js";
import { askToPersist, erasesSaves, isPersistent, startedEmpty } from "../device/keeping.js";
import { openBringSaves, openInstallSteps } from "../dialogs/moving-in.js";
import { h, setText } from "../dom.js";
import { read, write } from "../python/storage.js";
import { lasting, worded } from "../words.js";
import { Panel } from "./panel.js";

/** Whether this is the first time, and can be remembered as such. @param {string} topic */
const isFirstWord = (topic) => !read(`page/told/${topic}`) && write(`page/told/${topic}`, "yes");

/** @typedef {{ text: keyof Sentences, label: keyof Sentences, act: () => void }} Word */

export class KeepingPanel {
  #text = h("p");
  #panel = new Panel(
    "keeping",
    { label: lasting("stuck.close"), act: () => this.#say(null) },
    this.#text,
  );
  /** What is being said, until the player answers or closes it. @type {Word | null} */
  #word = null;
  #hasSeenGame = false;
  #send;
  #onChange;

  /** @param {Send} send @param {() => void} onChange called when its word comes or goes */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
  }

  get hasWord() {
    return this.#word !== null;
  }

  /** Looks for the moment to speak. @param {View} view */
  follow({ mode, moveCount, state }) {
    if (mode.name !== "playing") return;
    const { isNewcomer } = mode;
    const isBetweenGames = !this.#hasSeenGame || moveCount === 0 || state === "won";
    this.#hasSeenGame = true;
    if (isNewcomer && startedEmpty && isFirstWord("bring"))
      this.#say({
        text: "keeping.started_empty",
        label: "keeping.bring",
        act: () => openBringSaves(this.#send),
      });
    else if (!isNewcomer && isBetweenGames && isFirstWord("keep")) this.#secure();
  }

  async #secure() {
    if (erasesSaves)
      this.#say({
        text: "keeping.erases",
        label: "keeping.how",
        act: () => openInstallSteps(this.#send),
      });
    else if (!isFirefox) askToPersist();
    else if (!(await isPersistent()))
      this.#say({ text: "keeping.ask", label: "keeping.keep", act: askToPersist });
  }

  /** @param {Word | null} word */
  #say(word) {
    this.#word = word;
    this.#onChange();
  }

  hide() {
    this.#panel.hide();
  }

  show() {
    const word = this.#word;
    if (!word) return;
    const act = () => {
      this.#say(null);
      word.act();
    };
    setText(this.#text, worded(word.text));
    this.#panel.show([{ label: worded(word.label), act }]);
  }
}
