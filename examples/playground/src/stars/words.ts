// A board in words. With one star for each unit, the game is coloured Queens.

import { stars } from "gridlet";
import type { Standing } from "../ui/screen.ts";
import { counted, listed } from "../ui/words.ts";
import { type Game, letterOf, markAt, UNPAINTED } from "./game.ts";

const pieceOf = (board: stars.Board): string => (board.stars === 1 ? "queen" : "star");

export const titleOf = (board: stars.Board): string =>
  board.stars === 1 ? "Coloured Queens" : "Star Battle";

export const summaryOf = (board: stars.Board): string =>
  `${board.size}×${board.size} · ${counted(board.stars, pieceOf(board))} each`;

export const rulesOf = (board: stars.Board): string =>
  `Put ${counted(board.stars, pieceOf(board))} in each row, column and region. No two may touch, even at a corner.`;

export function describe(board: stars.Board, cell: number, isBroken: boolean): string {
  const region = board.regions[cell] ?? UNPAINTED;
  if (region === UNPAINTED) return "unpainted";
  const content = { none: "empty", cross: "cross", star: pieceOf(board) }[markAt(board, cell)];
  return listed([content, isBroken && "in conflict", `region ${letterOf(region)}`]);
}

export function standingOf({ board, isPainting }: Game, broken: number[]): Standing {
  const pieces = (count: number): string => counted(count, pieceOf(board));
  const unpainted = board.regions.filter((region) => region === UNPAINTED);
  if (isPainting) return { text: `${counted(unpainted.length, "square")} to paint` };
  if (broken.length > 0) return { text: `${pieces(broken.length)} in conflict`, mood: "broken" };
  if (stars.isSolved(board)) return { text: "Solved!", mood: "solved" };
  return { text: `${pieces(board.size * board.stars - board.placed.length)} to go` };
}
