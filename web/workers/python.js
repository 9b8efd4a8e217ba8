// The worker that runs Python. The page hands it every file, so it never uses the network.
import { copyOfMemory, expectStandIns, storedMemory, storeMemory } from "./memory.js";
import { refuseWasmGc } from "./wasm-gc.js";

/**
 * @typedef {object} Start
 * @property {string} runtimeUrl
 * @property {import("./memory.js").Shelf} [shelf] for Python's memory, if it can be kept
 * @property {boolean} trustsMemory whether what is on the shelf may be used
 * @property {boolean} avoidsWasmGc
 *
 * @typedef {[wasm: ArrayBuffer, stdlib: ArrayBuffer, game: ArrayBuffer]} Files
 */

const FOLDER = "https://files.invalid/";
const AFTER_THE_FIRST_ANSWER = 100; // milliseconds

/** @param {Start} start @param {Promise<Files>} files */
async function start({ runtimeUrl, shelf, trustsMemory, avoidsWasmGc }, files) {
  const stored = shelf && trustsMemory ? storedMemory(shelf) : undefined;
  if (avoidsWasmGc) refuseWasmGc();
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response((await files)[0], { headers: { "Content-Type": "application/wasm" } })
      : new Response((await files)[1]);
  // Pyodide only warns when WebAssembly is refused, and then waits for ever.
  console.warn = (cause) => {
    if (cause instanceof Error) postMessage({ failure: String(cause) });
  };
  /** @type {typeof import("./runtime.js")} */
  const { loadPyodide, createPyodideModule, lockInfo } = await import(runtimeUrl);
  const memory = await stored;
  const python = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (settings) => createPyodideModule(settings).then(expectStandIns),
    lockFileContents: JSON.stringify({ info: lockInfo, packages: {} }),
    env: { PYTHONPATH: "/game.zip" },
    fsInit: async (fs) => fs.writeFile("/game.zip", new Uint8Array((await files)[2])),
    jsglobals: {}, // Python calls no JavaScript, and a snapshot cannot hold the worker's own globals
    _makeSnapshot: !memory,
    _loadSnapshot: memory,
  });
  if (!memory) {
    // Searches make no cycles, and a collection would stall a move while it walked their tables.
    python.pyimport("gc").disable();
    python.pyimport("solitaire._app");
  }
  const copy = shelf && !memory && copyOfMemory(python);
  if (copy) setTimeout(() => storeMemory(shelf, copy), AFTER_THE_FIRST_ANSWER);
  return python.pyimport("solitaire._app").Bridge();
}

/** @type {PromiseWithResolvers<Files>} */
const files = Promise.withResolvers();
/** @type {ReturnType<typeof start>} */
let starting;
/** @type {((request: string) => string) | undefined} */
let bridge;

/** @param {MessageEvent<Start | Files | string>} event */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage(bridge?.(data));
    } else if (Array.isArray(data)) {
      files.resolve(data);
      bridge = await starting;
      postMessage({ ready: true });
    } else {
      starting = start(data, files.promise);
      starting.catch(() => {}); // it is reported in answer to the files
    }
  } catch (error) {
    // After an exception Python is still there to be asked; after any other error it is not.
    const isException = bridge && error instanceof Error && error.name === "PythonError";
    postMessage(isException ? { traceback: error.message } : { failure: String(error) });
  }
};
