// Lists the solutions for n = 6 through the bare C API, in slices, so that a page or a server stays
// responsive. The package in bindings/js does all this for you.
//   make wasm && node examples/queens.mjs target/c/wasm32-unknown-unknown/gridlet.wasm
import { readFile } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

const [N, BUDGET] = [6, 50];

const header = await readFile(new URL("../include/gridlet.h", import.meta.url), "utf8");
const constant = (name) => Number(header.match(`#define GRIDLET_${name} (.*)`)[1]);
const [OK, PAUSED, FINISHED, ALL] = ["OK", "PAUSED", "FINISHED", "QUEENS_ALL"].map(constant);

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { memory, gridlet_queens_search_init, gridlet_queens_search_step } = instance.exports;

// The library never allocates, so new pages of its memory are all ours: one for the state, which
// is far smaller, and one for the solution.
function newPage() {
  const start = memory.buffer.byteLength;
  memory.grow(1);
  return start;
}
const [search, columns] = [newPage(), newPage()];

let status = gridlet_queens_search_init(search, N, ALL);
while (status === OK || status === PAUSED) {
  status = gridlet_queens_search_step(search, BUDGET, columns, N);
  if (status === OK) console.log(new Uint8Array(memory.buffer, columns, N).join(""));
  await nextTurn();
}
if (status !== FINISHED) throw new Error(`gridlet status ${status}`);
