// Settings and state, as attributes of the page for the style sheets and for other programs.
/** @import { View } from "../types.js" */
import { set } from "../dom.js";

const root = document.documentElement;
let colours = "";

/** @param {View["settings"]} settings */
export function applyLook({ theme, felt, back, fourColours, leftHanded }) {
  set(root, {
    "data-theme": theme,
    "data-felt": felt,
    "data-back": back,
    "data-four-colours": fourColours,
    "data-left-handed": leftHanded,
  });
  if (colours !== `${theme} ${felt}`) {
    colours = `${theme} ${felt}`;
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(root).backgroundColor);
  }
}

/** @param {View["state"] | "failed"} state @param {View} view */
export function publishState(state, { deal, solvable, isStuck, mode }) {
  set(root, {
    "data-state": state,
    "data-deal": deal,
    "data-solvable": solvable,
    "data-stuck": state === "playing" && isStuck,
    "data-mode": mode,
  });
}
