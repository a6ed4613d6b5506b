// Boards with given queens and blocked squares, and one solution by formula.
import { integer } from "../arguments.js";
import { iterate, iterateAsync, run, runAsync } from "../job.js";
import { arrayOf, wasm } from "../module.js";
import { Task } from "../task.js";
import type { AsyncOptions } from "../types.js";
import { argumentOf } from "./board.js";
import type { BoardLike, Completion, Solution } from "./types.js";

/** A longer array can end the process, which no caller could catch. */
const MAX_PLACED = 50_000_000;

const completing = (board: BoardLike) =>
  new Task<Completion>("queens_complete", [argumentOf(board)]);

const listing = (board: BoardLike) => new Task("queens_completions", [argumentOf(board)], arrayOf);

/** Finds a solution that keeps the given queens and avoids the blocked squares, up to 64 × 64. */
export function complete(board: BoardLike): Completion {
  return run(completing(board));
}

/** `complete`, in slices. */
export async function completeAsync(
  board: BoardLike,
  options: AsyncOptions = {},
): Promise<Completion> {
  return runAsync(completing(board), options);
}

/** Every solution that `complete` could give, in no promised order. */
export function completions(board: BoardLike): Generator<Solution, void> {
  return iterate(listing(board));
}

/** `completions`, in slices. */
export function completionsAsync(
  board: BoardLike,
  options: AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(listing(board), options);
}

/** One solution for n up to 50 million, by formula and with no search. For 2 and 3 it is `null`. */
export function place(n: number): Solution | null {
  if (wasm.place(integer("n", n, 1, MAX_PLACED), 0) < 0) return null;
  const columns: Solution = [];
  for (let row = 0; row < n; row++) columns.push(wasm.place(n, row));
  return columns;
}
