// Counting solutions without listing them.
import { integer } from "../arguments.js";
import { GridletError } from "../error.js";
import { run, runAsync } from "../job.js";
import { call } from "../module.js";
import { Task } from "../task.js";
import type { AsyncOptions } from "../types.js";
import type { Scope } from "./types.js";

const sizeOf = (n: number) => integer("n", n, 1, 28);

const counting = (n: number, { unique }: Scope) =>
  new Task<number>("queens_count", [sizeOf(n), Boolean(unique)]);

function countingUnits(n: number, first: number, end: number): Task<number> {
  integer("end", end, 0, unitCount(n));
  return new Task("queens_count_units", [n, integer("first", first, 0, end), end]);
}

/** The number of solutions for n from 1 to 28. Up to 17 takes a second, and 21 many minutes. */
export function count(n: number, options: Scope = {}): number {
  return run(counting(n, options));
}

/** `count`, in slices. Its progress counts every solution, even with `unique`. */
export async function countAsync(n: number, options: Scope & AsyncOptions = {}): Promise<number> {
  return runAsync(counting(n, options), options);
}

/** The number of units that a count splits into, for sharing it among workers or machines. */
export function unitCount(n: number): number {
  return call("queens_unit_count", sizeOf(n));
}

/** The solutions in units `first` to `end - 1`. Units are the same in every language and release. */
export function countUnits(n: number, first: number, end: number): number {
  return run(countingUnits(n, first, end));
}

/** `countUnits`, in slices. */
export async function countUnitsAsync(
  n: number,
  first: number,
  end: number,
  options: AsyncOptions = {},
): Promise<number> {
  return runAsync(countingUnits(n, first, end), options);
}

/** Turns the sum of all units into the count with `unique`. */
export function uniqueFromTotal(n: number, total: number): number {
  const values = [sizeOf(n), integer("total", total, 0, Number.MAX_SAFE_INTEGER)];
  const unique = call<number | null>("queens_unique_from_total", ...values);
  if (unique !== null) return unique;
  throw new GridletError(`${total} cannot be the number of solutions for n = ${n}`);
}
