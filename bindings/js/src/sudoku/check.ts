// What can be said of a grid without solving it.

import { GridletError } from "../error.js";
import { C, gridlet_sudoku_conflict, gridlet_variant_conflict } from "../generated/abi.js";
import { flaw } from "../search.js";
import { alloc, arrayAt, bitsOf, NULL, putBytes, scoped } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { CLASSIC_CELLS, cellsAt, classicConflictAt, conflictAt, digitsOf } from "./describe.js";
import { onlyClassic, putPuzzle, puzzle as puzzleOf, sourceOf } from "./puzzle.js";
import type { Conflict, Grid, PuzzleLike } from "./types.js";

/** The first rule that the givens and entries break, or `null`. There may still be no solution. */
export function check(puzzle: PuzzleLike): Conflict | null {
  const source = sourceOf(puzzle);
  return scoped(() => {
    if (typeof source === "string") {
      const conflict = alloc(gridlet_variant_conflict.size);
      const status = checked(wasm.gridlet_variant_validate(putPuzzle(source), NULL, 0, conflict));
      return status === C.OK ? null : conflictAt(conflict);
    }
    const conflict = alloc(gridlet_sudoku_conflict.size);
    const status = checked(wasm.gridlet_sudoku_validate(putBytes(source), conflict));
    return status === C.OK ? null : classicConflictAt(conflict);
  });
}

/** Whether the givens and entries break no rule. Only filled cells count. */
export function isValid(puzzle: PuzzleLike): boolean {
  return check(puzzle) === null;
}

/**
 * Whether the givens and entries fill the grid and break no rule. With an `answer`, whether that is
 * complete, right, and true to the givens.
 */
export function isSolved(puzzle: PuzzleLike, answer?: PuzzleLike): boolean {
  const digits = answer === undefined ? null : digitsOf(puzzleOf(answer));
  return scoped(() => {
    const [loaded, at] = [putPuzzle(sourceOf(puzzle)), digits ? putBytes(digits) : NULL];
    const status = wasm.gridlet_variant_verify(loaded, at, digits?.length ?? 0, NULL);
    if (status === C.ERROR_BAD_SHAPE)
      throw new GridletError("the answer is not of the puzzle's size");
    return checked(status) === C.OK;
  });
}

/** Every cell whose given or entry has a part in breaking a rule. */
export function conflicts(puzzle: PuzzleLike): number[] {
  const cells = scoped(() => cellsAt(putPuzzle(sourceOf(puzzle))));
  return cells.flatMap((cell, index) => (cell.is_conflicting ? [index] : []));
}

/** For each blank cell, the digits that would break no rule. A filled cell has none. */
export function candidates(puzzle: PuzzleLike): number[][] {
  return scoped(() => cellsAt(putPuzzle(sourceOf(puzzle))).map((cell) => bitsOf(cell.candidates)));
}

/**
 * The least grid that transposing, reordering lines and renaming digits can make of a classic
 * puzzle's givens. Two puzzles get the same one exactly if one is the other in disguise.
 */
export function canonical(puzzle: PuzzleLike): Grid {
  const givens = onlyClassic(puzzle);
  return scoped(() => {
    const [least, conflict] = [alloc(CLASSIC_CELLS), alloc(gridlet_sudoku_conflict.size)];
    const status = checked(wasm.gridlet_sudoku_canonical(putBytes(givens), least, conflict));
    if (status !== C.OK) throw flaw("invalid", classicConflictAt(conflict));
    return arrayAt(least, CLASSIC_CELLS);
  });
}
