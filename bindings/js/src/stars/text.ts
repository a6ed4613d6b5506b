// Boards as text.
import { GridletError } from "../error.js";
import type { Reading } from "../types.js";
import { checkFields } from "./fields.js";
import type { Board } from "./types.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
/** `#` is both: a star on a square that is crossed out. */
const STAR = /^[#Qq*1♛♕👑★⭐]$/u;
const CROSS = /^[#xX×❌✖]$/u;
const FREE = /^[._·0⬜⬛-]$/u;
/** A comment, a title, a size or a frame. */
const NO_ROW = /^\s*(#\s.*|\/\/.*|.*:|\d\d?|(\d\d?)\s*[x× ]\s*\2|[+=─-╿][-+=─-╿\s]*)\s*$/;
const SEPARATORS = /[\s,;|"'[─-╿]+/;

interface Row {
  line: number;
  labels: string[];
  /** From a field such as `stars=2` on its line. */
  stars: number | undefined;
}

/** Of JSON or source code, keeps only the innermost brackets, and the line ends. */
function withoutCode(text: string): string {
  const arrays = /(\[[^[\]]*\])|[^\r\n]/g;
  return /\[[^[\]]*,/.test(text) ? text.replace(arrays, (_, array) => array ?? "") : text;
}

function rowsOf(text: string): Row[] {
  return withoutCode(text)
    .split(/\r\n?|\n/)
    .flatMap((whole, index) => {
      const stars = /\bstars=(\d+)/.exec(whole)?.[1];
      const bare = whole.replace(/\bstars=\d+|\uFE0F/g, "").replace(/\bmarks=/, "/");
      const parts = NO_ROW.test(bare) ? [] : bare.split(/[/\]]/);
      const rows = parts.flatMap((part) => labelsOf(part.split(SEPARATORS).filter(Boolean)));
      return rows.map((labels) => ({
        line: index + 1,
        labels,
        stars: stars ? Number(stars) : undefined,
      }));
    });
}

/** Words are the labels of one row, unless each is long enough to be a row itself. */
function labelsOf(words: string[]): string[][] {
  const spelt = words.map((word) => [...word]);
  const areRows = spelt.every((row) => row.length === words.length);
  return words.length === 1 || areRows ? spelt : [words];
}

/** Removes the rows of the grid that starts the list, and gives its cells. */
function takeGrid(rows: Row[]): string[] {
  const { labels } = rows[0] as Row;
  const width = labels.length;
  const odd = rows.slice(0, width).findIndex((row) => row.labels.length !== width);
  const height = odd < 0 ? Math.min(width, rows.length) : odd;
  const cells = rows.slice(0, height).flatMap((row) => row.labels);
  const isWhole = height === width && new Set(cells).size === width;
  const isOneLine =
    !isWhole && width > 9 && new Set(labels).size ** 2 === width && !isMarks(labels);
  if (isOneLine) return rows.shift()?.labels ?? [];
  if (height === width) return rows.splice(0, height).flatMap((row) => row.labels);
  const next = rows[height];
  const isNear = next && height > 1 && Math.abs(next.labels.length - width) <= 2;
  rows.splice(0, isNear ? width : height);
  if (isNear)
    throw new GridletError(`row ${height + 1} has ${next.labels.length} squares, not ${width}`);
  throw new GridletError(
    `a board with rows of ${width} squares ends after ${height} of its ${width} rows`,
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
  const markOf = (cell: number) => ".*x#"[+placed.includes(cell) + 2 * +crossed.includes(cell)];
  const marks = grid((_, cell) => markOf(cell));
  return [
    grid((region) => LETTERS[region]),
    stars > 1 ? ` stars=${stars}` : "",
    placed.length + crossed.length > 0 ? ` marks=${marks}` : "",
  ].join("");
}
