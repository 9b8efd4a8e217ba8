// The files that are fetched only once Python asks: the coach's weights, and the positions of
// lessons and puzzles.
/** @import { Send, View } from "../types.js" */
import { catalog } from "../embedded.js";
import { dataAddress, loadAssets } from "./assets.js";

/** @type {Set<string>} */
const onTheirWay = new Set();

/** @param {string} name */
async function inBase64(name) {
  const file = await loadAssets([name], () => {}, "default")[name];
  return (await dataAddress(new Blob([file]))).split(",")[1];
}

/** @param {"weights" | "positions"} op @param {string | null} variant @param {Send} send */
async function supply(op, variant, send) {
  const name = variant && catalog.variants[variant][op];
  if (!variant || !name || onTheirWay.has(op + variant)) return;
  onTheirWay.add(op + variant);
  await send({ op, variant, base64: await inBase64(name).catch(() => null) });
  onTheirWay.delete(op + variant);
}

/** @param {View} view @param {Send} send */
export function supplyFiles({ wantsWeights, wantsPositions }, send) {
  supply("positions", wantsPositions, send);
  supply("weights", wantsWeights, send);
}
