// A game of Star Battle or coloured Queens, and the player's moves. Each move returns a new value.

import { stars } from "gridlet";
import { range } from "../board/shapes.ts";
import { type Fields, type Format, required } from "../state/format.ts";

export interface Game {
  /** While it is being painted, it may have `UNPAINTED` squares and is not yet a board for gridlet. */
  board: stars.Board;
  isPainting: boolean;
}

export type Mark = "none" | "cross" | "star";

export const UNPAINTED = -1;
/** The coach's names for the regions. */
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
export const STAR_COUNTS = range(1, 6);

export const format: Format<Game> = {
  name: "stars",
  write: ({ board, isPainting }): Fields =>
    isPainting
      ? { painting: board.regions.map(letterOf).join(""), stars: String(board.stars) }
      : { board: stars.format(board) },
  read: (fields) =>
    "painting" in fields
      ? {
          board: readPainting(required(fields, "painting"), Number(fields.stars)),
          isPainting: true,
        }
      : { board: stars.board(required(fields, "board")), isPainting: false },
  unplayed: (game) => ({ ...game, board: restarted(game.board) }),
};

export const letterOf = (region: number): string => LETTERS[region] ?? ".";

export function readPainting(letters: string, starCount: number): stars.Board {
  const size = Math.sqrt(letters.length);
  const regions = Array.from(letters, (letter) => LETTERS.slice(0, size).indexOf(letter));
  if (!Number.isInteger(size) || size > LETTERS.length)
    throw new Error("its painting is not a square of up to 32×32");
  if (regions.map(letterOf).join("") !== letters)
    throw new Error("its painting has a letter that names no region");
  if (!STAR_COUNTS.includes(starCount)) throw new Error("its number of stars is not from 1 to 6");
  return { size, stars: starCount, regions, placed: [], crossed: [] };
}

export const restarted = (board: stars.Board): stars.Board => ({
  ...board,
  placed: [],
  crossed: [],
});

export const markAt = ({ placed, crossed }: stars.Board, cell: number): Mark =>
  placed.includes(cell) ? "star" : crossed.includes(cell) ? "cross" : "none";

export function withMark(board: stars.Board, cell: number, mark: Mark): stars.Board {
  const set = (cells: number[], isIn: boolean): number[] => [
    ...cells.filter((other) => other !== cell),
    ...(isIn ? [cell] : []),
  ];
  return {
    ...board,
    placed: set(board.placed, mark === "star"),
    crossed: set(board.crossed, mark === "cross"),
  };
}

export const withRegion = (board: stars.Board, cell: number, region: number): stars.Board => ({
  ...board,
  regions: board.regions.with(cell, region),
});
