// The worker that runs Python. The page hands it every file, so it never uses the network.

/** @typedef {{ runtimeUrl: string, wasm: ArrayBuffer, stdlib: ArrayBuffer, game: ArrayBuffer }} Files */

const FOLDER = "https://files.invalid/";

/** @param {Files} files @returns {Promise<(request: string) => string>} */
async function start({ runtimeUrl, wasm, stdlib, game }) {
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  // Pyodide only warns when WebAssembly is refused, and then waits for ever.
  console.warn = (cause) => {
    if (cause instanceof Error) postMessage({ failure: String(cause) });
  };
  /** @type {typeof import("./runtime.js")} */
  const { loadPyodide, createPyodideModule, lockInfo } = await import(runtimeUrl);
  const python = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockInfo, packages: {} }),
    env: { PYTHONPATH: "/game.zip" },
    fsInit: async (fs) => fs.writeFile("/game.zip", new Uint8Array(game)),
  });
  // Searches make no cycles, and a collection would stall a move while it walked their tables.
  python.pyimport("gc").disable();
  return python.pyimport("solitaire._app").Bridge();
}

/** @type {((request: string) => string) | undefined} */
let bridge;

/** @param {MessageEvent<Files | string>} event */
self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") {
      postMessage(bridge?.(data));
    } else {
      bridge = await start(data);
      postMessage({ ready: true });
    }
  } catch (error) {
    // After an exception Python is still there to be asked; after any other error it is not.
    const isException = bridge && error instanceof Error && error.name === "PythonError";
    postMessage(isException ? { traceback: error.message } : { failure: String(error) });
  }
};
