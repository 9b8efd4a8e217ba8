// The form's lists: the game, and the counts that a table does not show by its cards.
/** @import { Draft } from "./draft.js" */
import { h, icon, setText } from "../dom.js";
import { catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { variantsWithForms } from "./drafts.js";

/** @param {boolean} withHouseRules */
const variantOptions = (withHouseRules) =>
  variantsWithForms
    .filter((key) => catalog.variants[key].hasHouseRules === withHouseRules)
    .map((value) => h("option", { value }, worded(catalog.variants[value].title)));

/** A select cannot wrap a long name, so it lies unseen on one that can. */
export class GameChooser {
  #name = h("span", { "aria-hidden": "true" });
  /** @type {HTMLSelectElement} */
  #select;

  /** @param {(variant: string) => void} choose */
  constructor(choose) {
    this.#select = h(
      "select",
      { "aria-label": t("entry.game"), onchange: () => choose(this.#select.value) },
      ...variantOptions(false),
      h("optgroup", { label: t("settings.house_rules") }, ...variantOptions(true)),
    );
    this.element = h("div", { class: "button chooser" }, this.#name, icon("down"), this.#select);
  }

  /** @param {string} variant */
  show(variant) {
    this.#select.value = variant;
    setText(this.#name, worded(catalog.variants[variant].title));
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
