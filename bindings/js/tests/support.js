import { assert } from "chai";
import { GridletError } from "gridlet";

export const EASY =
  "....83..297..423....35.......8...4..65......91......85......26.....3....43..2..9.";
export const CHAINS =
  "..6......2...3.8.77...943...1.6.....3.2..8...4.7...1.....78...2..3.21.4......3..1";
export const SIX = "AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB";

export const range = (length) => [...Array(length).keys()];
export const digitsOf = (text) => [...text].map((symbol) => Number(symbol) || 0);

export function take(iterator, count) {
  return range(count).map(() => iterator.next().value);
}

/** The bytes of a file that was copied beside the tests, in Node or in a page. */
export async function fileBytes(name) {
  const url = new URL(name, import.meta.url);
  if (url.protocol !== "file:") return (await fetch(url)).arrayBuffer();
  return (await import("node:fs/promises")).readFile(url);
}

export const fixture = async (name) => new TextDecoder().decode(await fileBytes(name));

export function assertPlain(value) {
  assert.deepEqual(JSON.parse(JSON.stringify(value)), value);
  assert.deepEqual(structuredClone(value), value);
}

export function assertFails(call, cause, code = "bad-input") {
  assert.equal(assert.throws(call, GridletError, cause).code, code);
}
