// Cards that are only seen: those that have just left the table, and extra ones for a win. They are
// no part of any pile, so nothing that reads the table finds them.
/** @import { Box } from "../types.js" */
import { h, position } from "../dom.js";
import { newFace } from "./card.js";
import { isStill, vanish } from "./motion.js";

export class Ghosts {
  element = h("div", { class: "ghosts", "aria-hidden": "true" });

  /** @param {string} name @param {Box} box @param {number} indexSize @param {boolean} isLarge */
  add(name, box, indexSize, isLarge) {
    const ghost = h("div", { class: "ghost" }, newFace(name, isLarge));
    position(ghost, box);
    ghost.style.setProperty("--card-width", `${box.width}px`);
    ghost.style.setProperty("--card-height", `${box.height}px`);
    ghost.style.setProperty("--index", `${indexSize}px`);
    this.element.append(ghost);
    return ghost;
  }

  /**
   * @param {string} name @param {Box} from @param {{ x: number, y: number }} to
   * @param {number} indexSize @param {boolean} isLarge
   */
  seeOff(name, from, to, indexSize, isLarge) {
    if (!isStill()) vanish(this.add(name, from, indexSize, isLarge), to.x - from.x, to.y - from.y);
  }

  /** Removes those that have come to rest. */
  sweep() {
    for (const ghost of [...this.element.children])
      if (ghost.getAnimations().length === 0) ghost.remove();
  }
}
