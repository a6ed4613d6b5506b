// Takes a board in any of its forms, and says what can be said without solving it.
import { integer, onlyPuzzle, string } from "../arguments.js";
import { C, gridlet_stars_conflict } from "../generated/abi.js";
import type { Reading } from "../types.js";
import { alloc, NULL, scoped } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { allocCells, cellsAt, checkFields, conflictAt, MAX_STARS, putBoard } from "./fields.js";
import { readText, writeText } from "./text.js";
import type { Board, BoardLike, Conflict } from "./types.js";

/** Checks a board in any form, and gives a new `Board` with every field. */
export function board(like: BoardLike): Board {
  return typeof like === "string" ? onlyPuzzle(read(like)) : checkFields(like);
}

/**
 * All the boards in a text. A board is rows of labels, such as letters, numbers or emoji, on their
 * own lines, joined by `/` or in brackets. A second grid of `*` or `Q`, `x` and `.` may give the
 * player's marks. `stars` is for the boards whose text does not say, and is by default 1.
 */
export function read(text: string, { stars = 1 }: { stars?: number } = {}): Reading<Board> {
  return readText(string("text", text), integer("stars", stars, 1, MAX_STARS));
}

/**
 * A board on one line, such as `AABB/ACBB/CCDB/CDDD`, with ` stars=2` and ` marks=.*../…` where
 * they are needed. This is the way to store a game, since every later release reads it.
 */
export function format(like: BoardLike): string {
  return writeText(board(like));
}

/** The first rule that the player's stars break, or `null`. */
export function check(like: BoardLike): Conflict | null {
  const game = board(like);
  return scoped(() => {
    const conflict = alloc(gridlet_stars_conflict.size);
    const status = checked(wasm.gridlet_stars_check(putBoard(game), conflict));
    return status === C.OK ? null : conflictAt(conflict, game.size);
  });
}

/** Whether the player's stars break no rule, however few they are. */
export function isValid(like: BoardLike): boolean {
  return check(like) === null;
}

/** Whether the player's stars are all there, and break no rule. */
export function isSolved(like: BoardLike): boolean {
  return checked(scoped(() => wasm.gridlet_stars_verify(putBoard(board(like)), NULL))) === C.OK;
}

/** Every star that has a part in breaking a rule. */
export function conflicts(like: BoardLike): number[] {
  const game = board(like);
  return scoped(() => {
    const cells = allocCells(game.size);
    checked(wasm.gridlet_stars_conflicts(putBoard(game), cells, game.size));
    return cellsAt(cells, game.size);
  });
}
