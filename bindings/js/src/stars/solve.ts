// Solving, listing and counting. The player's stars and crosses play no part.
import { gridlet_stars_solver } from "../generated/abi.js";
import { counting, deciding, listing, type Solver } from "../search.js";
import type { AsyncOptions, CountOptions } from "../types.js";
import { iterate, iterateAsync, type Job, run, runAsync } from "../wasm/job.js";
import { alloc, NULL } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { board as boardOf } from "./board.js";
import { allocCells, cellsAt, putBoard } from "./fields.js";
import type { Board, BoardLike, Outcome, Solution } from "./types.js";

const BUDGET = 200;

export const unplayed = (board: Board): Board => ({ ...board, placed: [], crossed: [] });

/** A search for the solutions that keep the board's marks. */
export function startSolver(board: Board): Solver<never> {
  const { size } = board;
  const room = wasm.gridlet_stars_fast_workspace(size);
  const [state, workspace, solution] = [
    alloc(gridlet_stars_solver.size),
    alloc(room),
    allocCells(size),
  ];
  checked(wasm.gridlet_stars_solver_init(state, workspace, room, putBoard(board), NULL));
  return {
    conflict: null,
    step: () => wasm.gridlet_stars_solver_step(state, workspace, room, BUDGET, solution, size),
    solution: () => cellsAt(solution, size),
  };
}

const starter = (board: BoardLike) => () => startSolver(unplayed(boardOf(board)));

export function solving(board: BoardLike): Job<Outcome> {
  return deciding(starter(board)) as Job<Outcome>;
}

/** Solves a board from its regions, and finds out whether the solution is unique. */
export function solve(board: BoardLike): Outcome {
  return run(solving(board));
}

/** `solve`, in slices. */
export function solveAsync(board: BoardLike, options: AsyncOptions = {}): Promise<Outcome> {
  return runAsync(solving(board), options);
}

/** Every solution, in no promised order. Each is found when it is asked for. */
export function solutions(board: BoardLike): Generator<Solution, void> {
  return iterate(listing(starter(board)));
}

/** `solutions`, in slices. */
export function solutionsAsync(
  board: BoardLike,
  options: AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(listing(starter(board)), options);
}

/** The number of solutions, up to a limit. */
export function count(board: BoardLike, options: CountOptions = {}): number {
  return run(counting(starter(board), options));
}

/** `count`, in slices. */
export function countAsync(
  board: BoardLike,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return runAsync(counting(starter(board), options), options);
}
