import {
  allCells,
  borders,
  conflicts,
  DOT,
  picture,
  QUEEN,
  SQUARE,
  stamp,
} from "../board/shapes.ts";
import type { Game } from "./game.ts";

export function drawQueens({ n, cells }: Game, attacked: number[], broken: number[]): SVGElement {
  const dark = allCells(n).filter((cell) => (Math.floor(cell / n) + (cell % n)) % 2 === 1);
  const free = attacked.filter((cell) => !cells.includes(cell));
  return picture(
    n,
    stamp(n, dark, SQUARE, "dark-square"),
    stamp(n, free, DOT, "attacked"),
    conflicts(n, broken),
    borders(n, (cell) => cell < 0, "thick"),
    stamp(n, cells, QUEEN, "piece"),
  );
}
