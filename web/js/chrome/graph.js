// The chance over a game, with a slider lying on it for the finger and the keys.
/** @import { ReviewMode } from "../types.js" */
import { fill, h, set, svg } from "../dom.js";
import { lasting, t, worded } from "../words.js";

/** The stretches in which the chance is known, each as points. @param {ReviewMode} review */
function stretches({ chances, length }) {
  /** @type {string[][]} */
  const found = [[]];
  chances.forEach((chance, move) => {
    if (chance === null) found.push([]);
    else found[found.length - 1].push(`${((100 * move) / length).toFixed(2)},${100 - chance}`);
  });
  return found.filter((points) => points.length > 0);
}

export class Graph {
  #curve = svg("svg", {
    viewBox: "0 0 100 100",
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  #dots = h("div", { class: "dots" });
  #scale = h("div", { class: "scale", "aria-hidden": "true" });
  #drawn = "";
  #slider;

  /** @param {(played: number) => void} seek */
  constructor(seek) {
    /** @type {HTMLInputElement} */
    const slider = h("input", {
      type: "range",
      min: 0,
      "aria-label": lasting("review.graph"),
      oninput: () => seek(slider.valueAsNumber),
    });
    this.#slider = slider;
    this.element = h("div", { class: "graph" }, this.#scale, this.#curve, this.#dots, slider);
  }

  /** @param {ReviewMode} review @param {number | null} played null while the finger is ahead of the table */
  show(review, played) {
    const { chances, moments, length, standing, scale, isGraded } = review;
    set(this.#slider, { max: length, "aria-valuetext": worded(standing) });
    if (played !== null) this.#slider.valueAsNumber = played;
    const marked = moments.filter(({ kind, isStop }) => kind !== "rule" || isStop);
    const picture = JSON.stringify([chances, marked, isGraded, t("percent", { value: 0 })]);
    if (picture === this.#drawn) return;
    this.#drawn = picture;
    const ends = scale?.map(String) ?? [0, 100].map((value) => t("percent", { value }));
    fill(this.#scale, ...(isGraded ? ends : []).map((end) => h("span", {}, end)));
    const shapes = stretches(review).flatMap((points) => {
      const [first, last] = [points[0], points[points.length - 1]].map(
        (point) => point.split(",")[0],
      );
      return [
        svg("polygon", { points: `${first},100 ${points.join(" ")} ${last},100` }),
        svg("polyline", { points: points.join(" ") }),
      ];
    });
    // The line is at an even chance, or where the score breaks even.
    const even = scale ? 100 + (100 * scale[0]) / (scale[1] - scale[0]) : 50;
    fill(this.#curve, svg("line", { x1: 0, x2: 100, y1: even, y2: even }), ...shapes);
    const dots = marked.map(({ before, kind }) => {
      const dot = h("span", { "data-kind": kind });
      Object.assign(dot.style, {
        left: `${(100 * before) / length}%`,
        bottom: `${chances[before] ?? 50}%`,
      });
      return dot;
    });
    fill(this.#dots, ...dots);
  }
}
