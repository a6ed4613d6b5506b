// Lists the solutions for n = 6 in slices, so that a page or a server stays responsive.
//   make wasm && node examples/queens.mjs target/c/wasm32-unknown-unknown/gridlet.wasm
import { readFile } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";

const [OK, PAUSED, FINISHED] = [0, 2, 3];
const [N, SCOPE_ALL, BUDGET, SEARCH_BYTES, PAGE_BYTES] = [6, 0, 50, 96, 65536];

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { memory, gridlet_queens_search_init, gridlet_queens_search_step } = instance.exports;

// The library never allocates, so a new page of its memory is all ours.
const search = memory.grow(1) * PAGE_BYTES;
const columns = new Uint8Array(memory.buffer, search + SEARCH_BYTES, N);

let status = gridlet_queens_search_init(search, N, SCOPE_ALL);
while (status === OK || status === PAUSED) {
  status = gridlet_queens_search_step(search, BUDGET, columns.byteOffset, N);
  if (status === OK) console.log(columns.join(""));
  await nextTurn();
}
if (status !== FINISHED) throw new Error(`gridlet status ${status}`);
