// Boards with given queens and blocked squares, and one solution by formula.
import { integer } from "../arguments.js";
import { C, gridlet_queens_conflict, gridlet_queens_solver } from "../generated/abi.js";
import { firstSolution, listing, type Solver } from "../search.js";
import type { AsyncOptions } from "../types.js";
import { iterate, iterateAsync, type Job, run, runAsync } from "../wasm/job.js";
import { alloc, arrayAt, scoped, u32At } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { boardOf, conflictAt, putBoard } from "./board.js";
import type { BoardLike, Completion, Conflict, Solution } from "./types.js";

const BUDGET = 1000;
/** A longer array can end the process, which no caller could catch. */
const MAX_PLACED = 50_000_000;

function startSolver(like: BoardLike): Solver<Conflict> {
  const board = boardOf(like);
  const { n } = board;
  const room = wasm.gridlet_queens_puzzle_fast_workspace(n);
  const search = [alloc(gridlet_queens_solver.size), alloc(room), room] as const;
  const [conflict, columns] = [alloc(gridlet_queens_conflict.size), alloc(n)];
  const status = checked(wasm.gridlet_queens_solver_init(...search, putBoard(board), conflict));
  return {
    conflict: status === C.OK ? null : conflictAt(conflict),
    step: () => wasm.gridlet_queens_solver_step(...search, BUDGET, columns, n),
    solution: () => arrayAt(columns, n),
  };
}

function* completing(board: BoardLike): Job<Completion> {
  const solver = startSolver(board);
  if (solver.conflict) return { verdict: "invalid", columns: null, conflict: solver.conflict };
  const columns = yield* firstSolution(() => solver);
  return columns
    ? { verdict: "solved", columns, conflict: null }
    : { verdict: "unsolvable", columns, conflict: null };
}

/** Finds a solution that keeps the given queens and avoids the blocked squares, up to 64 × 64. */
export function complete(board: BoardLike): Completion {
  return run(completing(board));
}

/** `complete`, in slices. */
export function completeAsync(board: BoardLike, options: AsyncOptions = {}): Promise<Completion> {
  return runAsync(completing(board), options);
}

/** Every solution that `complete` could give, in no promised order. */
export function completions(board: BoardLike): Generator<Solution, void> {
  return iterate(listing(() => startSolver(board)));
}

/** `completions`, in slices. */
export function completionsAsync(
  board: BoardLike,
  options: AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(
    listing(() => startSolver(board)),
    options,
  );
}

/** One solution for n up to 50 million, by formula and with no search. For 2 and 3 it is `null`. */
export function place(n: number): Solution | null {
  integer("n", n, 1, MAX_PLACED);
  return scoped(() => {
    const [column, columns] = [alloc(4), [] as Solution];
    for (let row = 0; row < n; row++) {
      if (checked(wasm.gridlet_queens_place(n, row, column)) !== C.OK) return null;
      columns.push(u32At(column));
    }
    return columns;
  });
}
