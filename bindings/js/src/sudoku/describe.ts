// Turns the core's puzzles and conflicts into plain data.
import {
  C,
  gridlet_sudoku_conflict,
  gridlet_variant_cell,
  gridlet_variant_conflict,
} from "../generated/abi.js";
import { alloc, bitsOf, type Pointer, u16sAt } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { readStruct } from "../wasm/struct.js";
import { outlineOf, RULES, usualBox } from "./line.js";
import type { Box, Cage, Conflict, Grid, House, HouseKind, Puzzle } from "./types.js";

export const CLASSIC_SIZE = 9;
export const CLASSIC_CELLS = CLASSIC_SIZE ** 2;
const KINDS = constants("VARIANT_KIND_");
const CLASSIC_KINDS = new Map<number, HouseKind>([
  [C.SUDOKU_ROW, "row"],
  [C.SUDOKU_COLUMN, "column"],
  [C.SUDOKU_BOX, "box"],
]);

export function classicPuzzle(givens: Grid): Puzzle {
  const each = <T>(value: T) => new Array<T>(CLASSIC_CELLS).fill(value);
  return {
    size: CLASSIC_SIZE,
    box: [3, 3],
    regions: null,
    rules: [],
    houses: [],
    cages: [],
    givens,
    marks: each(null),
    entries: each(0),
    notes: each(null),
  };
}

/** Whether a puzzle is 9 × 9 givens under the usual rules, whatever the player has done. */
export function isClassic({ size, box, regions, rules, houses, cages, marks }: Puzzle): boolean {
  const hasRules =
    regions || rules.length + houses.length + cages.length > 0 || marks.some(Boolean);
  return size === CLASSIC_SIZE && box?.[0] === 3 && !hasRules;
}

/** The givens and the entries together. */
export function digitsOf({ givens, entries }: Puzzle): Grid {
  return givens.map((given, cell) => given || (entries[cell] ?? 0));
}

export function cellsAt(puzzle: Pointer): gridlet_variant_cell[] {
  const description = alloc(gridlet_variant_cell.size);
  return Array.from({ length: outlineOf(puzzle).size ** 2 }, (_, cell) => {
    checked(wasm.gridlet_variant_get_cell(puzzle, cell, description));
    return readStruct(gridlet_variant_cell, description);
  });
}

export function housesAt(puzzle: Pointer): House[] {
  const { size, houses: count } = outlineOf(puzzle);
  const [cells, kindAt] = [alloc(size * Uint16Array.BYTES_PER_ELEMENT), alloc(2)];
  const houses: House[] = [];
  for (let number = 0; number < count; number++) {
    checked(wasm.gridlet_variant_get_house(puzzle, number, cells, size, kindAt));
    const kind = KINDS.nameOf(u16sAt(kindAt, 1)[0] as number) as HouseKind;
    const index = houses.filter((house) => house.kind === kind).length;
    houses.push({ kind, index, cells: [...u16sAt(cells, size)] });
  }
  return houses;
}

export function puzzleAt(puzzle: Pointer): Puzzle {
  const { size, box_width, box_height, is_jigsaw, rules } = outlineOf(puzzle);
  const cells = cellsAt(puzzle);
  const cages: Cage[] = [];
  for (const [cell, { cage, cage_sum }] of cells.entries()) {
    if (cage === C.VARIANT_NO_CAGE) continue;
    cages[cage] ??= { sum: cage_sum, cells: [] };
    cages[cage].cells.push(cell);
  }
  const box: Box = [box_width, box_height];
  const setOf = (mask: number) => (mask === 2 ** (size + 1) - 2 ? null : bitsOf(mask));
  return {
    size,
    box: is_jigsaw && usualBox(size)[0] === box_width ? null : box,
    regions: is_jigsaw ? cells.map((cell) => cell.region) : null,
    rules: RULES.filter((rule) => (rules & rule) !== 0),
    houses: housesAt(puzzle).flatMap((house) => (house.kind === "house" ? [house.cells] : [])),
    cages,
    givens: cells.map((cell) => cell.given),
    marks: cells.map((cell) => setOf(cell.marks)),
    entries: cells.map((cell) => cell.entry),
    notes: cells.map((cell) => setOf(cell.notes)),
  };
}

export function conflictAt(at: Pointer): Conflict {
  const { kind, first, second } = readStruct(gridlet_variant_conflict, at);
  return { rule: KINDS.nameOf(kind), cells: [first, second] };
}

export function classicConflictAt(at: Pointer): Conflict {
  const { house_kind, first_cell, second_cell } = readStruct(gridlet_sudoku_conflict, at);
  return { rule: CLASSIC_KINDS.get(house_kind) as HouseKind, cells: [first_cell, second_cell] };
}
