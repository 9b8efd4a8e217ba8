// A game's help, and the list of keys.
/** @import { HelpSection } from "../types.js" */
import { h, term } from "../dom.js";
import { build, catalog } from "../embedded.js";
import { words } from "../words.js";
import { openDialog } from "./dialog.js";

const keyList = () =>
  h("dl", { class: "keys" }, ...words.help.keys.map(([keys, meaning]) => term(keys, meaning)));

export const openKeys = () => openDialog(words.help.keysTitle, keyList());

/** @param {string} summary @param {Node} content */
const folded = (summary, content) => h("details", {}, h("summary", {}, summary), content);

/** @param {string} game */
export function openHelp(game) {
  const { title, help } = catalog.games[game];
  const onclick = () => dialog.close();
  /** @param {HelpSection} section */
  const section = ({ heading, text = [], points, questions = [], links }) => [
    h("h3", {}, heading),
    ...text.map((paragraph) => h("p", {}, paragraph)),
    points && h("ul", {}, ...points.map((point) => h("li", {}, point))),
    ...questions.map(([question, answer]) =>
      h("div", {}, h("h4", {}, question), h("p", {}, answer)),
    ),
    links &&
      h(
        "div",
        { class: "grid" },
        ...links.map(([label, href]) => h("a", { class: "button", href, onclick }, label)),
      ),
  ];
  const dialog = openDialog(
    words.help.title(title),
    ...help.flatMap(section),
    h("h3", {}, words.help.keysTitle),
    keyList(),
    folded(words.help.credits, h("pre", {}, build.licences)),
  );
}
