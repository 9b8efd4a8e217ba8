// The form's lists: the game and its rules, and the counts that a table does not show by its cards.
/** @import { Draft } from "./draft.js" */
import { openDialog } from "../dialogs/dialog.js";
import { button, h, icon, set, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { linkedVariant, variantsWithForms } from "./drafts.js";

/** One row of choices for each option of a variant's game.
 * @param {string} variant @param {boolean} withHouseRules @param {(variant: string) => void} choose */
export function optionGroups(variant, withHouseRules, choose) {
  const { game } = catalog.variants[variant];
  const settings = { ...catalog.variants[variant].settings };
  const isChosen = (/** @type {string} */ key) =>
    JSON.stringify(catalog.variants[key].settings) === JSON.stringify(settings);
  const options = catalog.games[game].options.filter(
    ({ isHouseRule }) => withHouseRules || !isHouseRule,
  );
  return options.map(({ setting, label, alternatives }) => {
    const radios = alternatives.map(({ value, label: title }) => {
      const onchange = () => {
        settings[setting] = value;
        choose(Object.keys(catalog.variants).find(isChosen) ?? variant);
      };
      const checked = settings[setting] === value;
      const radio = h("input", { type: "radio", name: setting, checked, onchange });
      return h("label", {}, radio, worded(title));
    });
    return h(
      "div",
      { class: "choice", role: "radiogroup", "aria-label": worded(label) },
      h("span", {}, worded(label)),
      h("div", { class: "segments" }, ...radios),
    );
  });
}

/** A select cannot wrap a long name, so it lies unseen on one that can. */
export class GameChooser {
  #name = h("span", { "aria-hidden": "true" });
  #variant = "";
  /** @type {HTMLSelectElement} */
  #select;

  /** @param {(variant: string, namesOptions: boolean) => void} choose */
  constructor(choose) {
    const games = new Set(variantsWithForms.map((key) => catalog.variants[key].game));
    const onchange = () =>
      choose(linkedVariant(`#game=${this.#select.value}`) ?? this.#variant, false);
    this.#select = h(
      "select",
      { "aria-label": t("entry.game"), onchange },
      ...[...games].map((value) => h("option", { value }, worded(catalog.games[value].title))),
    );
    this.element = h("div", { class: "button chooser" }, this.#name, icon("down"), this.#select);
    this.rules = button("", () => {
      const groups = optionGroups(this.#variant, true, (variant) => {
        dialog.close();
        choose(variant, true);
      });
      const dialog = openDialog(t("entry.rules_title"), ...groups);
    });
    set(this.rules, { class: "button chooser", "aria-haspopup": "dialog" });
  }

  /** @param {string} variant */
  show(variant) {
    const { game, options } = catalog.variants[variant];
    this.#variant = variant;
    this.#select.value = game;
    setText(this.#name, worded(catalog.games[game].title));
    setText(this.rules, options ? worded(options) : t("settings.house_rules"));
    set(this.rules, { hidden: !catalog.games[game].options.length });
  }
}

/** A count of null has yet to be given.
 * @param {string} label @param {number | null} value @param {number} most @param {(value: number) => void} change */
function counter(label, value, most, change) {
  const options = Array.from({ length: most + 1 }, (_, number) =>
    h("option", { selected: number === value }, String(number)),
  );
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange: () => change(Number(select.value)) },
    value === null && h("option", { selected: true, disabled: true }, "?"),
    ...options,
  );
  return h("label", {}, h("span", {}, label), select);
}

/** @param {Draft} draft @param {() => void} changed */
export function counters(draft, changed) {
  const { piles, tallies } = draft.form;
  const all = tallies.flatMap(({ label, most }, index) =>
    most
      ? counter(worded(label), draft.tallies[index], most, (value) => {
          draft.tallies[index] = value;
          changed();
        })
      : [],
  );
  const stock = piles.find(({ kind }) => kind === "stock");
  if (!stock || !piles.some(({ kind }) => kind === "waste")) return all;
  const size = counter(
    t("entry.stock_size"),
    Math.min(draft.inStock ?? 0, stock.most),
    stock.most,
    (value) => {
      draft.stockSize = value;
      changed();
    },
  );
  if (!draft.form.countsWaste) return [size, ...all];
  const under = counter(t("entry.under_waste"), draft.underWaste, stock.most - 1, (value) => {
    draft.underWaste = value;
    changed();
  });
  return [size, under, ...all];
}
