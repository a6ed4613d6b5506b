// Solving, listing and counting. The player's entries and notes play no part.
import { limitOf } from "../arguments.js";
import { iterate, iterateAsync, run, runAsync } from "../job.js";
import { arrayOf, call } from "../module.js";
import { Task } from "../task.js";
import type { AsyncOptions, CountOptions } from "../types.js";
import { argumentOf, gridOf } from "./convert.js";
import type { Grid, Outcome, PuzzleLike } from "./types.js";

function outcomeOf(record: { solution: string | null; other: string | null }): Outcome {
  const [solution, other] = [record.solution, record.other].map((word) => word && gridOf(word));
  return { ...record, solution, other } as Outcome;
}

const solving = (argument: unknown) => new Task("sudoku_solve", [argument], outcomeOf);

const listing = (puzzle: PuzzleLike) => new Task("sudoku_solutions", [argumentOf(puzzle)], arrayOf);

/** @internal */
export const counting = (puzzle: PuzzleLike, options: CountOptions) =>
  new Task<number>("sudoku_count", [argumentOf(puzzle), limitOf(options)]);

/** Solves a puzzle from its givens, and finds out whether the solution is unique. */
export function solve(puzzle: PuzzleLike): Outcome {
  const argument = argumentOf(puzzle);
  const only = call<Uint8Array>("sudoku_solve_classic", argument);
  if (only.length === 0) return run(solving(argument));
  return { verdict: "unique", solution: arrayOf(only), other: null, conflict: null };
}

/** `solve`, in slices. */
export async function solveAsync(puzzle: PuzzleLike, options: AsyncOptions = {}): Promise<Outcome> {
  return runAsync(solving(argumentOf(puzzle)), options);
}

/** Every solution, in no promised order. Each is found when it is asked for. */
export function solutions(puzzle: PuzzleLike): Generator<Grid, void> {
  return iterate(listing(puzzle));
}

/** `solutions`, in slices. */
export function solutionsAsync(
  puzzle: PuzzleLike,
  options: AsyncOptions = {},
): AsyncGenerator<Grid, void> {
  return iterateAsync(listing(puzzle), options);
}

/** The number of solutions, up to a limit. */
export function count(puzzle: PuzzleLike, options: CountOptions = {}): number {
  return run(counting(puzzle, options));
}

/** `count`, in slices. */
export async function countAsync(
  puzzle: PuzzleLike,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return runAsync(counting(puzzle, options), options);
}
