// The parts that every board is drawn from. A cell is 100 units wide, and board.css has the colours.

import { type Child, svg } from "../ui/dom.ts";

export const CELL = 100;

/** Up, right, down and left, as steps across and down. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export type Point = { x: number; y: number };

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

export const allCells = (size: number): number[] => range(0, size * size - 1);

export const corner = (size: number, cell: number): Point => ({
  x: CELL * (cell % size),
  y: CELL * Math.floor(cell / size),
});

export function centre(size: number, cell: number): Point {
  const { x, y } = corner(size, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export const picture = (size: number, ...layers: (Child | Child[])[]): SVGElement =>
  svg(
    "svg",
    {
      class: size > 12 ? "picture large" : "picture",
      viewBox: `0 0 ${CELL * size} ${CELL * size}`,
      "aria-hidden": "true",
    },
    svg("rect", { class: "paper", width: CELL * size, height: CELL * size }),
    ...layers.flat(),
  );

/** The same outline in each of some cells. It is in relative commands, from a cell's top left corner. */
export function stamp(
  size: number,
  cells: Iterable<number>,
  outline: string,
  look: string,
): SVGElement {
  const corners = Array.from(cells, (cell) => corner(size, cell));
  return svg("path", {
    class: look,
    d: corners.map(({ x, y }) => `M${x} ${y}${outline}`).join(""),
  });
}

export const SQUARE = "h100v100h-100z";
export const CROSS = "m38 38l24 24m0-24l-24 24";
export const FRAME = "m6 6h88v88h-88z";
export const DOT = "m43 50a7 7 0 1 0 14 0a7 7 0 1 0-14 0";
export const DISC = "m24 50a26 26 0 1 0 52 0a26 26 0 1 0-52 0";
export const RING = "m8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0";
export const STAR =
  "m50 17l9.4 22 23.9 2.2-18.1 15.7 5.4 23.4-20.6-12.3-20.6 12.3 5.4-23.4-18.1-15.7 23.9-2.2z";
export const QUEEN = "m28 66l-8-34 18 15 12-25 12 25 18-15-8 34zm0 6h44v6h-44z";
const FLAG = "m66 6h28v28z";

/** Shows a broken rule by a flag in the corner as well as by colour. */
export const conflicts = (size: number, cells: readonly number[]): SVGElement[] => [
  stamp(size, cells, FRAME, "conflict-fill"),
  stamp(size, cells, FLAG, "conflict-flag"),
];

/** Lines between the neighbours that `groupOf` tells apart. It is asked about -1 for what lies off the board. */
export function borders(
  size: number,
  groupOf: (cell: number) => unknown,
  look: string,
): SVGElement {
  const sides = allCells(size).map((cell) => {
    const { x, y } = corner(size, cell);
    const differs = (across: number, down: number): boolean =>
      groupOf(neighbour(size, cell, across, down)) !== groupOf(cell);
    return [
      y === 0 && differs(0, -1) ? `M${x} ${y}h${CELL}` : "",
      x === 0 && differs(-1, 0) ? `M${x} ${y}v${CELL}` : "",
      differs(1, 0) ? `M${x + CELL} ${y}v${CELL}` : "",
      differs(0, 1) ? `M${x} ${y + CELL}h${CELL}` : "",
    ].join("");
  });
  return svg("path", { class: look, d: sides.join("") });
}

export const outline = (size: number, cells: readonly number[], look: string): SVGElement =>
  borders(size, (cell) => cells.includes(cell), look);

/** The cell so many steps away, or -1 if that is off the board. */
export function neighbour(size: number, cell: number, across: number, down: number): number {
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + across];
  return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : -1;
}

export const text = ({ x, y }: Point, content: string, look: string, height?: number): SVGElement =>
  svg("text", { x, y, class: look, "font-size": height }, content);
