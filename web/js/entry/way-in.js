// The screens before the form: how the cards will be given, and then which game it is.
/** @import { Child } from "../dom.js" */
import { gameList } from "../dialogs/game-list.js";
import { button, fill, h, icon } from "../dom.js";
import { build, catalog, isOneFile } from "../embedded.js";
import { t } from "../words.js";
import { optionGroups } from "./choosers.js";
import { linkedVariant } from "./drafts.js";

/**
 * @typedef {object} Listener
 * @property {(variant: string) => void} onByHand
 * @property {(variant: string, number: string) => void} onNumber
 */

/** @param {string} symbol @param {string} label @param {() => void} onclick */
const way = (symbol, label, onclick) =>
  h("button", { type: "button", class: "button", onclick }, icon(symbol), label);

export class WayIn {
  element = h("div", { class: "way-in" });
  /** It holds the lesser ways, such as going on with an earlier game. */
  others = h("div", { class: "row" });
  #variant;
  #fromPicture;
  #feedback;
  #listener;

  /** @param {string} variant the likeliest @param {Element} fromPicture @param {Element} feedback @param {Listener} listener */
  constructor(variant, fromPicture, feedback, listener) {
    this.#variant = variant;
    this.#fromPicture = fromPicture;
    this.#feedback = feedback;
    this.#listener = listener;
  }

  show() {
    fill(
      this.element,
      h("p", { class: "promise" }, t("entry.promise")),
      h(
        "div",
        { class: "ways" },
        this.#fromPicture,
        way("new", t("entry.by_number"), () => this.#askForNumber()),
        way("games", t("entry.by_hand"), () =>
          this.#askForGame(t("entry.go_on"), () => this.#listener.onByHand(this.#variant)),
        ),
      ),
      this.#feedback,
      this.others,
      !(isOneFile || build.isSolver) &&
        h("a", { class: "note", href: `${build.root}solver/` }, t("solver.link")),
    );
  }

  #askForNumber() {
    const number = h("input", {
      id: "entry-number",
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 20,
      required: true,
    });
    this.#askForGame(
      t("entry.solve"),
      () => this.#listener.onNumber(this.#variant, number.value),
      h("div", { class: "field" }, h("label", { for: number.id }, t("games.number")), number),
      h("p", { class: "note" }, t("entry.whose_numbers")),
    );
  }

  /** @param {string} action @param {() => void} act @param {Child[]} fields */
  #askForGame(action, act, ...fields) {
    const choices = h("div");
    const choose = (/** @type {string} */ variant) => {
      this.#variant = variant;
      fill(
        choices,
        gameList(catalog.variants[variant].game, (game) =>
          choose(linkedVariant(`#game=${game}`) ?? variant),
        ),
        ...optionGroups(variant, false, (chosen) => {
          this.#variant = chosen;
        }),
      );
      /** @type {HTMLElement | null} */ (choices.querySelector("[aria-current]"))?.focus();
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      act();
    };
    const back = () => {
      this.#feedback.replaceChildren();
      this.show();
      this.#fromPicture.querySelector("input")?.focus();
    };
    const buttons = h(
      "div",
      { class: "row" },
      button(t("entry.back"), back),
      h("button", { class: "button primary" }, action),
    );
    this.#feedback.replaceChildren();
    fill(
      this.element,
      h("p", { class: "promise" }, t("entry.which_game")),
      h("form", { onsubmit }, choices, ...fields, this.#feedback, buttons),
    );
    choose(this.#variant);
  }
}
