// Installs the game's wheel with micropip, finds which library modules it needs, compiles both,
// and checks that the result starts and runs every command. python_bundle.py calls this.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

/** @type {Record<"micropip" | "wheel" | "library" | "compiler" | "rehearsal" | "folder", string> & { files: Record<string, Record<string, string>> }} */
const job = JSON.parse(process.argv[2]);
// Node would otherwise print the whole of Pyodide's one-line source with the error.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});

const lateFiles = Object.entries(job.files).flatMap(([op, paths]) =>
  Object.entries(paths).map(([variant, path]) => [op, variant, readFileSync(path, "base64")]),
);
const env = { PYTHONHASHSEED: "0" }; // the order of a set must not change the bytecode

/**
 * Starts Python on a library, runs every command, and lists the library's files that were loaded.
 * @param {string} stdLibURL
 * @param {Uint8Array} game
 * @returns {Promise<string[]>}
 */
async function exercise(stdLibURL, game) {
  const python = await loadPyodide({
    stdLibURL,
    env: { ...env, PYTHONPATH: "/game.zip:/" },
    fsInit: async (fs) => {
      fs.writeFile("/game.zip", game);
      fs.writeFile("/rehearsal.py", readFileSync(job.rehearsal));
    },
  });
  python.pyimport("rehearsal").rehearse("/game.zip", JSON.stringify(lateFiles));
  const modules = python.pyimport("sys").modules;
  python.pyimport("warnings"); // the interpreter may import it at any time
  const files = [...modules].map((name) => String(modules.get(name)?.__spec__?.origin));
  return files.flatMap((file) => file.match(/python\d+\.zip\/(.*)/)?.[1] ?? []);
}

// Without the columns of its positions, bytecode is a tenth smaller. Tracebacks keep their lines.
const builder = await loadPyodide({ env: { ...env, PYTHONNODEBUGRANGES: "1" } });
const { FS } = builder;
builder.unpackArchive(new Uint8Array(readFileSync(job.micropip)), "wheel");
FS.writeFile(`/tmp/${basename(job.wheel)}`, readFileSync(job.wheel));
await builder.pyimport("micropip").install(`emfs:/tmp/${basename(job.wheel)}`);

FS.writeFile("bytecode.py", readFileSync(job.compiler));
const bytecode = builder.pyimport("bytecode");
const installed = `${builder.pyimport("site").getsitepackages().get(0)}/solitaire`;
bytecode.compile_package(installed, "/game.zip");
const game = FS.readFile("/game.zip");

FS.writeFile("/library.zip", readFileSync(job.library));
const needed = new Set(await exercise(job.library, game));
bytecode.compile_library("/library.zip", [...needed], "/stdlib.zip");

writeFileSync(join(job.folder, "game.zip"), game);
writeFileSync(join(job.folder, "stdlib.zip"), FS.readFile("/stdlib.zip"));
await exercise(join(job.folder, "stdlib.zip"), game);
