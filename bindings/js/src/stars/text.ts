// Boards as text.
import { GridletError } from "../error.js";
import type { Reading } from "../types.js";
import { checkFields, MAX_SIZE } from "./fields.js";
import type { Board } from "./types.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/** `!` is both: a star on a square that is crossed out. */
const STAR = /^[!Qq*1♛♕👑★⭐]$/u;
const CROSS = /^[!xX×❌✖]$/u;
const FREE = /^[._·0⬜⬛-]$/u;
/** A comment, a title, a size or a frame. */
const NO_ROW = /^(#\s.*|\/\/.*|.*:|\d\d?|(\d\d?) ?[x× ] ?\2|[+=─-╿][-+=─-╿\s]*)$/;
const SEPARATORS = /[\s,;|"'─-╿]+/;
const INNERMOST_BRACKETS = /[[{]([^[\]{}:]*)[\]}]|[^\n]/g;

interface Row {
  line: number;
  labels: string[];
  /** From a field such as `stars=2` on its line. */
  stars: number | undefined;
  isAfterGap: boolean;
}

/** Of JSON or source code, keeps only the innermost lists, as rows, and the line ends. */
function withoutCode(text: string): string {
  const keep = (all: string, items = "") =>
    items.includes(",") ? ` /${items}/ ` : all.replace(/[^\n]/g, "");
  const lists = text.replace(INNERMOST_BRACKETS, keep);
  return lists.trim() ? lists : text;
}

function rowsOf(text: string): Row[] {
  const lines = withoutCode(text.replace(/\r\n?/g, "\n")).split("\n");
  return lines.flatMap((whole, index) => {
    const [, stars] = /\bstars=(\d+)/.exec(whole) ?? [];
    const bare = whole.replace(/\bstars=\d+|\uFE0F/g, "").replace(/\bmarks=/, "/");
    const parts = NO_ROW.test(bare.trim()) ? [] : bare.split("/");
    const rows = parts.flatMap((part) => labelsOf(part.split(SEPARATORS).filter(Boolean)));
    return rows.map((labels, place) => ({
      line: index + 1,
      labels,
      stars: stars ? Number(stars) : undefined,
      isAfterGap: place === 0 && !lines[index - 1]?.trim(),
    }));
  });
}

/** Words are the labels of one row, unless each is long enough to be a row itself. */
function labelsOf(words: string[]): string[][] {
  const spelt = words.map((word) => [...word]);
  const areRows = spelt.every((row) => row.length === words.length);
  return words.length === 1 || areRows ? spelt : [words];
}

/** The rows that could belong to the first one's grid. A gap ends it, unless all rows have one. */
function firstBlock(rows: Row[], width: number): Row[] {
  const block = rows.slice(0, width);
  const gap = block.findIndex((row, index) => index > 0 && row.isAfterGap);
  return gap > 1 ? block.slice(0, gap) : block;
}

/** Removes the rows of the grid that starts the list, even a flawed one, and gives its cells. */
function takeGrid(rows: Row[]): string[] {
  const { labels } = rows[0] as Row;
  const width = labels.length;
  const block = firstBlock(rows, width);
  const odd = block.findIndex((row) => row.labels.length !== width);
  const height = odd < 0 ? block.length : odd;
  const isOneLine = width > 9 && new Set(labels).size ** 2 === width;
  const take = (count: number) => rows.splice(0, count).flatMap((row) => row.labels);
  if (height === width && width <= MAX_SIZE) {
    const regions = new Set(block.flatMap((row) => row.labels));
    if (regions.size === width || !isOneLine) return take(width);
  }
  if (isOneLine) return take(1);
  const oddWidth = block[odd]?.labels.length ?? Infinity;
  const isSlip = height > 1 && Math.abs(oddWidth - width) <= 2;
  take(isSlip ? block.length : height);
  throw new GridletError(
    isSlip
      ? `row ${height + 1} has ${oddWidth} squares, not ${width}`
      : `a board with rows of ${width} squares ends after ${height} of its ${width} rows`,
  );
}

const isMarks = (labels: string[]) =>
  labels.every((label) => [STAR, CROSS, FREE].some((mark) => mark.test(label)));

/** Such as "Puzzle 12", as long as it is not as wide as the row after it. */
const isTitle = ({ labels }: Row, next: Row | undefined) =>
  labels.length !== next?.labels.length && /^[A-Z][a-z]{2}/.test(labels.join(""));

function takeBoard(rows: Row[], stars: number | undefined): Board {
  const quota = rows[0]?.stars ?? stars;
  const board = checkFields({ regions: takeGrid(rows), stars: quota });
  const after = rows.slice(0, board.size);
  const areMarks = ({ labels }: Row) => labels.length === board.size && isMarks(labels);
  if (after.length < board.size || !after.every(areMarks)) return board;
  const marks = rows.splice(0, board.size).flatMap((row) => row.labels);
  const cells = (mark: RegExp) => marks.flatMap((label, cell) => (mark.test(label) ? [cell] : []));
  return { ...board, placed: cells(STAR), crossed: cells(CROSS) };
}

export function readText(text: string, stars: number | undefined): Reading<Board> {
  const reading: Reading<Board> = { puzzles: [], problems: [] };
  const rows = rowsOf(text).filter((row, index, all) => !isTitle(row, all[index + 1]));
  for (let first = rows[0]; first; first = rows[0]) {
    try {
      reading.puzzles.push(takeBoard(rows, stars));
    } catch (error) {
      if (!(error instanceof GridletError)) throw error;
      reading.problems.push({ line: first.line, message: error.message });
    }
  }
  if (reading.puzzles.length + reading.problems.length === 0) {
    reading.problems.push({ line: 1, message: "no board found" });
  }
  return reading;
}

export function writeText({ size, stars, regions, placed, crossed }: Board): string {
  const grid = (symbolOf: (region: number, cell: number) => string | undefined) =>
    regions
      .map((region, cell) => (cell > 0 && cell % size === 0 ? "/" : "") + symbolOf(region, cell))
      .join("");
  const marks = grid((_, cell) => {
    if (placed.includes(cell)) return crossed.includes(cell) ? "!" : "*";
    return crossed.includes(cell) ? "x" : ".";
  });
  return [
    grid((region) => LETTERS[region]),
    stars > 1 ? ` stars=${stars}` : "",
    placed.length + crossed.length > 0 ? ` marks=${marks}` : "",
  ].join("");
}
