// Settings and state, as attributes of the page for the style sheets and for other programs.
/** @import { View } from "../types.js" */

import { set } from "../dom.js";
import { cardsOf, posedOf, savedOf } from "../modes.js";

const root = document.documentElement;
let colours = "";

/** @param {View} view */
export function applyLook(view) {
  const { settings, look } = view;
  const { theme, felt, back, fourColours, largePrint, leftHanded } = settings;
  set(root, {
    "data-theme": theme,
    "data-felt": felt,
    "data-look": look,
    "data-large-print": largePrint,
    "data-back": back,
    "data-four-colours": fourColours,
    "data-left-handed": leftHanded,
    "data-steps": Boolean(cardsOf(view)?.steps),
  });
  if (colours !== `${theme} ${felt} ${look}`) {
    colours = `${theme} ${felt} ${look}`;
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute("content", getComputedStyle(root).backgroundColor);
  }
}

/** @param {View["state"] | "failed"} state @param {View} view */
export function publishState(state, view) {
  set(root, {
    "data-state": state,
    "data-deal": view.deal,
    "data-solvable": savedOf(view)?.solvable,
    "data-stuck": state === "playing" && cardsOf(view)?.isStuck,
    "data-mode": view.mode.name,
    "data-puzzle": posedOf(view)?.task?.answer,
  });
}

/** While the page is zoomed in, the table lets a finger pan it and two pinch it out again. */
export function watchZoom() {
  const note = () => set(root, { "data-zoomed": (visualViewport?.scale ?? 1) > 1.02 });
  visualViewport?.addEventListener("resize", note);
  note();
}
