import { sudoku } from "gridlet";
import {
  borders,
  CELL,
  centre,
  corner,
  neighbour,
  outline,
  type Point,
  picture,
  SIDES,
  SQUARE,
  stamp,
  text,
} from "../board/shapes.ts";
import { svg } from "../ui/dom.ts";
import { symbol } from "./words.ts";

export interface Scene {
  digits: sudoku.Grid;
  notes: readonly (readonly number[] | null)[];
  /** Drawn beneath the lines and digits, and above them. */
  under?: SVGElement[];
  over?: SVGElement[];
}

/** How far inside its cells a cage's outline runs. */
const INSET = 7;

export function drawSudoku(
  puzzle: sudoku.Puzzle,
  { digits, notes, under = [], over = [] }: Scene,
): SVGElement {
  const { size } = puzzle;
  const regions = sudoku.regions(puzzle);
  const contents = digits.map((digit, cell) => {
    if (!digit) return drawNotes(puzzle, cell, notes[cell] ?? []);
    return text(
      centre(size, cell),
      symbol(digit),
      puzzle.givens[cell] ? "digit given" : "digit entry",
    );
  });
  return picture(
    size,
    sudoku.houses(puzzle).flatMap((house) => drawHouse(size, house)),
    under,
    borders(size, (cell) => cell, "thin"),
    borders(size, (cell) => regions[cell], "thick"),
    puzzle.cages.flatMap((cage) => drawCage(size, cage)),
    contents,
    over,
  );
}

/** Where a pencil mark goes, and how much room it has. Cages need a margin, and more above for their sums. */
export function noteSpot(
  { size, cages }: sudoku.Puzzle,
  cell: number,
  digit: number,
): Point & { room: number } {
  const columns = Math.ceil(Math.sqrt(size));
  const [margin, top] = cages.length > 0 ? [11, 28] : [5, 5];
  const [width, height] = [
    (CELL - 2 * margin) / columns,
    (CELL - margin - top) / Math.ceil(size / columns),
  ];
  const { x, y } = corner(size, cell);
  return {
    x: x + margin + width * (((digit - 1) % columns) + 0.5),
    y: y + top + height * (Math.floor((digit - 1) / columns) + 0.5),
    room: Math.min(width, height, 32),
  };
}

/** One element for a whole cell, with a position for each character: a 25×25 can have thousands. */
function drawNotes(
  puzzle: sudoku.Puzzle,
  cell: number,
  digits: readonly number[],
): SVGElement | undefined {
  const spots = digits.map((digit) => noteSpot(puzzle, cell, digit));
  const [x, y] = [spots.map((spot) => spot.x).join(" "), spots.map((spot) => spot.y).join(" ")];
  return (
    spots[0] &&
    svg("text", { x, y, class: "note", "font-size": 0.88 * spots[0].room }, ...digits.map(symbol))
  );
}

function drawHouse(size: number, { kind, index, cells }: sudoku.House): SVGElement[] {
  switch (kind) {
    case "window":
      return [stamp(size, cells, SQUARE, "window"), outline(size, cells, "window-edge")];
    case "diagonal":
      return [stamp(size, cells, index === 0 ? "l100 100" : "m100 0l-100 100", "diagonal")];
    case "house": {
      const letter = (index + 10).toString(36);
      const spots = cells
        .map((cell) => corner(size, cell))
        .map(({ x, y }) => ({ x: x + 86, y: y + 84 }));
      return [
        stamp(size, cells, SQUARE, `region-${index % 16} faint`),
        ...spots.map((at) => text(at, letter, "label")),
      ];
    }
    default:
      return [];
  }
}

function drawCage(size: number, { sum, cells }: sudoku.Cage): SVGElement[] {
  const sides = cells.flatMap((cell) => {
    const isInside = (across: number, down: number): boolean =>
      cells.includes(neighbour(size, cell, across, down));
    const { x, y } = centre(size, cell);
    const half = CELL / 2;
    return SIDES.filter(([outX, outY]) => !isInside(outX, outY)).map(([outX, outY]) => {
      // At each end, the outline turns inwards, runs straight on, or turns outwards.
      const end = (alongX: number, alongY: number): string => {
        const reach = !isInside(alongX, alongY)
          ? half - INSET
          : isInside(alongX + outX, alongY + outY)
            ? half + INSET
            : half;
        return `${x + outX * (half - INSET) + alongX * reach} ${y + outY * (half - INSET) + alongY * reach}`;
      };
      return `M${end(outY, -outX)}L${end(-outY, outX)}`;
    });
  });
  const { x, y } = corner(size, Math.min(...cells));
  return [
    svg("path", { class: "cage", d: sides.join("") }),
    text({ x: x + 8, y: y + 18 }, String(sum), "sum"),
  ];
}
