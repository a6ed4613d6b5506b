// Making puzzles.
import { type Origin, onlyKeys, originOf } from "../arguments.js";
import { LEVELS } from "../coach.js";
import { GridletError } from "../error.js";
import {
  C,
  gridlet_sudoku_generator,
  gridlet_sudoku_request,
  gridlet_variant_generator,
  gridlet_variant_order,
  gridlet_variant_request,
  gridlet_variant_setter,
} from "../generated/abi.js";
import type { AsyncOptions } from "../types.js";
import { type Job, run, runAsync, settle } from "../wasm/job.js";
import { alloc, arrayAt, type Pointer, scopedJob } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { putStruct } from "../wasm/struct.js";
import { CLASSIC_CELLS, classicPuzzle, puzzleAt } from "./describe.js";
import { coachsGrade, tutorsGrade } from "./grade.js";
import { lineOf, outlineOf, putLine } from "./line.js";
import { killerOf, orderOf, refusal } from "./request.js";
import type { Generated, GenerateOptions, Grid, Puzzle } from "./types.js";

const SYMMETRIES = constants("SUDOKU_SYMMETRY_");
const [CLASSIC_BUDGET, BUDGET] = [5000, 100];
const OLD_OPTIONS = "difficulty symmetry seed number version signal onProgress".split(" ");
const NEW_OPTIONS = [
  "size",
  "box",
  "rules",
  "jigsaw",
  "killer",
  "minimal",
  "clues",
  "requires",
  "rating",
  "attempts",
] as const;

type Made = Pick<Generated, "puzzle" | "solution" | "grade">;

/** The demands that both versions take, as the core numbers them. */
interface Request extends Origin {
  level: number;
  symmetry: number;
}

function expectPuzzle(status: number): void {
  if (status === C.NO_SOLUTION)
    throw new GridletError("no grid can meet these rules", "unsolvable");
  if (status === C.OK) return;
  throw new GridletError(
    "no attempt met the demands: they may be impossible, or need more attempts",
    "gave-up",
  );
}

function* version1({ seed, version, level, symmetry }: Request): Job<Made> {
  const [state, puzzle, solution] = [
    alloc(gridlet_sudoku_generator.size),
    alloc(CLASSIC_CELLS),
    alloc(CLASSIC_CELLS),
  ];
  const request = putStruct(gridlet_sudoku_request, { seed, version, level, symmetry });
  checked(wasm.gridlet_sudoku_generator_init(state, request));
  expectPuzzle(
    yield* settle(() =>
      wasm.gridlet_sudoku_generator_step(state, CLASSIC_BUDGET, puzzle, solution),
    ),
  );
  const givens = arrayAt(puzzle, CLASSIC_CELLS);
  return {
    puzzle: classicPuzzle(givens),
    solution: arrayAt(solution, CLASSIC_CELLS),
    grade: tutorsGrade(givens),
  };
}

function* version2(options: GenerateOptions, demands: Request): Job<Made> {
  const { size, box, rules } = options;
  const puzzle = putLine(lineOf({ size, box, rules } as Partial<Puzzle>));
  const { size: side, box_width, box_height } = outlineOf(puzzle);
  if (!options.jigsaw && Math.min(box_width, box_height) === 1) {
    throw new GridletError(`a ${side}x${side} grid like this has no boxes, so it needs jigsaw`);
  }
  const order = orderOf(options, demands.level, side ** 2);
  const hasOrder = Object.values(order).some((demand) => demand !== 0);
  const request = putStruct(gridlet_variant_request, {
    seed: demands.seed,
    number: BigInt(demands.number),
    version: demands.version,
    symmetry: demands.symmetry,
    jigsaw: options.jigsaw ? 1 : 0,
    killer: killerOf(options),
    minimal: options.minimal ? 1 : 0,
    max_attempts: demands.attempts,
  });
  const solution = yield* scopedJob(
    hasOrder ? setting(puzzle, side, request, order) : filling(puzzle, side, request),
  );
  const grade = yield* coachsGrade(puzzle, solution);
  return { puzzle: puzzleAt(puzzle), solution, grade };
}

/** Turns `puzzle` into a new one with the same rules, and gives the solution. */
function* filling(puzzle: Pointer, size: number, request: Pointer): Job<Grid> {
  const room =
    wasm.gridlet_variant_generator_workspace(size, request) +
    wasm.gridlet_variant_fast_workspace(size);
  const generator = [alloc(gridlet_variant_generator.size), alloc(room), room, puzzle] as const;
  const solution = [alloc(size ** 2), size ** 2] as const;
  checked(wasm.gridlet_variant_generator_init(...generator, request));
  expectPuzzle(
    yield* settle(() => wasm.gridlet_variant_generator_step(...generator, BUDGET, ...solution)),
  );
  return arrayAt(...solution);
}

/** The same, for a puzzle that must also meet an order. */
function* setting(
  puzzle: Pointer,
  size: number,
  request: Pointer,
  order: gridlet_variant_order,
): Job<Grid> {
  const start = (demands: Partial<gridlet_variant_order>) => {
    const at = putStruct(gridlet_variant_order, demands);
    const room = wasm.gridlet_variant_setter_workspace(puzzle, request, at);
    const setter = [alloc(gridlet_variant_setter.size), alloc(room), room, puzzle] as const;
    const status = wasm.gridlet_variant_setter_init(...setter, request, at);
    return status === C.ERROR_BAD_OPTION || checked(status) !== C.OK ? null : setter;
  };
  const setter = start(order);
  if (!setter) throw refusal(order, (part) => start(part) !== null);
  const solution = [alloc(size ** 2), size ** 2] as const;
  expectPuzzle(
    yield* settle(() => wasm.gridlet_variant_setter_step(...setter, BUDGET, ...solution)),
  );
  return arrayAt(...solution);
}

function* generating(options: GenerateOptions): Job<Generated> {
  onlyKeys("the options", options, [...OLD_OPTIONS, ...NEW_OPTIONS]);
  const isGiven = (value: unknown) =>
    value != null && value !== false && (value as []).length !== 0;
  const origin = originOf(
    options,
    NEW_OPTIONS.find((name) => isGiven(options[name])),
  );
  const request = {
    ...origin,
    level: LEVELS.numberOf("difficulty", options.difficulty ?? "any"),
    symmetry: SYMMETRIES.numberOf("symmetry", options.symmetry ?? "none"),
  };
  const made = yield* origin.version === 1 ? version1(request) : version2(options, request);
  return { ...made, seed: `${origin.seed}`, number: origin.number, version: origin.version };
}

/**
 * Makes a puzzle with exactly one solution. The same options and seed give the same puzzle in every
 * language, in the `gridlet` command, and in every release.
 */
export function generate(options: GenerateOptions = {}): Generated {
  return run(generating(options));
}

/** `generate`, in slices. */
export function generateAsync(options: GenerateOptions & AsyncOptions = {}): Promise<Generated> {
  return runAsync(generating(options), options);
}
