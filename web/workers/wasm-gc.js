// Pyodide has two small modules that use wasm-gc, which crashes the tab on iOS 18. If they fail to
// compile it uses JavaScript in their place.

/** Each is known by a name that it exports. @param {AllowSharedBufferSource} bytes */
const usesGc = (bytes) => /trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes));

export function refuseWasmGc() {
  const { compile, Module, CompileError } = WebAssembly;
  WebAssembly.compile = (bytes) =>
    usesGc(bytes) ? Promise.reject(new CompileError("wasm-gc")) : compile(bytes);
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (usesGc(bytes)) throw new CompileError("wasm-gc");
      return new Module(bytes);
    },
  });
}
