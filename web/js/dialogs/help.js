// A game's help, and the list of keys.
/** @import { HelpSection, View } from "../types.js" */
import { h, term } from "../dom.js";
import { build, catalog } from "../embedded.js";
import { t, worded } from "../words.js";
import { openDialog } from "./dialog.js";

const KEYS = [
  "across",
  "down",
  "enter",
  "escape",
  "columns",
  "draw",
  "hint",
  "advise",
  "review",
  "undo",
  "redo",
  "new",
  "right_click",
  "list",
];

/** The keys that do something only where there is such a pile. @type {Record<string, string>} */
const NEEDS = { columns: "column", right_click: "column", draw: "stock" };

/** @param {View} view */
const keyList = ({ piles }) =>
  h(
    "dl",
    { class: "keys" },
    ...KEYS.filter((key) => !NEEDS[key] || piles.some(({ kind }) => kind === NEEDS[key])).map(
      (key) => term(worded(`keys.${key}`, "keys"), worded(`keys.${key}`)),
    ),
  );

/** @param {View} view */
export const openKeys = (view) => openDialog(t("help.keys"), keyList(view));

/** @param {string} summary @param {Node} content */
const folded = (summary, content) => h("details", {}, h("summary", {}, summary), content);

/** The rules of thumb, with what each is worth where that has been measured. @param {View} view @param {() => void} onclick */
const ruleList = ({ variant, settings }, onclick) =>
  h(
    "ul",
    { class: "rules" },
    ...catalog.variants[variant].rules.map(({ name, worth, lesson }) =>
      h(
        "li",
        {},
        worded(`rule.${name}`),
        worth !== null && h("p", { class: "note" }, t("help.worth", { worth })),
        !!settings.teaching && lesson && h("a", { href: lesson, onclick }, t("learn.open")),
      ),
    ),
  );

/** @param {View} view */
export function openHelp(view) {
  const { title, help } = catalog.games[view.game];
  const onclick = () => dialog.close();
  /** @param {HelpSection} section */
  const section = ({ heading, text, points, questions, links, listsRules }) => [
    h("h3", {}, worded(heading)),
    ...text.map((paragraph) => h("p", {}, worded(paragraph))),
    listsRules && ruleList(view, onclick),
    points.length > 0 && h("ul", {}, ...points.map((point) => h("li", {}, worded(point)))),
    ...questions.map((question) =>
      h("div", {}, h("h4", {}, worded(question)), h("p", {}, worded(question, "answer"))),
    ),
    links.length > 0 &&
      h(
        "div",
        { class: "grid" },
        ...links.map(([label, href]) => h("a", { class: "button", href, onclick }, worded(label))),
      ),
  ];
  const dialog = openDialog(
    t("help.title", { game: title }),
    ...help.flatMap(section),
    h("h3", {}, t("help.keys")),
    keyList(view),
    folded(t("help.credits"), h("pre", { lang: "en" }, build.licences)),
  );
}
