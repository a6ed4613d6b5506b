// Takes a puzzle in any of its forms, and gives it back as data or text.
import { isList, mustBe, onlyPuzzle, string } from "../arguments.js";
import { GridletError } from "../error.js";
import type { Reading } from "../types.js";
import { type Pointer, scoped } from "../wasm/memory.js";
import {
  CLASSIC_CELLS,
  cellsAt,
  classicPuzzle,
  housesAt,
  isClassic,
  puzzleAt,
} from "./describe.js";
import { cellDigit, digitOf, lineAt, lineOf, putLine, sideOf, symbolOf } from "./line.js";
import { readText } from "./read.js";
import type { Grid, House, Puzzle, PuzzleLike } from "./types.js";

/** A classic puzzle's 81 digits, which the fastest functions take as they are, or a puzzle line. */
export type Source = Grid | string;

const [ZERO, DOT] = ["0".charCodeAt(0), ".".charCodeAt(0)];
const CLASSIC_LINE = /^box=3x3 givens=(\S+)$/;

/** The commonest form of all, which is worth reading without the reader. */
function plainDigits(text: string): Grid | null {
  if (text.length !== CLASSIC_CELLS) return null;
  const digits = new Array<number>(CLASSIC_CELLS);
  for (let cell = 0; cell < CLASSIC_CELLS; cell++) {
    const code = text.charCodeAt(cell);
    const digit = code === DOT ? 0 : code - ZERO;
    if (digit < 0 || digit > 9) return null;
    digits[cell] = digit;
  }
  return digits;
}

function listedDigits(items: ArrayLike<unknown>): Grid {
  const isRow = (item: unknown) => isList(item) || (typeof item === "string" && item.length > 2);
  const isNested = isRow(items[0]);
  const size = sideOf(isNested ? items.length ** 2 : items.length);
  const digits: Grid = [];
  for (let row = 0; row < size; row++) {
    const cells = (isNested ? items[row] : items) as ArrayLike<unknown>;
    if (isNested && cells?.length !== size) throw mustBe(`row ${row}`, `${size} cells`, cells);
    for (let column = 0; column < size; column++) {
      const cell = cells[isNested ? column : digits.length];
      const digit = digitOf(cell);
      digits.push(digit <= size ? digit : cellDigit(`row ${row}, column ${column}`, cell, size));
    }
  }
  return digits;
}

function sourceOfLine(line: string): Source {
  return plainDigits(CLASSIC_LINE.exec(line)?.[1] ?? "") ?? line;
}

export function sourceOf(like: PuzzleLike): Source {
  if (typeof like === "string") {
    if (/^(box|size)=.*$/.test(like)) return sourceOfLine(like);
    return plainDigits(like) ?? sourceOf(onlyPuzzle(readText(like)));
  }
  if (!isList(like)) return sourceOfLine(lineOf(like as Partial<Puzzle>));
  const givens = listedDigits(like);
  return givens.length === CLASSIC_CELLS ? givens : lineOf({ givens });
}

/** Pushes the core's form of a puzzle of any rules. */
export function putPuzzle(source: Source): Pointer {
  if (typeof source === "string") return putLine(source);
  return putLine(`box=3x3 givens=${source.map(symbolOf).join("")}`);
}

/** The givens, if the puzzle is classic. */
export function classicGivens(source: Source): Grid | null {
  if (typeof source !== "string") return source;
  const whole = scoped(() => puzzleAt(putLine(source)));
  return isClassic(whole) ? whole.givens : null;
}

export function onlyClassic(like: PuzzleLike): Grid {
  const givens = classicGivens(sourceOf(like));
  if (givens) return givens;
  throw new GridletError("this takes only classic 9x9 puzzles");
}

/** Checks a puzzle in any form, and gives a new `Puzzle` with every field. `{ size: 6 }` is blank. */
export function puzzle(like: PuzzleLike): Puzzle {
  const source = sourceOf(like);
  return typeof source === "string"
    ? scoped(() => puzzleAt(putLine(source)))
    : classicPuzzle(source);
}

/**
 * A puzzle or a solution as text that loses nothing: 81 characters for classic givens, and a puzzle
 * line for anything more. This is the way to store a game, since every later release reads it.
 */
export function format(puzzle: PuzzleLike): string {
  const line = scoped(() => lineAt(putPuzzle(sourceOf(puzzle))));
  return CLASSIC_LINE.exec(line)?.[1] ?? line;
}

/**
 * All the puzzles in a text: puzzle lines, and grids of any size on one line or in rows, which may
 * be framed, spaced, comma-separated or in brackets. A record that is no puzzle is a problem, and
 * does not stop the rest.
 */
export function read(text: string): Reading<Puzzle> {
  return readText(string("text", text));
}

/** The rows, then the columns, the boxes or regions, the diagonals, the windows and any others. */
export function houses(puzzle: PuzzleLike): House[] {
  return scoped(() => housesAt(putPuzzle(sourceOf(puzzle))));
}

/** Each cell's box, or in a jigsaw its region. Heavy lines go where neighbours differ. */
export function regions(puzzle: PuzzleLike): number[] {
  return scoped(() => cellsAt(putPuzzle(sourceOf(puzzle))).map((cell) => cell.region));
}
