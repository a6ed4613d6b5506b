// Chooses what the board shows: the player's game, or a hint. No stage shows more than its words tell.

import { sudoku } from "gridlet";
import {
  allCells,
  centre,
  conflicts,
  FRAME,
  outline,
  type Point,
  RING,
  SQUARE,
  stamp,
  text,
} from "../board/shapes.ts";
import { type Advice, Stage } from "../ui/coach.ts";
import { svg } from "../ui/dom.ts";
import { digitsOf } from "./game.ts";
import { noteSpot, type Scene } from "./picture.ts";
import { symbol } from "./words.ts";

const notesOf = ({ notes, marks }: sudoku.Puzzle): Scene["notes"] =>
  notes.map((noted, cell) => noted ?? marks[cell] ?? null);

export function gameScene(puzzle: sudoku.Puzzle, cursor: number, broken: number[]): Scene {
  const { size } = puzzle;
  const digits = digitsOf(puzzle);
  const near = sudoku.houses(puzzle).flatMap(({ cells }) => (cells.includes(cursor) ? cells : []));
  const alike = allCells(size).filter((cell) => digits[cell] && digits[cell] === digits[cursor]);
  const under = [
    stamp(size, near, SQUARE, "near"),
    stamp(size, alike, SQUARE, "alike"),
    ...conflicts(size, broken),
  ];
  return { digits, notes: notesOf(puzzle), under };
}

export function hintScene(
  puzzle: sudoku.Puzzle,
  { hint, stage, isWalk }: Advice<sudoku.Hint>,
): Scene {
  const { size } = puzzle;
  // Nested links would bury the outer ones, so only the words have them.
  const links = hint.links.filter((link) => link.depth === 1);
  const involved = [...links, ...hint.pattern, ...hint.extras, ...hint.helpers];
  const isMistake = hint.technique.startsWith("wrong-");
  const needsCandidates =
    stage >= Stage.cells && !isMistake && (hint.eliminations.length > 0 || links.length > 0);

  const under: SVGElement[] = [];
  const over: SVGElement[] = [];
  if (stage < Stage.cells || links.length === 0) {
    const places = [...hint.houses, ...puzzle.cages.filter((_, index) => index === hint.cage)];
    under.push(
      stamp(
        size,
        places.flatMap(({ cells }) => cells),
        SQUARE,
        "focus-fill",
      ),
    );
    over.push(...places.map(({ cells }) => outline(size, cells, "focus")));
  }
  if (stage >= Stage.cells) {
    const cells = new Set(involved.map(({ cell }) => cell));
    under.push(stamp(size, cells, SQUARE, "involved-fill"), stamp(size, cells, FRAME, "involved"));
  }
  if (stage === Stage.result) {
    over.push(...hint.covers.map(({ cells }) => outline(size, cells, "cover")));
    if (needsCandidates) over.push(...drawArgument(puzzle, hint, links));
    if (isMistake)
      under.push(
        ...conflicts(
          size,
          hint.pattern.map(({ cell }) => cell),
        ),
      );
    for (const { cell, digit } of hint.placements) {
      over.push(
        stamp(size, [cell], RING, "placed"),
        text(centre(size, cell), symbol(digit), "digit answer"),
      );
    }
  }
  const digits = isWalk && !isMistake ? hint.digits : digitsOf(puzzle);
  return {
    digits,
    notes: isWalk || needsCandidates ? hint.candidates : notesOf(puzzle),
    under,
    over,
  };
}

/** The cell that a zoomed board should scroll to. */
export function subjectOf({ hint, stage }: Advice<sudoku.Hint>): number | undefined {
  const [candidate] = [...hint.placements, ...hint.pattern, ...hint.links];
  return (stage < Stage.cells ? hint.houses[0]?.cells[0] : undefined) ?? candidate?.cell;
}

/** Discs for the pattern and what is true, boxes for what helps or is false, and a slash for what goes. */
function drawArgument(
  puzzle: sudoku.Puzzle,
  hint: sudoku.Hint,
  links: sudoku.Link[],
): SVGElement[] {
  const spot = ({ cell, digit }: sudoku.Candidate): Point => noteSpot(puzzle, cell, digit);
  const radius = noteSpot(puzzle, 0, 1).room / 2;
  const badge = (candidate: sudoku.Candidate, look: "true" | "false" | "struck"): SVGElement => {
    const { x, y } = spot(candidate);
    const shape = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    return svg(
      "g",
      { class: `badge ${look}` },
      svg("rect", { ...shape, rx: look === "false" ? radius / 4 : radius }),
      text({ x, y }, symbol(candidate.digit), "", 1.6 * radius),
      look === "struck" &&
        svg("path", { d: `M${x - radius} ${y + radius}L${x + radius} ${y - radius}` }),
    );
  };
  const supposed = links.filter(({ reason }) => reason === "supposed").map(spot);
  return [
    ...links.flatMap((link) =>
      link.cause ? arrow(spot(link.cause), spot(link), radius, link.true) : [],
    ),
    ...hint.pattern.map((candidate) => badge(candidate, "true")),
    ...[...hint.extras, ...hint.helpers].map((candidate) => badge(candidate, "false")),
    ...links.map((link) => badge(link, link.true ? "true" : "false")),
    ...hint.eliminations.map((candidate) => badge(candidate, "struck")),
    ...supposed.map(({ x, y }) =>
      svg("circle", { class: "supposed", cx: x, cy: y, r: 1.35 * radius }),
    ),
  ];
}

/** Solid to a true candidate and dashed to a false one. It bows aside, to miss the marks in between. */
function arrow(from: Point, to: Point, radius: number, isToTrue: boolean): SVGElement {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const aside = { x: middle.x + to.y - from.y, y: middle.y - to.x + from.x };
  const bow = towards(middle, aside, 2.2 * radius + Math.hypot(to.x - from.x, to.y - from.y) / 16);
  const [start, tip] = [towards(from, bow, radius), towards(to, bow, radius)];
  const neck = towards(tip, bow, radius);
  const wing = (side: number): string =>
    `${neck.x + side * (tip.y - neck.y)} ${neck.y - side * (tip.x - neck.x)}`;
  return svg(
    "g",
    { class: `arrow ${isToTrue}` },
    svg("path", {
      class: "shaft",
      d: `M${start.x} ${start.y}Q${bow.x} ${bow.y} ${neck.x} ${neck.y}`,
    }),
    svg("path", { d: `M${tip.x} ${tip.y}L${wing(0.45)}L${wing(-0.45)}z` }),
  );
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
