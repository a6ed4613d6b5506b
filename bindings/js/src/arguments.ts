// Checks on what callers pass. WebAssembly would quietly wrap or truncate a bad number.
import { GridletError } from "./error.js";
import type { CountOptions, Reading, Seed } from "./types.js";

export const U32_MAX = 2 ** 32 - 1;
const DEFAULT_LIMIT = 1_000_000;

/** The error for a value that is not what it must be. */
export function mustBe(name: string, wanted: string, value: unknown): GridletError {
  return new GridletError(`${name} must be ${wanted}, not ${show(value)}`);
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function integer(name: string, value: unknown, least: number, greatest: number): number {
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (isWhole && value >= least && value <= greatest) return value;
  throw mustBe(name, `a whole number from ${least} to ${greatest}`, value);
}

export function string(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw mustBe(name, "a string", value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** Checks each item of an array or a typed array. A hole is `undefined`. */
export function list<T>(
  name: string,
  value: unknown,
  check: (name: string, item: unknown) => T,
): T[] {
  if (!isList(value)) throw mustBe(name, "an array", value);
  const items: T[] = [];
  for (let index = 0; index < value.length; index++) {
    items.push(check(`${name}[${index}]`, value[index]));
  }
  return items;
}

export function pair(name: string, value: unknown, wanted: string): [unknown, unknown] {
  if (isList(value) && value.length === 2) return [value[0], value[1]];
  throw mustBe(name, wanted, value);
}

/** Refuses a key that would otherwise be ignored, such as a misspelt option. */
export function onlyKeys(name: string, value: unknown, known: readonly string[]): void {
  if (typeof value !== "object" || value === null) throw mustBe(name, "an object", value);
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray !== undefined) throw mustBe(`a key of ${name}`, `one of ${known.join(", ")}`, stray);
}

export function limitOf({ limit = DEFAULT_LIMIT }: CountOptions): number {
  const greatest = Number.MAX_SAFE_INTEGER;
  return limit === Infinity ? greatest : integer("limit", limit, 1, greatest);
}

/** What the options of every generator have in common. */
export interface Origin {
  seed: bigint;
  number: number;
  version: 1 | 2;
  attempts: number;
}

/**
 * Chooses the generator's version as the command does. `newOption` names an option that version 1
 * lacks, if one was given. Version 1 has no batches of its own, and takes the seeds that follow.
 */
export function originOf(
  options: { seed?: Seed; number?: number; version?: number; attempts?: number },
  newOption: string | undefined,
): Origin {
  const seed = seedOf(options.seed);
  const number = integer("number", options.number ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const attempts = options.attempts == null ? 0 : integer("attempts", options.attempts, 1, U32_MAX);
  const version = integer("version", options.version ?? (newOption ? 2 : 1), 1, 2);
  if (version === 2) return { seed, number, version, attempts };
  if (newOption) throw new GridletError(`${newOption} needs version 2 of the generator`);
  return { seed: BigInt.asUintN(64, seed + BigInt(number)), number: 0, version: 1, attempts };
}

function seedOf(seed: unknown): bigint {
  if (seed == null) return crypto.getRandomValues(new BigUint64Array(1))[0] as bigint;
  const isExact = ["bigint", "string"].includes(typeof seed) || Number.isSafeInteger(seed);
  if (isExact && /^\d+$/.test(`${seed}`) && BigInt(`${seed}`) < 2n ** 64n) return BigInt(`${seed}`);
  throw mustBe("seed", "a whole number from 0 to 2^64 - 1 (from 2^53, a bigint or a string)", seed);
}

/** The one puzzle of a text. */
export function onlyPuzzle<T>({ puzzles, problems: [problem] }: Reading<T>): T {
  if (problem) throw new GridletError(`line ${problem.line}: ${problem.message}`);
  if (puzzles.length === 1) return puzzles[0] as T;
  throw new GridletError(`the text holds ${puzzles.length} puzzles; read() takes several`);
}
