// What the build wrote into the page.
/** @import { Build, Catalog, View } from "./types.js" */
import { byId } from "./dom.js";

/** @type {Catalog} */
export const catalog = JSON.parse(byId("catalog").textContent);
/** @type {Build} */
export const build = JSON.parse(byId("build").textContent);
export const isOneFile = !Object.values(build.assets)[0].path;

/** @param {Pick<View, "game" | "option">} variant */
export const optionOf = ({ game, option }) =>
  catalog.games[game].options.find(({ value }) => value === option);

/** Such as "Spider, 2 suits". @param {Pick<View, "game" | "option">} variant */
export const variantTitle = (variant) =>
  [catalog.games[variant.game].title, optionOf(variant)?.title].filter(Boolean).join(", ");
