// A copy of Python's memory just after it has started, kept on the device: the next start reads it
// instead of importing everything again. It holds nothing of the player's. It is stored as a
// checksum, its size, and then all of it but the zeros at its end.

/** @typedef {{ cacheName: string, key: string }} Shelf where it is kept */

const HEADER_WORDS = 2;

/** @param {Uint32Array} words */
function checksum(words) {
  let sum = 0;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return sum >>> 0;
}

/** Without room for it, the next start is only slower. @param {Shelf} shelf @param {Uint8Array} memory */
export async function storeMemory({ cacheName, key }, memory) {
  const words = new Uint32Array(memory.buffer);
  let used = words.length;
  while (words[used - 1] === 0) used--;
  const packed = new Uint32Array(HEADER_WORDS + used);
  packed[1] = words.length;
  packed.set(words.subarray(0, used), HEADER_WORDS);
  packed[0] = checksum(packed.subarray(1));
  try {
    await caches.delete(cacheName);
    await (await caches.open(cacheName)).put(key, new Response(packed));
  } catch {}
}

/** Undefined if there is none, or it is damaged. @param {Shelf} shelf */
export async function storedMemory({ cacheName, key }) {
  try {
    const stored = await (await caches.match(key, { cacheName }))?.arrayBuffer();
    const packed = stored && new Uint32Array(stored);
    if (!packed || packed[0] !== checksum(packed.subarray(1))) return undefined;
    const words = new Uint32Array(packed[1]);
    words.set(packed.subarray(HEADER_WORDS));
    return new Uint8Array(words.buffer);
  } catch {
    return undefined;
  }
}

/** Snapshots are private to Pyodide, so the game must start without one. @param {{ makeMemorySnapshot(): Uint8Array }} python */
export function copyOfMemory(python) {
  try {
    return python.makeMemorySnapshot();
  } catch {
    return undefined;
  }
}

/**
 * A snapshot must account for each JavaScript object that Python holds. Pyodide expects those of
 * its own modules, but the build's stand-ins hold only the first three.
 * @template {{ API: { getExpectedKeys(): unknown[] } }} Module @param {Module} module
 */
export function expectStandIns(module) {
  const { getExpectedKeys } = module.API;
  module.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
  return module;
}
