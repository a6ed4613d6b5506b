// Checks a board's fields, and moves them in and out of memory.
import { integer, list, mustBe, onlyKeys } from "../arguments.js";
import { GridletError } from "../error.js";
import { C, gridlet_stars_board, gridlet_stars_conflict } from "../generated/abi.js";
import { alloc, bitsOf, type Pointer, putBytes, putWords, u32sAt } from "../wasm/memory.js";
import { constants } from "../wasm/module.js";
import { putStruct, readStruct } from "../wasm/struct.js";
import type { Board, BoardLike, Conflict } from "./types.js";

const RULES = constants("STARS_RULE_");
/** A set of cells reaches C as one of these masks for each row. */
const Masks = Uint32Array;
export const MAX_SIZE = C.STARS_MAX_SIZE;
export const MAX_STARS = C.STARS_MAX_QUOTA;

export const rising = (cells: Iterable<number>) => [...new Set(cells)].sort((a, b) => a - b);

/** Numbers the labels in sorted order, so that the coach's "region C" is the player's C. */
function regionsOf(labels: string[], size: number): number[] {
  const distinct = [...new Set(labels)].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  if (distinct.length === size) return labels.map((label) => distinct.indexOf(label));
  throw new GridletError(
    `a ${size}x${size} board needs ${size} regions, and this has ${distinct.length}`,
  );
}

export function checkFields(fields: Exclude<BoardLike, string>): Board {
  onlyKeys("the board", fields, ["size", "stars", "regions", "placed", "crossed"]);
  const { regions } = fields;
  const items = typeof regions === "string" ? regions.match(/[^\s/]/gu) : regions;
  const labels = list("regions", items, (name, label) => {
    if (typeof label === "string" || Number.isInteger(label)) return `${label}`;
    throw mustBe(name, "a whole number or a string", label);
  });
  const size = fields.size ?? Math.max(Math.floor(Math.sqrt(labels.length)), 1);
  if (labels.length !== integer("size", size, 1, MAX_SIZE) ** 2) {
    throw mustBe("the number of cells in regions", `a square such as ${size ** 2}`, labels.length);
  }
  const cell = (name: string, value: unknown) => integer(name, value, 0, size ** 2 - 1);
  return {
    size,
    stars: integer("stars", fields.stars ?? 1, 1, MAX_STARS),
    regions: regionsOf(labels, size),
    placed: rising(list("placed", fields.placed ?? [], cell)),
    crossed: rising(list("crossed", fields.crossed ?? [], cell)),
  };
}

export const allocCells = (size: number) => alloc(size * Masks.BYTES_PER_ELEMENT);

export function putCells(cells: number[], size: number): Pointer {
  const masks = new Masks(size);
  for (const cell of cells) {
    const row = Math.floor(cell / size);
    masks[row] = (masks[row] ?? 0) | (1 << (cell % size));
  }
  return putWords(masks);
}

export function cellsOf(masks: Iterable<number>, size: number): number[] {
  return [...masks].flatMap((mask, row) => bitsOf(mask).map((column) => row * size + column));
}

export const cellsAt = (at: Pointer, size: number) => cellsOf(u32sAt(at, size), size);

export function putBoard({ size, stars, regions, placed, crossed }: Board): Pointer {
  return putStruct(gridlet_stars_board, {
    n: size,
    quota: stars,
    regions: putBytes(regions),
    regions_len: regions.length,
    stars: putCells(placed, size),
    stars_len: size,
    crosses: putCells(crossed, size),
    crosses_len: size,
  });
}

export function conflictAt(at: Pointer, size: number): Conflict {
  const { rule, row, column, other_row, other_column } = readStruct(gridlet_stars_conflict, at);
  return {
    rule: RULES.nameOf(rule),
    cells: [other_row * size + other_column, row * size + column],
  };
}
