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
export async function supplyWeights({ variant, wantsWeights }, send) {
  const name = catalog.variants[variant].weights;
  if (!wantsWeights || !name || onTheirWay.has(variant)) return;
  onTheirWay.add(variant);
  await send({ op: "weights", variant, base64: await inBase64(name).catch(() => null) });
  onTheirWay.delete(variant);
}
