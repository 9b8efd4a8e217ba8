// Every card as a button, suit by suit, with those that are gone dimmed.
import { h, set } from "../dom.js";
import { cardIndex } from "../table/card.js";
import { cardName, t, worded } from "../words.js";

const CARDS = [..."SHCD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

export class Picker {
  #buttons;

  /** @param {(card: string) => void} onPick it gets the dimmed ones too */
  constructor(onPick) {
    this.#buttons = CARDS.map((card) =>
      h("button", { type: "button", onclick: () => onPick(card) }, cardIndex(card)),
    );
    this.element = h("div", { class: "picker", role: "group" }, h("div", {}, ...this.#buttons));
  }

  /** @param {string[]} available @param {string} deck a card that is not in it has no key */
  show(available, deck) {
    set(this.element, { "aria-label": t("entry.cards") });
    CARDS.forEach((card, index) => {
      const isGone = !available.includes(card);
      set(this.#buttons[index], {
        "aria-label": worded(cardName(card)),
        hidden: !deck.includes(card),
        "data-gone": isGone,
        "aria-description": isGone && t("entry.gone"),
      });
    });
  }
}
