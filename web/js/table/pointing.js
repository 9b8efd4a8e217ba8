// Arrows over the table. A good move's is solid, and a worse one's is dashed and crossed out.
/** @import { Mark } from "../types.js" */
/** @import { Layout } from "./layout.js" */
import { byId, fill, svg } from "../dom.js";
import { clamp } from "./card-size.js";
import { cardSizeIn } from "./layout.js";

/** @typedef {{ mark: Mark, kind: "better" | "worse" }} Pointed */
/** @typedef {{ x: number, y: number }} Point */

const BEND = 0.22; // of its length; the two kinds bend apart

/** Just under a card's index, or the middle of one that shows whole. @param {Layout} layout @param {string} pile @param {number} size cards from the top */
function pointOn(layout, pile, size) {
  const box = layout.piles.get(pile);
  if (!box) return null;
  const whole = cardSizeIn(layout, box);
  const { x, y, width, height } = box.cards.at(-Math.max(size, 1)) ?? { x: 0, y: 0, ...whole };
  const down = Math.min(height, whole.height) * (size > 1 ? 0.9 : 0.62);
  return { x: box.x + x + width / 2, y: box.y + y + down };
}

/** @param {Point} from @param {Point} to @param {Pointed["kind"]} kind @param {number} unit the width of its line @param {Element} within */
function arrow(from, to, kind, unit, { clientWidth, clientHeight }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const side = (kind === "better" ? 1 : -1) * (dx < 0 ? -1 : 1) * BEND;
  const bend = {
    x: clamp(0, from.x + dx / 2 - dy * side, clientWidth),
    y: clamp(0, from.y + dy / 2 + dx * side, clientHeight),
  };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const behind = (/** @type {number} */ length, turn = 0) =>
    `${to.x - length * unit * Math.cos(angle + turn)} ${to.y - length * unit * Math.sin(angle + turn)}`;
  const line = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${behind(2.5)}`;
  const reach = 1.3 * unit;
  const cross = `M${from.x - reach} ${from.y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
  return svg(
    "g",
    { class: kind },
    svg("path", { class: "edge", d: line, "stroke-width": unit + 3 }),
    svg("path", { class: "line", d: line, "stroke-width": unit }),
    kind === "worse" && svg("path", { class: "edge cross", d: cross, "stroke-width": unit + 2 }),
    kind === "worse" && svg("path", { class: "cross", d: cross, "stroke-width": unit - 1 }),
    svg("path", { class: "head", d: `M${to.x} ${to.y}L${behind(3.8, 0.5)}L${behind(3.8, -0.5)}z` }),
  );
}

export class Pointing {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });

  /** @param {Layout} layout @param {Pointed[]} moves one that stays on its pile has only its ring */
  show(layout, moves) {
    const unit = Math.min(7, Math.max(3.5, layout.cardWidth / 11));
    const arrows = moves.map(({ mark: { source, size, target }, kind }) => {
      const [from, to] = [pointOn(layout, source, size), pointOn(layout, target, 1)];
      return from && to && source !== target && arrow(from, to, kind, unit, byId("table"));
    });
    fill(this.element, ...arrows);
  }
}
