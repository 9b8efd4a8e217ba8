// Pyodide's two modules as one file, which changes only when Pyodide does.
export { loadPyodide } from "pyodide";
// @ts-expect-error: the package has no types for its Emscripten module
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
export { info as lockInfo } from "../../node_modules/pyodide/pyodide-lock.json";
