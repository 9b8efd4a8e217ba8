// The coach's weights, fetched once the table is playable and Python has asked for them.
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

/** @param {View} view @param {Send} send */
export async function supplyWeights({ wantsWeights: variant }, send) {
  const name = variant && catalog.variants[variant].weights;
  if (!variant || !name || onTheirWay.has(variant)) return;
  onTheirWay.add(variant);
  await send({ op: "weights", variant, base64: await inBase64(name).catch(() => null) });
  onTheirWay.delete(variant);
}
