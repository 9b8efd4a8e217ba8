// The files that Python starts from: downloaded on the site, unpacked in the one-file edition.
import { byId } from "../dom.js";
import { build, isOneFile } from "../embedded.js";

export class NotLoaded extends Error {}

/** @param {string} name */
async function unpack(name) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
  }
  const text = atob(byId(name).textContent);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  return new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
}

/** @param {string} path @param {RequestCache} cache */
async function download(path, cache) {
  const response = await fetch(path, { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.body;
}

/**
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 * @param {RequestCache} cache
 * @returns {Record<string, Promise<ArrayBuffer>>}
 */
export function loadAssets(names, onProgress, cache) {
  const total = names.reduce((sum, name) => sum + build.assets[name].size, 0);
  let received = 0;
  let isOver = false; // once one file has failed, the others report no more

  /** @param {string} name */
  async function load(name) {
    const { size, path } = build.assets[name];
    const reader = (await (path ? download(path, cache) : unpack(name)))?.getReader();
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      if (filled + chunk.value.length <= size) bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      received += chunk.value.length;
      if (!isOver) onProgress(received / total);
    }
    if (filled !== size) throw new Error(`${name} is incomplete`);
    return bytes.buffer;
  }

  const loads = names.map((name) =>
    load(name).catch((error) => Promise.reject(new NotLoaded(error.message))),
  );
  Promise.all(loads).catch(() => {
    isOver = true;
  });
  return Object.fromEntries(names.map((name, index) => [name, loads[index]]));
}

/**
 * A worker made from such an address is bound by the page's Content-Security-Policy.
 * From disk, browsers accept only the data: form.
 * @param {ArrayBuffer} source @returns {Promise<string>}
 */
export async function scriptAddress(source) {
  const blob = new Blob([source], { type: "text/javascript" });
  return isOneFile ? dataAddress(blob) : URL.createObjectURL(blob);
}

/** @param {Blob} blob */
export async function dataAddress(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return String(reader.result);
}
