// A few words for someone who has never played here, or never played this game.
/** @import { Send, View } from "../types.js" */
import { h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { lasting, t, worded } from "../words.js";
import { Panel } from "./panel.js";

const UNDER_WAY = 8; // moves, after which the cards need the room more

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

  /** @param {View} view */
  show({
    game,
    settings,
    mode,
    coach,
    isStuck,
    win,
    isNewcomer,
    solvable,
    daily,
    deal,
    moveCount,
  }) {
    const { introduction, firstLesson } = catalog.games[game];
    // A daily has a greeting of its own, and a small phone has no room for both.
    const isBusy = mode !== "playing" || coach || isStuck || win || daily || moveCount >= UNDER_WAY;
    if (isBusy || settings[`${game}.introduced`] || !(introduction || isNewcomer))
      return this.#panel.hide();
    this.#dismiss = () => this.#send({ op: "set", name: `${game}.introduced`, value: true });
    setText(this.#introduction, worded(introduction));
    setText(this.#moving, isNewcomer ? t("welcome.moving") : "");
    const dealSolvable = () => {
      this.#send({ op: "set", name: `${game}.solvable`, value: true });
      this.#send({ op: "new" });
    };
    const teach = () => {
      this.#dismiss();
      location.assign(String(firstLesson));
    };
    this.#panel.show([
      firstLesson !== null && { label: t("lesson.offer"), act: teach, primary: true },
      isNewcomer &&
        !solvable &&
        deal !== null &&
        !firstLesson && { label: t("welcome.solvable"), act: dealSolvable },
    ]);
  }
}
