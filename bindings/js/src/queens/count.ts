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

/** Which units to count. */
export interface UnitOptions {
  /** 1 by default. Version 2 is faster from n = 17, but its units do not add up with those of 1. */
  version?: 1 | 2;
}

const versionOf = ({ version = 1 }: UnitOptions) => integer("version", version, 1, 2);

function countingUnits(n: number, first: number, end: number, options: UnitOptions): Task<number> {
  integer("end", end, 0, unitCount(n, options));
  const values = [n, versionOf(options), integer("first", first, 0, end), end];
  return new Task("queens_count_units", values);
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
export function unitCount(n: number, options: UnitOptions = {}): number {
  return call("queens_unit_count", sizeOf(n), versionOf(options));
}

/** The solutions in units `first` to `end - 1`. Units are the same in every language and release. */
export function countUnits(
  n: number,
  first: number,
  end: number,
  options: UnitOptions = {},
): number {
  return run(countingUnits(n, first, end, options));
}

/** `countUnits`, in slices. */
export async function countUnitsAsync(
  n: number,
  first: number,
  end: number,
  options: UnitOptions & AsyncOptions = {},
): Promise<number> {
  return runAsync(countingUnits(n, first, end, options), options);
}

/** Turns the sum of all units into the count with `unique`. */
export function uniqueFromTotal(n: number, total: number): number {
  const values = [sizeOf(n), integer("total", total, 0, Number.MAX_SAFE_INTEGER)];
  const unique = call<number | null>("queens_unique_from_total", ...values);
  if (unique !== null) return unique;
  throw new GridletError(`${total} cannot be the number of solutions for n = ${n}`);
}
