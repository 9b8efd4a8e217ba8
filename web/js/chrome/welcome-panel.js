// A few words for someone who has never played here, or never played this game.
/** @import { Send, View } from "../types.js" */
import { h, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { lasting, t, worded } from "../words.js";
import { Panel } from "./panel.js";

export class WelcomePanel {
  #promise = h("p", { class: "answer" });
  #moving = h("p");
  #introduction = h("p");
  #dismiss = () => {};
  #panel = new Panel(
    "welcome",
    { label: lasting("understood"), act: () => this.#dismiss() },
    this.#promise,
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
  show({ game, mode, deal, settings }) {
    if (mode.name !== "playing") return;
    const { isNewcomer, solvable } = mode;
    const { introduction, firstMoves, firstLesson } = catalog.games[game];
    this.#dismiss = () => this.#send({ op: "set", name: `${game}.introduced`, value: true });
    setText(
      this.#promise,
      isNewcomer && !introduction && settings.teaching ? t("welcome.promise") : "",
    );
    setText(this.#introduction, worded(introduction));
    setText(this.#moving, isNewcomer ? worded(firstMoves) : "");
    const dealSolvable = () => {
      this.#send({ op: "set", name: `${game}.solvable`, value: true });
      this.#send({ op: "new" });
    };
    const teach = () => {
      this.#dismiss();
      location.assign(String(firstLesson));
    };
    const offersSolvable = isNewcomer && !firstLesson && !solvable && deal !== null;
    if (firstLesson && settings.teaching)
      this.#panel.show([{ label: t("lesson.offer"), act: teach, primary: true }]);
    else this.#panel.show([offersSolvable && { label: t("welcome.solvable"), act: dealSolvable }]);
  }
}
