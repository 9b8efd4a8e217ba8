// Entering a game from elsewhere, card by card.
/** @import { Command, DraftPile, DraftView, Send } from "../types.js" */
import { Picker } from "../chrome/picker.js";
import { button, fill, h, set, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { cardIndex } from "../table/card.js";
import { cardName, t, worded } from "../words.js";
import { closeUnlessRefused, confirmed, feedbackLine, openDialog } from "./dialog.js";

/** @param {DraftPile} pile @param {number} index one past its last place adds a card */
function placeLabel({ label, places }, index) {
  const [pile, card] = [worded(label, "title"), places[index]];
  if (index === places.length) return t("entry.add", { pile });
  const state = card === null ? "empty" : card ? "card" : "hidden";
  return t("entry.slot", { pile, number: index + 1, state, card: card ? cardName(card) : "" });
}

/** @param {string | null} card */
function placeStyle(card) {
  if (card === null) return "";
  if (card === "+") return "add";
  return card ? "filled" : "face-down";
}

/** @param {boolean} withHouseRules */
const variantOptions = (withHouseRules) =>
  Object.entries(catalog.variants)
    .filter(([, { hasForm, hasHouseRules }]) => hasForm && hasHouseRules === withHouseRules)
    .map(([value, { title }]) => h("option", { value }, worded(title)));

/** @param {Send} send */
export async function openEntry(send) {
  const { draft, link } = await send({ op: "draft" });
  if (draft) new Entry(send, link).show(draft);
}

class Entry {
  #variant = "";
  #columns = h("div", { class: "columns" });
  #others = h("div", { class: "others" });
  #standing = h("p", { class: "note" });
  #feedback = feedbackLine();
  #picker = new Picker((card) => this.#edit({ op: "draft-place", variant: this.#variant, card }));
  #hide = button(t("entry.hide"), () => this.#edit({ op: "draft-hide", variant: this.#variant }));
  /** @type {HTMLSelectElement} */
  #game = h(
    "select",
    {
      "aria-label": t("entry.game"),
      onchange: () => this.#edit({ op: "draft", variant: this.#game.value }),
    },
    ...variantOptions(false),
    h("optgroup", { label: t("settings.house_rules") }, ...variantOptions(true)),
  );
  #dialog;
  #send;

  /** @param {Send} send @param {string} [unfinished] the link of a game that was entered before */
  constructor(send, unfinished) {
    this.#send = send;
    const remove = () => this.#edit({ op: "draft-remove", variant: this.#variant });
    const resume = () => {
      this.#dialog.close();
      location.assign(String(unfinished));
    };
    this.#dialog = openDialog(
      t("entry.title"),
      h(
        "div",
        { class: "board" },
        unfinished && button(t("entry.resume"), resume),
        h(
          "div",
          { class: "field" },
          this.#game,
          button(t("entry.clear"), () => this.#clear()),
        ),
        h("p", { class: "note" }, t("entry.explain")),
        this.#others,
        this.#columns,
      ),
      h(
        "div",
        { class: "picking" },
        h("div", { class: "line" }, this.#feedback, this.#standing),
        this.#picker.element,
        h(
          "div",
          { class: "row" },
          button(t("entry.remove"), remove),
          this.#hide,
          button(t("entry.solve"), () => this.#solve(), { class: "button primary" }),
        ),
      ),
    );
    this.#dialog.classList.add("entry");
  }

  /** @param {DraftView} draft */
  show(draft) {
    const { variant, piles, tallies, unplaced, hides, standing } = draft;
    const hadFocus = document.activeElement?.matches(".place");
    this.#variant = variant;
    this.#game.value = variant;
    const draw = (/** @type {DraftPile} */ pile) => this.#pile(pile, draft);
    const columns = piles.filter(({ isColumn }) => isColumn).map(draw);
    const others = piles.filter(({ isColumn }) => !isColumn).map(draw);
    fill(this.#columns, ...columns);
    fill(
      this.#others,
      ...others,
      ...tallies.map((tally, index) => tally.most > 0 && this.#tally(tally, index)),
    );
    setText(this.#standing, worded(standing));
    set(this.#hide, { hidden: !hides });
    this.#picker.show(unplaced);
    const current = this.#dialog.querySelector("[aria-current]");
    current?.scrollIntoView({ block: "nearest" });
    if (hadFocus && current instanceof HTMLElement) current.focus();
  }

  /** @param {DraftPile} pile @param {DraftView} draft */
  #pile(pile, { variant, cursor }) {
    const places = [...pile.places, ...(pile.hasRoom ? ["+"] : [])].map((card, index) =>
      h(
        "button",
        {
          type: "button",
          class: `place ${placeStyle(card)}`,
          "aria-label": placeLabel(pile, index),
          "aria-current": cursor?.[0] === pile.name && cursor[1] === index && "true",
          onclick: () => this.#edit({ op: "draft-select", variant, pile: pile.name, index }),
        },
        card === "+" ? card : card && cardIndex(card),
      ),
    );
    return h("div", {}, !pile.isColumn && h("span", {}, worded(pile.label, "title")), ...places);
  }

  /** @param {DraftView["tallies"][number]} tally @param {number} index */
  #tally({ label, value, most }, index) {
    const onchange = () =>
      this.#edit({ op: "draft-tally", variant: this.#variant, index, value: count.selectedIndex });
    const options = Array.from({ length: most + 1 }, (_, number) =>
      h("option", { selected: number === value }, String(number)),
    );
    /** @type {HTMLSelectElement} */
    const count = h("select", { onchange }, ...options);
    return h("label", {}, h("span", {}, worded(label)), count);
  }

  /** @param {Command} command */
  async #edit(command) {
    const { draft, message } = await this.#send(command);
    this.#feedback.textContent = worded(message?.text);
    if (draft) this.show(draft);
  }

  async #clear() {
    if (await confirmed(t("entry.clear"), t("entry.clear_question")))
      this.#edit({ op: "draft", variant: this.#variant, clear: true });
  }

  async #solve() {
    const reply = await this.#send({ op: "draft-solve", variant: this.#variant });
    closeUnlessRefused(reply, this.#dialog, this.#feedback);
    if (reply.link) location.assign(reply.link);
  }
}
