// Queens on a board, wherever the player has put them.

import type { queens } from "gridlet";
import { range } from "../board/shapes.ts";
import { cellList, type Format, required } from "../state/format.ts";

export interface Game {
  n: number;
  /** In rising order, counting from 0 along the rows. */
  cells: number[];
}

export const SIZES = range(1, 32);

export const format: Format<Game> = {
  name: "queens",
  write: ({ n, cells }) => ({ n: String(n), queens: cells.join("-") }),
  read(fields) {
    const n = Number(required(fields, "n"));
    if (!SIZES.includes(n)) throw new Error(`its "n" is not from 1 to ${SIZES.length}`);
    return { n, cells: inOrder(cellList(fields, "queens", n)) };
  },
  unplayed: (game) => game,
};

const inOrder = (cells: number[]): number[] => [...new Set(cells)].sort((a, b) => a - b);

export const toggled = ({ n, cells }: Game, cell: number): Game => ({
  n,
  cells: cells.includes(cell) ? cells.filter((other) => other !== cell) : inOrder([...cells, cell]),
});

export const gameOf = (placement: queens.Placement): Game => ({
  n: placement.length,
  cells: placement.flatMap((column, row) =>
    column === null ? [] : row * placement.length + column,
  ),
});

export const boardOf = ({ n, cells }: Game): queens.Board => ({
  n,
  queens: cells.map((cell) => [Math.floor(cell / n), cell % n]),
});

export const cellsOf = (n: number, squares: queens.Square[]): number[] =>
  squares.map(([row, column]) => row * n + column);
