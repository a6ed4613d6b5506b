import type { stars } from "gridlet";
import * as shapes from "../board/shapes.ts";
import { allCells, borders, CROSS, outline, SQUARE, stamp } from "../board/shapes.ts";
import { type Advice, Stage } from "../ui/coach.ts";
import { letterOf, UNPAINTED } from "./game.ts";

/** The class that colours a region. There are sixteen, and then they repeat. */
export const colourOf = (region: number): string => `region-${region % 16}`;

const pieceOf = (board: stars.Board): string => (board.stars === 1 ? shapes.QUEEN : shapes.STAR);

export function drawStars(
  board: stars.Board,
  over: SVGElement[] = [],
  lettered = firstOfEachPatch(board),
): SVGElement {
  const { size, regions } = board;
  const fills = shapes.range(0, size - 1).map((region) => {
    const cells = allCells(size).filter((cell) => regions[cell] === region);
    return stamp(size, cells, SQUARE, colourOf(region));
  });
  const letters = lettered.map((cell) => {
    const { x, y } = shapes.corner(size, cell);
    const region = regions[cell] ?? UNPAINTED;
    return region !== UNPAINTED && shapes.text({ x: x + 16, y: y + 17 }, letterOf(region), "label");
  });
  return shapes.picture(
    size,
    fills,
    borders(size, (cell) => cell, "thin"),
    borders(size, (cell) => regions[cell], "thick regions"),
    letters,
    stamp(size, board.crossed, CROSS, "cross"),
    stamp(size, board.placed, pieceOf(board), "piece"),
    over,
  );
}

/** A region may lie in several patches, and each needs its letter. */
function firstOfEachPatch({ size, regions }: stars.Board): number[] {
  const seen = new Set<number>();
  function spread(cell: number, region: number | undefined): void {
    if (seen.has(cell) || regions[cell] !== region) return;
    seen.add(cell);
    for (const [across, down] of shapes.SIDES)
      spread(shapes.neighbour(size, cell, across, down), region);
  }
  return allCells(size).filter((cell) => {
    const isFirst = !seen.has(cell);
    spread(cell, regions[cell]);
    return isFirst;
  });
}

/** No stage shows more than its words tell. */
export function drawHint(board: stars.Board, { hint, stage }: Advice<stars.Hint>): SVGElement[] {
  const { size } = board;
  const cellsOf = (units: stars.Unit[]): number[] => units.flatMap(({ cells }) => cells);
  const focus = cellsOf(hint.focus);
  const lit = new Set(focus);
  const layers = [outline(size, focus, "focus")];
  if (stage >= Stage.cells) {
    for (const cell of hint.cells) lit.add(cell);
    layers.push(stamp(size, hint.cells, shapes.RING, "pattern"));
  }
  if (stage === Stage.result) {
    for (const cell of [...cellsOf(hint.cover), ...hint.placements, ...hint.eliminations])
      lit.add(cell);
    layers.unshift(outline(size, cellsOf(hint.cover), "cover"));
    layers.push(
      stamp(size, hint.placements, shapes.RING, "placed"),
      stamp(size, hint.placements, pieceOf(board), "piece answer"),
      stamp(size, hint.eliminations, shapes.DISC, "struck-disc"),
      stamp(size, hint.eliminations, CROSS, "cross struck"),
      ...shapes.conflicts(size, hint.mistakes),
    );
  }
  const dimmed = allCells(size).filter((cell) => !lit.has(cell));
  return [stamp(size, dimmed, SQUARE, "veil"), ...layers];
}
