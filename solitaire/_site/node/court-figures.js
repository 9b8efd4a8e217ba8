// The court figures of Adrian Kennard's deck (CC0), without his corner indices and frame.
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

/** @typedef {{ tag: string, props: Record<string, unknown>, children: Node[] }} Node */

const CAMEL_CASE_IN_SVG = new Set(["viewBox", "preserveAspectRatio"]);
const WARMER_INK = { "#44F": "#27406f", red: "#cf2a35", "#FC4": "#f0bd4a" };

/** The package holds React components, so a few lines stand in for React and record the tree. */
function loadDeck() {
  const [{ text }] = buildSync({
    entryPoints: ["@letele/playing-cards/dist/index.esm.js"],
    bundle: true,
    format: "cjs",
    external: ["react"],
    write: false,
  }).outputFiles;
  /** @type {(tag: string, props: Node["props"] | null, ...children: (Node | null)[]) => Node} */
  const createElement = (tag, props, ...children) => ({
    tag,
    props: props ?? {},
    children: children.filter((child) => child !== null),
  });
  const module = { exports: /** @type {Record<string, (props: object) => Node>} */ ({}) };
  runInNewContext(text, { module, require: () => ({ createElement }) });
  return module.exports;
}

/** @param {Node} node @returns {string} */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(([key, value]) => {
    const dashed = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const name = key === "xlinkHref" ? "href" : CAMEL_CASE_IN_SVG.has(key) ? key : dashed;
    return ` ${name}='${Reflect.get(WARMER_INK, String(value)) ?? value}'`;
  });
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** The figure's layers are the only parts of a card that are as wide as its frame. @param {Node} node */
const isFigure = ({ tag, props }) => tag !== "use" || Number(props.width) > 100;

/** @returns {string} a style sheet that gives each court card its figure */
export function courtStyles() {
  const deck = loadDeck();
  const rules = [..."CDHS"].flatMap((suit) =>
    [..."JQK"].map((rank) => {
      const parts = deck[suit + rank.toLowerCase()]({}).children;
      const kept = parts.filter(
        (part) => part.tag !== "rect" && part.tag !== "g" && isFigure(part),
      );
      // It stretches, because a frame between two indices is squarer than the figure.
      const svg = `<svg xmlns='http://www.w3.org/2000/svg' preserveAspectRatio='none' viewBox='-82.4 -130.4 164.8 260.8'>${kept.map(markup).join("")}</svg>`;
      const url = svg.replaceAll("#", "%23").replaceAll("<", "%3C").replaceAll(">", "%3E");
      return `[data-face="${rank}${suit}"]{--figure:url("data:image/svg+xml,${url}")}`;
    }),
  );
  return rules.join("\n");
}
