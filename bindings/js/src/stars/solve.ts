// Solving, listing and counting. The player's stars and crosses play no part.
import { limitOf } from "../arguments.js";
import { iterate, iterateAsync, run, runAsync } from "../job.js";
import { Task } from "../task.js";
import type { AsyncOptions, CountOptions } from "../types.js";
import { argumentOf } from "./convert.js";
import type { BoardLike, Outcome, Solution } from "./types.js";

const solving = (board: BoardLike) => new Task<Outcome>("stars_solve", [argumentOf(board)]);

const listing = (board: BoardLike) => new Task<Solution>("stars_solutions", [argumentOf(board)]);

const counting = (board: BoardLike, options: CountOptions) =>
  new Task<number>("stars_count", [argumentOf(board), limitOf(options)]);

/** Solves a board from its regions, and finds out whether the solution is unique. */
export function solve(board: BoardLike): Outcome {
  return run(solving(board));
}

/** `solve`, in slices. */
export async function solveAsync(board: BoardLike, options: AsyncOptions = {}): Promise<Outcome> {
  return runAsync(solving(board), options);
}

/** Every solution, in no promised order. Each is found when it is asked for. */
export function solutions(board: BoardLike): Generator<Solution, void> {
  return iterate(listing(board));
}

/** `solutions`, in slices. */
export function solutionsAsync(
  board: BoardLike,
  options: AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(listing(board), options);
}

/** The number of solutions, up to a limit. */
export function count(board: BoardLike, options: CountOptions = {}): number {
  return run(counting(board, options));
}

/** `count`, in slices. */
export async function countAsync(
  board: BoardLike,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return runAsync(counting(board, options), options);
}
