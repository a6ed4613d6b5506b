// Making boards.
import { integer, mustBe, type Origin, onlyKeys, originOf } from "../arguments.js";
import { GridletError } from "../error.js";
import {
  C,
  gridlet_queens_generator,
  gridlet_queens_request,
  gridlet_stars_generator,
  gridlet_stars_request,
} from "../generated/abi.js";
import type { AsyncOptions } from "../types.js";
import { type Job, run, runAsync, settle } from "../wasm/job.js";
import { alloc, arrayAt, type Pointer } from "../wasm/memory.js";
import { constants, wasm } from "../wasm/module.js";
import { putStruct } from "../wasm/struct.js";
import { coachsGrade } from "./coach.js";
import { allocCells, cellsAt, MAX_SIZE, MAX_STARS } from "./fields.js";
import type { Generated, GenerateOptions, Solution } from "./types.js";

const LEVELS = constants("STARS_LEVEL_");
const BUDGET = 500;
const OPTIONS = "size stars difficulty seed number attempts version signal onProgress".split(" ");

/** One of the core's two generators. Each call takes the state and the workspace first. */
interface Maker {
  /** What it makes, for an error. */
  boards: string;
  /** Takes up the request at some size, and gives the status. */
  start(size: number): number;
  step(regions: Pointer, size: number, solution: Pointer): number;
  solutionAt(at: Pointer, size: number): Solution;
}

function version1({ seed, version, attempts }: Origin): Maker {
  const room = wasm.gridlet_queens_puzzle_workspace(MAX_SIZE);
  const state = [alloc(gridlet_queens_generator.size), alloc(room), room] as const;
  const request = (n: number) =>
    putStruct(gridlet_queens_request, { seed, version, n, max_attempts: attempts });
  return {
    boards: "a board without a difficulty",
    start: (size) => wasm.gridlet_queens_generator_init(...state, request(size)),
    step: (regions, n, columns) =>
      wasm.gridlet_queens_generator_step(...state, BUDGET, regions, n * n, columns, n),
    solutionAt: (at, size) => arrayAt(at, size).map((column, row) => row * size + column),
  };
}

function version2(
  { seed, number, version, attempts }: Origin,
  quota: number,
  difficulty: string,
): Maker {
  const level = LEVELS.numberOf("difficulty", difficulty);
  if (level === C.STARS_LEVEL_EXTREME) throw mustBe("difficulty", "at most expert", difficulty);
  const room = wasm.gridlet_stars_workspace(MAX_SIZE);
  const state = [alloc(gridlet_stars_generator.size), alloc(room), room] as const;
  const fields = { seed, number: BigInt(number), version, quota, level, max_attempts: attempts };
  return {
    boards: `a board at level ${difficulty} with ${quota} star${quota > 1 ? "s" : ""}`,
    start: (n) =>
      wasm.gridlet_stars_generator_init(
        ...state,
        putStruct(gridlet_stars_request, { ...fields, n }),
      ),
    step: (regions, n, masks) =>
      wasm.gridlet_stars_generator_step(...state, BUDGET, regions, n * n, masks, n),
    solutionAt: cellsAt,
  };
}

/** Says which sizes would do, by asking the core about each. */
function refusal(maker: Maker, size: number): GridletError {
  const sizes = [...Array(MAX_SIZE + 1).keys()].filter((other) => maker.start(other) === C.OK);
  if (sizes.length === 0)
    return new GridletError(`${maker.boards} cannot be generated at any size`);
  return mustBe("size", `from ${sizes[0]} to ${sizes.at(-1)} for ${maker.boards}`, size);
}

function* generating(options: GenerateOptions): Job<Generated> {
  onlyKeys("the options", options, OPTIONS);
  const size = integer("size", options.size, 1, MAX_SIZE);
  const stars = integer("stars", options.stars ?? 1, 1, MAX_STARS);
  const origin = originOf(
    options,
    (["difficulty", "stars"] as const).find((name) => options[name] != null),
  );
  const maker =
    origin.version === 1
      ? version1(origin)
      : version2(origin, stars, options.difficulty ?? "medium");
  if (maker.start(size) !== C.OK) throw refusal(maker, size);

  const [regions, found] = [alloc(size ** 2), allocCells(size)];
  if ((yield* settle(() => maker.step(regions, size, found))) !== C.OK) {
    throw new GridletError("no attempt made such a board: it may need more attempts", "gave-up");
  }
  const puzzle = { size, stars, regions: arrayAt(regions, size ** 2), placed: [], crossed: [] };
  const solution = maker.solutionAt(found, size);
  const grade = yield* coachsGrade(puzzle, solution);
  return {
    puzzle,
    solution,
    grade,
    seed: `${origin.seed}`,
    number: origin.number,
    version: origin.version,
  };
}

/**
 * Makes a board with connected regions and exactly one solution. The same options and seed give the
 * same board in every language, in the `gridlet` command, and in every release.
 */
export function generate(options: GenerateOptions): Generated {
  return run(generating(options));
}

/** `generate`, in slices. */
export function generateAsync(options: GenerateOptions & AsyncOptions): Promise<Generated> {
  return runAsync(generating(options), options);
}
