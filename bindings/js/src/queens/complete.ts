// Finding one solution.
import { integer, U32_MAX } from "../arguments.js";
import { C, gridlet_queens_conflict, gridlet_queens_solver } from "../generated/abi.js";
import type { AsyncOptions } from "../types.js";
import { type Job, run, runAsync, settle } from "../wasm/job.js";
import { alloc, arrayAt, scoped, u32At } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { boardOf, conflictAt, putBoard } from "./board.js";
import type { BoardLike, Completion, Solution } from "./types.js";

const BUDGET = 1000;

function* completing(like: BoardLike): Job<Completion> {
  const board = boardOf(like);
  const { n } = board;
  const room = wasm.gridlet_queens_puzzle_fast_workspace(n);
  const search = [alloc(gridlet_queens_solver.size), alloc(room), room] as const;
  const [conflict, columns] = [alloc(gridlet_queens_conflict.size), alloc(n)];
  if (checked(wasm.gridlet_queens_solver_init(...search, putBoard(board), conflict)) !== C.OK) {
    return { verdict: "invalid", columns: null, conflict: conflictAt(conflict) };
  }
  const status = yield* settle(() =>
    wasm.gridlet_queens_solver_step(...search, BUDGET, columns, n),
  );
  return status === C.OK
    ? { verdict: "solved", columns: arrayAt(columns, n), conflict: null }
    : { verdict: "unsolvable", columns: null, conflict: null };
}

/** Finds a solution that keeps the given queens and avoids the blocked squares, up to 64 × 64. */
export function complete(board: BoardLike): Completion {
  return run(completing(board));
}

/** `complete`, in slices. */
export function completeAsync(board: BoardLike, options: AsyncOptions = {}): Promise<Completion> {
  return runAsync(completing(board), options);
}

/** One solution for any n, by formula and with no search. For 2 and 3 it is `null`. */
export function place(n: number): Solution | null {
  integer("n", n, 1, U32_MAX);
  return scoped(() => {
    const [column, columns] = [alloc(4), [] as Solution];
    for (let row = 0; row < n; row++) {
      if (checked(wasm.gridlet_queens_place(n, row, column)) !== C.OK) return null;
      columns.push(u32At(column));
    }
    return columns;
  });
}
