// Counting solutions without listing them.
import { integer } from "../arguments.js";
import { GridletError } from "../error.js";
import { C } from "../generated/abi.js";
import type { AsyncOptions } from "../types.js";
import { type Job, Pause, run, runAsync } from "../wasm/job.js";
import { alloc, scoped, u64At } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import type { Scope } from "./types.js";

/** Neighbouring units share work, so small boards count them in runs. A run takes milliseconds. */
const unitsInRun = (n: number) => (n <= 19 ? 32 : 1);

function countRun(n: number, first: number, end: number): number {
  const room = wasm.gridlet_queens_count_workspace(n);
  const [workspace, count] = [alloc(room), alloc(8)];
  checked(
    wasm.gridlet_queens_count_in_units(workspace, room, n, BigInt(first), BigInt(end), count),
  );
  return Number(u64At(count));
}

function* countingUnits(n: number, first: number, end: number): Job<number> {
  integer("end", end, 0, unitCount(n));
  integer("first", first, 0, end);
  let found = 0;
  for (let next = first; next < end; next += unitsInRun(n)) {
    yield new Pause(found, (next - first) / (end - first));
    found += scoped(() => countRun(n, next, Math.min(next + unitsInRun(n), end)));
  }
  return found;
}

function* counting(n: number, { unique }: Scope): Job<number> {
  const total = yield* countingUnits(n, 0, unitCount(n));
  return unique ? uniqueFromTotal(n, total) : total;
}

/** The number of solutions for n from 1 to 28. Up to 17 takes a second, and 21 many minutes. */
export function count(n: number, options: Scope = {}): number {
  return run(counting(n, options));
}

/** `count`, in slices. Its progress counts every solution, even with `unique`. */
export function countAsync(n: number, options: Scope & AsyncOptions = {}): Promise<number> {
  return runAsync(counting(n, options), options);
}

/** The number of units that a count splits into, for sharing it among workers or machines. */
export function unitCount(n: number): number {
  return Number(wasm.gridlet_queens_unit_count(integer("n", n, 1, C.QUEENS_MAX_COUNT_SIZE)));
}

/** The solutions in units `first` to `end - 1`. Units are the same in every language and release. */
export function countUnits(n: number, first: number, end: number): number {
  return run(countingUnits(n, first, end));
}

/** `countUnits`, in slices. */
export function countUnitsAsync(
  n: number,
  first: number,
  end: number,
  options: AsyncOptions = {},
): Promise<number> {
  return runAsync(countingUnits(n, first, end), options);
}

/** Turns the sum of all units into the count with `unique`. */
export function uniqueFromTotal(n: number, total: number): number {
  integer("n", n, 1, C.QUEENS_MAX_COUNT_SIZE);
  integer("total", total, 0, Number.MAX_SAFE_INTEGER);
  return scoped(() => {
    const count = alloc(8);
    if (wasm.gridlet_queens_unique_from_total(n, BigInt(total), count) === C.ERROR_BAD_TOTAL) {
      throw new GridletError(`${total} cannot be the number of solutions for n = ${n}`);
    }
    return Number(u64At(count));
  });
}
