// Solving, listing and counting. The player's entries and notes play no part.
import {
  C,
  gridlet_sudoku_conflict,
  gridlet_sudoku_solver,
  gridlet_variant_conflict,
  gridlet_variant_solver,
} from "../generated/abi.js";
import { counting, deciding, listing, outcomeOf, type Solver } from "../search.js";
import type { AsyncOptions, CountOptions } from "../types.js";
import { iterate, iterateAsync, type Job, run, runAsync } from "../wasm/job.js";
import { alloc, arrayAt, putBytes } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { CLASSIC_CELLS, classicConflictAt, conflictAt } from "./describe.js";
import { outlineOf } from "./line.js";
import { putPuzzle, type Source, sourceOf } from "./puzzle.js";
import type { Conflict, Grid, Outcome, PuzzleLike } from "./types.js";

const BUDGET = 200;

function startSolver(source: Source): Solver<Conflict> {
  const puzzle = putPuzzle(source);
  const { size } = outlineOf(puzzle);
  const [room, cells] = [wasm.gridlet_variant_fast_workspace(size), size ** 2];
  const [state, workspace] = [alloc(gridlet_variant_solver.size), alloc(room)];
  const [solution, conflict] = [alloc(cells), alloc(gridlet_variant_conflict.size)];
  const status = checked(
    wasm.gridlet_variant_solver_init(state, workspace, room, puzzle, conflict),
  );
  return {
    conflict: status === C.OK ? null : conflictAt(conflict),
    step: () =>
      wasm.gridlet_variant_solver_step(state, workspace, room, puzzle, BUDGET, solution, cells),
    solution: () => arrayAt(solution, cells),
  };
}

export const starter = (puzzle: PuzzleLike) => () => startSolver(sourceOf(puzzle));

/** No classic puzzle takes long enough to need a pause. */
function solveClassic(givens: Grid): Outcome {
  const room = C.SUDOKU_SOLVER_WORKSPACE;
  const [state, workspace, cells] = [
    alloc(gridlet_sudoku_solver.size),
    alloc(room),
    putBytes(givens),
  ];
  const [first, second] = [alloc(CLASSIC_CELLS), alloc(CLASSIC_CELLS)];
  const conflict = alloc(gridlet_sudoku_conflict.size);
  const status = checked(
    wasm.gridlet_sudoku_solve(state, workspace, room, cells, first, second, conflict),
  );
  return outcomeOf(
    status === C.OK || status === C.MULTIPLE ? arrayAt(first, CLASSIC_CELLS) : null,
    status === C.MULTIPLE ? arrayAt(second, CLASSIC_CELLS) : null,
    status === C.CONFLICT ? classicConflictAt(conflict) : null,
  );
}

export function* solving(puzzle: PuzzleLike): Job<Outcome> {
  const source = sourceOf(puzzle);
  return typeof source === "string" ? yield* deciding(starter(source)) : solveClassic(source);
}

/** Solves a puzzle from its givens, and finds out whether the solution is unique. */
export function solve(puzzle: PuzzleLike): Outcome {
  return run(solving(puzzle));
}

/** `solve`, in slices. */
export function solveAsync(puzzle: PuzzleLike, options: AsyncOptions = {}): Promise<Outcome> {
  return runAsync(solving(puzzle), options);
}

/** Every solution, in no promised order. Each is found when it is asked for. */
export function solutions(puzzle: PuzzleLike): Generator<Grid, void> {
  return iterate(listing(starter(puzzle)));
}

/** `solutions`, in slices. */
export function solutionsAsync(
  puzzle: PuzzleLike,
  options: AsyncOptions = {},
): AsyncGenerator<Grid, void> {
  return iterateAsync(listing(starter(puzzle)), options);
}

/** The number of solutions, up to a limit. */
export function count(puzzle: PuzzleLike, options: CountOptions = {}): number {
  return run(counting(starter(puzzle), options));
}

/** `count`, in slices. */
export function countAsync(
  puzzle: PuzzleLike,
  options: CountOptions & AsyncOptions = {},
): Promise<number> {
  return runAsync(counting(starter(puzzle), options), options);
}
