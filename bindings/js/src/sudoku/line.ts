// Any puzzle reaches the core as a puzzle line, so that the core's parser judges every rule and
// words every error.
import { integer, list, mustBe, onlyKeys, pair, U32_MAX } from "../arguments.js";
import { GridletError } from "../error.js";
import { C, gridlet_variant_outline } from "../generated/abi.js";
import { alloc, type Pointer, putText, scoped, textAt } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { readStruct } from "../wasm/struct.js";
import type { Box, Cage, Puzzle } from "./types.js";

export const RULES = constants("VARIANT_RULE_");
export const [MIN_SIZE, MAX_SIZE] = [C.VARIANT_MIN_SIZE, C.VARIANT_MAX_SIZE];
const FIELDS = "size box regions rules houses cages givens marks entries notes".split(" ");

const allocPuzzle = () => alloc(C.VARIANT_MAX_WORDS * Uint32Array.BYTES_PER_ELEMENT);
export const symbolOf = (digit: number) => ".123456789ABCDEFGHIJKLMNOP".charAt(digit);

/** The digit of a `CellLike`, or `NaN`. */
export function digitOf(cell: unknown): number {
  if (typeof cell === "number") return Number.isInteger(cell) && cell >= 0 ? cell : Number.NaN;
  if (cell === null || cell === "" || cell === ".") return 0;
  if (typeof cell !== "string" || !/^(\d\d?|[a-z])$/i.test(cell)) return Number.NaN;
  return Number.parseInt(cell, cell.length === 1 ? 36 : 10);
}

export function cellDigit(name: string, cell: unknown, size: number): number {
  const digit = digitOf(cell);
  if (digit <= size) return digit;
  throw mustBe(name, `a digit from 1 to ${size} or a blank`, cell);
}

/** The side of a grid with so many cells. */
export function sideOf(cells: number): number {
  const side = Math.sqrt(cells);
  if (Number.isInteger(side) && side >= MIN_SIZE && side <= MAX_SIZE) return side;
  throw new GridletError(
    `${cells} cells make no square grid with a side of ${MIN_SIZE} to ${MAX_SIZE}`,
  );
}

/** The squarest boxes that are no taller than wide. */
export function usualBox(size: number): Box {
  return scoped(() => {
    const puzzle = allocPuzzle();
    checked(wasm.gridlet_variant_init(puzzle, C.VARIANT_MAX_WORDS, size, 0));
    const { box_width, box_height } = outlineOf(puzzle);
    return [box_width, box_height];
  });
}

export function outlineOf(puzzle: Pointer): gridlet_variant_outline {
  return scoped(() => {
    const outline = alloc(gridlet_variant_outline.size);
    checked(wasm.gridlet_variant_get_outline(puzzle, outline));
    return readStruct(gridlet_variant_outline, outline);
  });
}

function shapeOf({ size, box, givens, regions }: Partial<Puzzle>): [size: number, box: Box] {
  if (size != null) integer("size", size, MIN_SIZE, MAX_SIZE);
  if (box == null) {
    const side = size ?? sideOf((givens ?? regions)?.length ?? 81);
    return [side, usualBox(side)];
  }
  const [across, down] = pair("box", box, "a width and a height");
  const width = integer("the box's width", across, 1, MAX_SIZE);
  const height = integer("the box's height", down, 1, MAX_SIZE);
  if (size == null || size === width * height) return [width * height, [width, height]];
  throw new GridletError(`a ${width}x${height} box does not fit size ${size}`);
}

/** Writes the fields as a line, less those that say nothing. It checks only its grammar. */
export function lineOf(fields: Partial<Puzzle>): string {
  onlyKeys("the puzzle", fields, FIELDS);
  const [size, box] = shapeOf(fields);
  const whole = (name: string, value: unknown) => integer(name, value, 0, U32_MAX);
  const cells = (name: string, value: unknown) => list(name, value, whole).join(",");
  const symbol = (name: string, cell: unknown) => symbolOf(cellDigit(name, cell, size));
  const digit = (name: string, value: unknown) => symbolOf(integer(name, value, 1, size));
  const set = (name: string, value: unknown) =>
    value === null ? "." : list(name, value, digit).join("");
  const label = (name: string, value: unknown) => integer(name, value, 0, size).toString(36);
  const rule = (name: string, value: unknown) => RULES.nameOf(RULES.numberOf(name, value));
  const cage = (name: string, value: unknown) => {
    onlyKeys(name, value, ["sum", "cells"]);
    const { sum, cells: members } = value as Cage;
    return `${whole(`${name}.sum`, sum)}:${cells(`${name}.cells`, members)}`;
  };
  const field = (key: keyof Puzzle, check: typeof cells, separator: string) => {
    const items = fields[key] == null ? null : list(key, fields[key], check);
    const usualLength = ["rules", "houses", "cages"].includes(key) ? 0 : size ** 2;
    const isUsual = items?.length === usualLength && items.every((item) => item === ".");
    return !items || isUsual ? "" : ` ${key}=${items.join(separator)}`;
  };
  return [
    `box=${box.join("x")}`,
    field("regions", label, ""),
    field("rules", rule, ","),
    field("houses", cells, ";"),
    field("cages", cage, ";"),
    field("givens", symbol, ""),
    field("marks", set, ","),
    field("entries", symbol, ""),
    field("notes", set, ","),
  ].join("");
}

/** Pushes the core's form of a puzzle line. */
export function putLine(line: string): Pointer {
  const puzzle = allocPuzzle();
  return scoped(() => {
    const text = putText(line);
    if (wasm.gridlet_variant_parse(puzzle, C.VARIANT_MAX_WORDS, ...text) === C.OK) return puzzle;
    const message = alloc(C.VARIANT_MESSAGE_LEN);
    checked(wasm.gridlet_variant_diagnose(...text, message, C.VARIANT_MESSAGE_LEN));
    throw new GridletError(textAt(message));
  });
}

export function lineAt(puzzle: Pointer): string {
  const room = wasm.gridlet_variant_format_len(puzzle);
  const text = alloc(room);
  checked(wasm.gridlet_variant_format(puzzle, text, room));
  return textAt(text);
}
