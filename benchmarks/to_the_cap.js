// Runs a search in Pyodide until its tables are full, and prints the size of the heap.
// No known deal fills them in reasonable time, so the pruning is off.
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [game, option, deal] = JSON.parse(process.argv[2]);
const bundle = readdirSync("dist/assets").find((name) => name.startsWith("game-"));
const python = await loadPyodide({
  env: { PYTHONPATH: "/game.zip" },
  fsInit: async (fs) => fs.writeFile("/game.zip", readFileSync(`dist/assets/${bundle}`)),
});
const outcome = python.runPython(`
from solitaire._core.search import Search
from solitaire._games import variant_with
variant = variant_with("${game}", ${option})
search = Search(variant, variant.rules.deal(${deal}), without=frozenset(variant.solver().pruning))
f"{search.run()} after {search.positions:,} positions"`);
console.log(`${outcome} | ${Math.round(python._module.HEAP8.length / 2 ** 20)} MB`);
