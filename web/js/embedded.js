// What the build wrote into the page.
/** @import { Build, Catalog } from "./types.js" */
import { byId } from "./dom.js";

/** @type {Catalog} */
export const catalog = JSON.parse(byId("catalog").textContent);
/** @type {Build} */
export const build = JSON.parse(byId("build").textContent);
export const isOneFile = !Object.values(build.assets)[0].path;
