// Many classic puzzles at once, which the core solves side by side in vectors.
import { limitOf, list, mustBe } from "../arguments.js";
import { GridletError } from "../error.js";
import { C } from "../generated/abi.js";
import { counting } from "../search.js";
import type { AsyncOptions, CountOptions, Verdict } from "../types.js";
import { type Job, Pause, run, runAsync } from "../wasm/job.js";
import {
  alloc,
  arrayOf,
  bytesAt,
  i32sAt,
  type Pointer,
  putBytes,
  scoped,
  scopedJob,
  u64sAt,
} from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { CLASSIC_CELLS, CLASSIC_SIZE } from "./describe.js";
import { cellDigit } from "./line.js";
import { onlyClassic } from "./puzzle.js";
import { starter } from "./solve.js";
import type { Batch, BatchOutcome, PuzzleLike } from "./types.js";

/** Enough to keep the vectors full, and few enough to stay in the cache. */
const CHUNK = 1024;
/** So few that even the hardest puzzles leave a page alive. */
const ASYNC_CHUNK = 128;
/** A batch call cannot pause, so a count that goes further is finished by a solver that can. */
const QUICK_LIMIT = 1000;
const ROOM = C.SUDOKU_BATCH_WORKSPACE;

const FLAWS = new Map<number, Verdict>([
  [C.MULTIPLE, "multiple"],
  [C.NO_SOLUTION, "unsolvable"],
  [C.CONFLICT, "invalid"],
]);

/** Some puzzles of a batch, by their numbers. */
const part = (cells: Uint8Array, first: number, end = first + 1) =>
  cells.subarray(first * CLASSIC_CELLS, end * CLASSIC_CELLS);

function pack(batch: Batch): Uint8Array {
  if (batch instanceof Uint8Array) {
    if (batch.length % CLASSIC_CELLS === 0) return batch;
    throw mustBe("the batch's length", `a multiple of ${CLASSIC_CELLS}`, batch.length);
  }
  const grids = list("puzzles", batch, (name, puzzle) => {
    try {
      return onlyClassic(puzzle as PuzzleLike);
    } catch (error) {
      throw error instanceof GridletError ? new GridletError(`${name}: ${error.message}`) : error;
    }
  });
  const cells = new Uint8Array(grids.length * CLASSIC_CELLS);
  for (const [index, grid] of grids.entries()) cells.set(grid, index * CLASSIC_CELLS);
  return cells;
}

/** Calls C on a chunk of the puzzles, and gives their statuses, none of which is an error. */
function statusesOf(
  cells: Uint8Array,
  first: number,
  count: number,
  call: (puzzles: Pointer, statuses: Pointer) => number,
): Int32Array {
  const at = alloc(count * Int32Array.BYTES_PER_ELEMENT);
  checked(call(putBytes(part(cells, first, first + count)), at));
  const statuses = i32sAt(at, count);
  const bad = statuses.indexOf(C.ERROR_BAD_CELL);
  for (const [cell, digit] of bad < 0 ? [] : part(cells, first + bad).entries()) {
    cellDigit(`cell ${cell} of puzzle ${first + bad}`, digit, CLASSIC_SIZE);
  }
  return statuses;
}

function* inChunks(
  total: number,
  chunk: number,
  work: (first: number, count: number) => void,
): Job<void> {
  for (let first = 0; first < total; first += chunk) {
    yield new Pause(first, first / total);
    scoped(() => work(first, Math.min(chunk, total - first)));
  }
}

function* solvingAll<B extends Batch>(batch: B, chunk: number): Job<BatchOutcome<B>> {
  const cells = pack(batch);
  const verdicts = new Array<Verdict>(cells.length / CLASSIC_CELLS).fill("unique");
  const packed = new Uint8Array(cells.length);
  yield* inChunks(verdicts.length, chunk, (first, count) => {
    const [workspace, solved] = [alloc(ROOM), alloc(count * CLASSIC_CELLS)];
    const statuses = statusesOf(cells, first, count, (puzzles, at) =>
      wasm.gridlet_sudoku_solve_batch(workspace, ROOM, puzzles, count, solved, at),
    );
    packed.set(bytesAt(solved, count * CLASSIC_CELLS), first * CLASSIC_CELLS);
    for (let index = 0; index < count; index++) {
      const status = statuses[index] as number;
      if (status === C.OK) continue;
      verdicts[first + index] = FLAWS.get(status) as Verdict;
      if (status !== C.MULTIPLE) part(packed, first + index).fill(0);
    }
  });
  const listed = () => verdicts.map((_, index) => gridOf(packed, index));
  return { verdicts, solutions: batch === cells ? packed : listed() } as BatchOutcome<B>;
}

function gridOf(packed: Uint8Array, index: number): number[] | null {
  return packed[index * CLASSIC_CELLS]
    ? arrayOf(packed, index * CLASSIC_CELLS, CLASSIC_CELLS)
    : null;
}

function* countingAll(batch: Batch, options: CountOptions, chunk: number): Job<number[]> {
  const [cells, limit] = [pack(batch), limitOf(options)];
  const counts: number[] = [];
  const quickLimit = BigInt(Math.min(limit, QUICK_LIMIT));
  yield* inChunks(cells.length / CLASSIC_CELLS, chunk, (first, count) => {
    const [workspace, found] = [alloc(ROOM), alloc(count * BigUint64Array.BYTES_PER_ELEMENT)];
    statusesOf(cells, first, count, (puzzles, at) =>
      wasm.gridlet_sudoku_count_batch(workspace, ROOM, puzzles, count, quickLimit, found, at),
    );
    for (const solutions of u64sAt(found, count)) counts.push(Number(solutions));
  });
  for (let index = 0; limit > QUICK_LIMIT && index < counts.length; index++) {
    if (counts[index] !== QUICK_LIMIT) continue;
    counts[index] = yield* scopedJob(counting(starter(part(cells, index)), { limit }));
  }
  return counts;
}

/** Solves classic puzzles, several times faster than one by one. */
export function solveBatch<B extends Batch>(puzzles: B): BatchOutcome<B> {
  return run(solvingAll(puzzles, CHUNK));
}

/** `solveBatch`, in slices. A `Uint8Array` is not copied, so leave it alone until the end. */
export function solveBatchAsync<B extends Batch>(
  puzzles: B,
  options: AsyncOptions = {},
): Promise<BatchOutcome<B>> {
  return runAsync(solvingAll(puzzles, ASYNC_CHUNK), options);
}

/** The number of solutions of each classic puzzle, up to a limit. */
export function countBatch(puzzles: Batch, options: CountOptions = {}): number[] {
  return run(countingAll(puzzles, options, CHUNK));
}

/** `countBatch`, in slices. A `Uint8Array` is not copied, so leave it alone until the end. */
export function countBatchAsync(
  puzzles: Batch,
  options: CountOptions & AsyncOptions = {},
): Promise<number[]> {
  return runAsync(countingAll(puzzles, options, ASYNC_CHUNK / 8), options);
}

/** For each classic puzzle, whether its givens break no rule. */
export function validateBatch(puzzles: Batch): boolean[] {
  const cells = pack(puzzles);
  const answers: boolean[] = [];
  const validate = (first: number, count: number) => {
    const call = (grids: Pointer, at: Pointer) =>
      wasm.gridlet_sudoku_validate_batch(grids, count, at);
    for (const status of statusesOf(cells, first, count, call)) answers.push(status === C.OK);
  };
  run(inChunks(cells.length / CLASSIC_CELLS, CHUNK, validate));
  return answers;
}
