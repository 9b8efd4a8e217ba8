// A few words for someone who has never played here, or never played this game.
/** @import { Send, View } from "../types.js" */
import { h, set, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { lasting, t, worded } from "../words.js";
import { Panel } from "./panel.js";

const WAYS = /** @type {const} */ (["play", "improve"]);

export class WelcomePanel {
  #moving = h("p");
  #introduction = h("p");
  #dismiss = () => {};
  #panel = new Panel(
    "welcome",
    { label: lasting("understood"), act: () => this.#dismiss() },
    this.#introduction,
    this.#moving,
  );
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  hide() {
    this.#panel.hide();
  }

  /** @param {View} view */
  show({ game, mode, settings }) {
    if (mode.name !== "playing") return;
    const { introduction, firstMoves, firstLesson } = catalog.games[game];
    const offersWays = mode.isNewcomer && !settings.welcomed;
    this.#dismiss = () => {
      if (offersWays) this.#send({ op: "welcome", way: null });
      this.#send({ op: "set", name: `${game}.introduced`, value: true });
    };
    setText(this.#introduction, worded(introduction));
    setText(this.#moving, offersWays ? worded(firstMoves) : "");
    set(this.#panel.element, { "data-ways": offersWays });
    const ways = WAYS.map((way) => ({
      label: t(`welcome.${way}`),
      detail: t(`welcome.${way}_gives`),
      act: () => this.#send({ op: "welcome", way }),
    }));
    const teach = () => {
      this.#dismiss();
      location.assign(String(firstLesson));
    };
    const lesson = { label: t("lesson.offer"), act: teach, primary: true };
    this.#panel.show(offersWays ? ways : [Boolean(firstLesson && settings.teaching) && lesson]);
  }
}
