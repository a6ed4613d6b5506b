// Finds the puzzles in pasted text. This takes the puzzle lines, and what cannot be part of a 9 × 9
// puzzle, and leaves the lines between them to the core's reader.
import { GridletError } from "../error.js";
import type { Reading } from "../types.js";
import { scoped } from "../wasm/memory.js";
import { CLASSIC_SIZE, classicPuzzle, puzzleAt } from "./describe.js";
import { digitOf, lineOf, MAX_SIZE, MIN_SIZE, putLine, usualBox } from "./line.js";
import { readClassic } from "./read-classic.js";
import type { Grid, Puzzle } from "./types.js";

const PUZZLE_LINE = /^(?!\s*(#|\/\/))(.*\s)?(box|size|givens)=/;
/** A blank line, a rule between rows, or a bracket. */
const FRAME = /^(?!.*- -)[-=+| ─-╿]*$|^\s*[[\]][[\],;\s]*$/;
const CELL = /^(\d\d?|[a-y]|[._*-]{0,2})$/i;

/** Some lines that are one puzzle: how many, and how to make its puzzle line. */
interface Claim {
  length: number;
  line: () => string;
}

/** The cells of a line as they are written, or none if it has anything else. */
function cellsOf(line: string): string[] {
  const bare = line.replace(/\][,;]?\s*$|[[\]"']|null|(?<=["']),\s*$/g, "");
  const separator = [",", ";", "\t"].find((mark) => bare.includes(mark));
  const words = separator ? bare.split(separator) : (bare.match(/[^\s|│┃║]+/g) ?? []);
  const fields = words.map((word) => word.trim());
  const areSpaced = fields.length >= MIN_SIZE && fields.every((field) => CELL.test(field));
  if (areSpaced) return fields;
  const cells = [...fields.join("")];
  const areGroups = fields.every((field) => field.length === fields[0]?.length);
  const isWord = areLetters(cells) && cells.some((cell) => letterOf(cell) > cells.length);
  return areGroups && !isWord && cells.every((cell) => CELL.test(cell)) ? cells : [];
}

const areLetters = (cells: string[]) => cells.every((cell) => /[a-z]/i.test(cell));
/** A is 1. */
const letterOf = (cell: string) => digitOf(cell) - 9;

/** In any of three alphabets: from 1 with `A` for 10, from 0 as in hex, or letters alone. */
function digitsOf(cells: string[], size: number): Grid {
  const hasFigures = cells.some((cell) => /[1-9]/.test(cell));
  const values = cells.map((cell) => (/\w/.test(cell) ? digitOf(cell) : Number.NaN));
  const zeros = values.filter((value) => value === 0).length;
  const isZeroADigit = values.includes(Number.NaN) || (size === 16 && zeros === 16);
  const isHex = hasFigures && zeros > 0 && isZeroADigit && !values.includes(size);
  const shift = isHex ? 1 : hasFigures ? 0 : -9;
  return values.map((value) => Math.max(value + shift, 0) || 0);
}

/**
 * Wide rows with no digit above 9 are more likely a 9 × 9 grid with margins, and narrow ones with
 * high digits and no blank are one that has spaces for blanks.
 */
function isOtherSize(size: number, cells: string[]): boolean {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  if (size === CLASSIC_SIZE || usualBox(size)[1] === 1) return false;
  const hasAbove = (top: number) => cells.some((cell) => digitOf(cell) > top);
  if (size > CLASSIC_SIZE) return hasAbove(CLASSIC_SIZE);
  return !hasAbove(size) || cells.some((cell) => !/[1-9]/.test(cell));
}

const gridLine = (cells: string[], size: number) => lineOf({ givens: digitsOf(cells, size) });

/** A grid whose first row is `row`, on the line numbered `first`. */
function claimRows(lines: string[], first: number, row: string[]): Claim | null {
  const [width, cells] = [row.length, [...row]];
  let end = first + 1;
  for (let next = end; next < lines.length && cells.length < width ** 2; next++) {
    const line = lines[next] as string;
    if (FRAME.test(line)) continue;
    const more = cellsOf(line);
    if (more.length !== width) break;
    cells.push(...more);
    end = next + 1;
  }
  const rows = cells.length / width;
  if (rows < 3 || !isOtherSize(width, cells)) return null;
  const line = () => {
    if (rows === width) return gridLine(cells, width);
    throw new GridletError(
      `a grid with rows of ${width} cells ends after ${rows} of its ${width} rows`,
    );
  };
  return { length: end - first, line };
}

/** A grid's cells, then a letter for each one's region. */
function claimJigsaw(text: string): Claim | null {
  const [, cells = "", regions = ""] = /^([\w.*-]+)\s+([a-z]+)\s*$/i.exec(text) ?? [];
  const size = new Set(regions).size;
  if (size < MIN_SIZE || cells.length !== size ** 2 || regions.length !== size ** 2) return null;
  return { length: 1, line: () => `${gridLine([...cells], size)} regions=${regions}` };
}

function claimAt(lines: string[], first: number): Claim | null {
  const text = lines[first] as string;
  if (PUZZLE_LINE.test(text)) return { length: 1, line: () => text };
  if (FRAME.test(text)) return null;
  const cells = cellsOf(text);
  const claim =
    claimJigsaw(text) ?? (cells.length > MAX_SIZE ? null : claimRows(lines, first, cells));
  const side = Math.sqrt(cells.length);
  const isTitle = areLetters(cells) && cells.some((cell) => letterOf(cell) > side);
  if (claim || isTitle || !isOtherSize(side, cells)) return claim;
  return { length: 1, line: () => gridLine(cells, side) };
}

export function readText(text: string): Reading<Puzzle> {
  const reading: Reading<Puzzle> = { puzzles: [], problems: [] };
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  let unread = 0;
  const readClassicUpTo = (end: number) => {
    const { puzzles, problems } = readClassic(lines.slice(unread, end).join("\n"), unread);
    for (const givens of puzzles) reading.puzzles.push(classicPuzzle(givens));
    for (const problem of problems) reading.problems.push(problem);
  };
  for (let at = 0; at < lines.length; at = Math.max(at + 1, unread)) {
    const claim = claimAt(lines, at);
    if (!claim) continue;
    readClassicUpTo(at);
    unread = at + claim.length;
    try {
      reading.puzzles.push(scoped(() => puzzleAt(putLine(claim.line()))));
    } catch (error) {
      if (!(error instanceof GridletError)) throw error;
      reading.problems.push({ line: at + 1, message: error.message });
    }
  }
  readClassicUpTo(lines.length);
  if (reading.puzzles.length + reading.problems.length === 0) {
    reading.problems.push({ line: 1, message: "no puzzle found" });
  }
  return reading;
}
