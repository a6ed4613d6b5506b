// What every engine does alike with a pausable solver.
import { limitOf } from "./arguments.js";
import { GridletError } from "./error.js";
import { C } from "./generated/abi.js";
import type { CountOptions, Verdict } from "./types.js";
import { type Job, Pause, type Stream, settle } from "./wasm/job.js";
import { checked } from "./wasm/module.js";

/** Solutions can come without end before any budget runs out, so a count also pauses for them. */
const SOLUTIONS_BETWEEN_PAUSES = 256;

/** A search that has been started. */
export interface Solver<Conflict> {
  /** The first rule that the puzzle breaks, in which case there is no solution. */
  conflict: Conflict | null;
  /** Spends one budget, and gives OK, PAUSED or FINISHED. */
  step(): number;
  /** The solution that the last OK announced. */
  solution(): number[];
}

export type Outcome<Conflict> =
  | { verdict: "unique"; solution: number[]; other: null; conflict: null }
  | { verdict: "multiple"; solution: number[]; other: number[]; conflict: null }
  | { verdict: "unsolvable"; solution: null; other: null; conflict: null }
  | { verdict: "invalid"; solution: null; other: null; conflict: Conflict };

export function outcomeOf<Conflict>(
  solution: number[] | null,
  other: number[] | null,
  conflict: Conflict | null,
): Outcome<Conflict> {
  if (conflict) return { verdict: "invalid", solution: null, other: null, conflict };
  if (!solution) return { verdict: "unsolvable", solution, other: null, conflict: null };
  if (other) return { verdict: "multiple", solution, other, conflict: null };
  return { verdict: "unique", solution, other, conflict: null };
}

function* nextSolution(solver: Solver<unknown>, found = 0): Job<number[] | null> {
  return (yield* settle(solver.step, found)) === C.OK ? solver.solution() : null;
}

// These start the solver themselves, so that its memory is in the job's own frame.

export function* firstSolution(start: () => Solver<unknown>): Job<number[] | null> {
  return yield* nextSolution(start());
}

export function* deciding<Conflict>(start: () => Solver<Conflict>): Job<Outcome<Conflict>> {
  const solver = start();
  const solution = yield* nextSolution(solver);
  const other = solution && (yield* nextSolution(solver, 1));
  return outcomeOf(solution, other, solver.conflict);
}

export function* listing(start: () => Solver<unknown>): Stream<number[]> {
  const solver = start();
  yield new Pause();
  while ((yield* settle(solver.step)) === C.OK) yield solver.solution();
}

export function* counting(start: () => Solver<unknown>, options: CountOptions): Job<number> {
  const [limit, solver] = [limitOf(options), start()];
  let found = 0;
  while (found < limit) {
    const status = checked(solver.step());
    if (status === C.FINISHED) break;
    if (status === C.PAUSED || ++found % SOLUTIONS_BETWEEN_PAUSES === 0) yield new Pause(found);
  }
  return found;
}

/** The error for a puzzle that had to be valid, solvable or unique, and is not. */
export function flaw(
  verdict: Exclude<Verdict, "unique">,
  conflict: { rule: string; cells: number[] } | null = null,
): GridletError {
  const cells = [...new Set(conflict?.cells)];
  const where = cells.length > 1 ? `cells ${cells.join(" and ")} break` : `cell ${cells[0]} breaks`;
  const message = {
    invalid: `${where} the ${conflict?.rule} rule`,
    unsolvable: "the puzzle has no solution",
    multiple: "the puzzle has more than one solution",
  };
  return new GridletError(message[verdict], verdict);
}

export function uniqueSolution(outcome: Outcome<{ rule: string; cells: number[] }>): number[] {
  if (outcome.verdict === "unique") return outcome.solution;
  throw flaw(outcome.verdict, outcome.conflict);
}
