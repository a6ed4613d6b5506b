// Queens that a caller has placed.
import { integer, isList, list, onlyKeys, pair } from "../arguments.js";
import { C, gridlet_queens_conflict, gridlet_queens_puzzle } from "../generated/abi.js";
import { alloc, bitsOf, type Pointer, putBytes, putWords, scoped, u32sAt } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { putStruct, readStruct } from "../wasm/struct.js";
import type { Board, BoardLike, Conflict, Scope, Square } from "./types.js";

const RULES = constants("QUEENS_RULE_");
/** A board reaches C as one of these masks for each row. */
const Masks = BigUint64Array;

export const scopeOf = ({ unique }: Scope) => (unique ? C.QUEENS_UNIQUE : C.QUEENS_ALL);

export function boardOf(
  like: BoardLike,
  maxSize: number = C.QUEENS_MAX_PUZZLE_SIZE,
): Required<Board> {
  if (isList(like)) {
    const n = integer("the number of rows", like.length, 1, maxSize);
    const columns = list("columns", like, (name, at) =>
      at === null ? at : integer(name, at, 0, n - 1),
    );
    const queens = columns.flatMap((at, row): Square[] => (at === null ? [] : [[row, at]]));
    return { n, queens, blocked: [] };
  }
  onlyKeys("the board", like, ["n", "queens", "blocked"]);
  const n = integer("n", like.n, 1, maxSize);
  const square = (name: string, value: unknown): Square => {
    const [row, column] = pair(name, value, "a row and a column");
    return [integer(`${name}'s row`, row, 0, n - 1), integer(`${name}'s column`, column, 0, n - 1)];
  };
  const [queens, blocked] = [like.queens ?? [], like.blocked ?? []];
  return { n, queens: list("queens", queens, square), blocked: list("blocked", blocked, square) };
}

export function putBoard({ n, queens, blocked }: Required<Board>): Pointer {
  const putMasks = (squares: readonly Square[]) => {
    const masks = new Masks(n);
    for (const [row, column] of squares) masks[row] = (masks[row] ?? 0n) | (1n << BigInt(column));
    return putWords(masks);
  };
  return putStruct(gridlet_queens_puzzle, {
    n,
    queens: putMasks(queens),
    queens_len: n,
    blocked: putMasks(blocked),
    blocked_len: n,
  });
}

export function conflictAt(at: Pointer): Conflict {
  const found = readStruct(gridlet_queens_conflict, at);
  return {
    rule: RULES.nameOf(found.rule) as Conflict["rule"],
    queens: [
      [found.first_row, found.first_column],
      [found.second_row, found.second_column],
    ],
  };
}

const has = (squares: readonly Square[], [row, column]: Square) =>
  squares.some((square) => square[0] === row && square[1] === column);

/** The first two queens that attack each other, or `null`. The board may be up to 64 × 64. */
export function check(board: BoardLike): Conflict | null {
  return scoped(() => {
    const conflict = alloc(gridlet_queens_conflict.size);
    const status = checked(wasm.gridlet_queens_puzzle_check(putBoard(boardOf(board)), conflict));
    return status === C.OK ? null : conflictAt(conflict);
  });
}

/** Whether no queen attacks another or stands on a blocked square. Rows may be empty. */
export function isValid(board: BoardLike): boolean {
  return check(board) === null;
}

/**
 * The squares that the queens attack, in reading order, on a board of up to 32 × 32. A queen's own
 * square is among them only if another attacks it.
 */
export function attacks(board: BoardLike): Square[] {
  const { n, queens } = boardOf(board, C.QUEENS_MAX_SIZE);
  let attacked = new Uint32Array(n);
  // C takes one queen a row, so they go singly.
  for (const [row, column] of queens) {
    scoped(() => {
      const columns = new Uint8Array(n).fill(C.QUEENS_NO_QUEEN).fill(column, row, row + 1);
      const hers = alloc(attacked.byteLength);
      checked(wasm.gridlet_queens_attacks(n, putBytes(columns), n, hers, n));
      attacked = u32sAt(hers, n).map((mask, line) => mask | (attacked[line] ?? 0));
    });
  }
  return [...attacked].flatMap((mask, row) => bitsOf(mask).map((column): Square => [row, column]));
}

/** The queens that are attacked or stand on a blocked square, on a board of up to 32 × 32. */
export function conflicts(board: BoardLike): Square[] {
  const { queens, blocked } = boardOf(board, C.QUEENS_MAX_SIZE);
  const unsafe = [...attacks(board), ...blocked];
  return queens.filter((queen) => has(unsafe, queen));
}

/** Draws a board as rows of `Q`, `.`, and `x` for a blocked square. */
export function format(board: BoardLike): string {
  const { n, queens, blocked } = boardOf(board);
  const symbol = (square: Square) => (has(queens, square) ? "Q" : has(blocked, square) ? "x" : ".");
  const lines = [...Array(n).keys()];
  return lines.map((row) => lines.map((column) => symbol([row, column])).join("")).join("\n");
}
