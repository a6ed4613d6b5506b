// How hard a puzzle is.
import { levelOf } from "../coach.js";
import {
  C,
  gridlet_sudoku_rating,
  gridlet_sudoku_tutor,
  gridlet_variant_report,
} from "../generated/abi.js";
import { uniqueSolution } from "../search.js";
import type { AsyncOptions } from "../types.js";
import { type Job, run, runAsync, settle } from "../wasm/job.js";
import { alloc, type Pointer, putBytes, scopedJob, textAt } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { readStruct } from "../wasm/struct.js";
import { ALL_TECHNIQUES, COACH_BUDGET, type Coach, startCoach, TECHNIQUES } from "./coach.js";
import { classicGivens, putPuzzle, sourceOf } from "./puzzle.js";
import { solving } from "./solve.js";
import type { Grade, Grid, PuzzleLike, Rating } from "./types.js";

/** The small tutor's grade, which generator version 1 goes by. The givens must be unique. */
export function tutorsGrade(givens: Grid): Grade {
  const [tutor, rating] = [alloc(gridlet_sudoku_tutor.size), alloc(gridlet_sudoku_rating.size)];
  checked(wasm.gridlet_sudoku_grade(tutor, putBytes(givens), rating));
  const { level, score, technique } = readStruct(gridlet_sudoku_rating, rating);
  const name = technique ? textAt(wasm.gridlet_sudoku_technique_name(technique)) : null;
  return { level: levelOf(level), score: score / 10, technique: name };
}

function* reportOf(coach: Coach, step: typeof wasm.gridlet_variant_coach_grade) {
  const at = alloc(gridlet_variant_report.size);
  yield* settle(() => step(...coach, COACH_BUDGET, at));
  const report = readStruct(gridlet_variant_report, at);
  const hardest = report.is_solved ? (TECHNIQUES.nameOf(report.technique) ?? null) : "reveal";
  return { ...report, hardest };
}

/** The coach's grade. What needs nested chains is extreme anyway, so it does not wait for them. */
export function* coachsGrade(puzzle: Pointer, solution: Grid): Job<Grade> {
  const coach = startCoach(puzzle, solution, BigInt(C.VARIANT_TECHNIQUES_UNNESTED));
  const { level, score, hardest } = yield* reportOf(coach, wasm.gridlet_variant_coach_grade);
  return { level: levelOf(level), score: score / 10, technique: hardest };
}

function* grading(puzzle: PuzzleLike): Job<Grade> {
  const source = sourceOf(puzzle);
  const solution = uniqueSolution(yield* scopedJob(solving(source)));
  const givens = classicGivens(source);
  return givens ? tutorsGrade(givens) : yield* coachsGrade(putPuzzle(source), solution);
}

function* rating(puzzle: PuzzleLike): Job<Rating> {
  const source = sourceOf(puzzle);
  const solution = uniqueSolution(yield* scopedJob(solving(source)));
  const coach = startCoach(putPuzzle(source), solution, ALL_TECHNIQUES);
  const { score, hardest, used } = yield* reportOf(coach, wasm.gridlet_variant_coach_rate);
  const techniques = TECHNIQUES.filter((number) => ((used >> BigInt(number)) & 1n) === 1n);
  return { rating: score / 10, technique: hardest, techniques };
}

/**
 * A puzzle's level, quickly. It does not tell one extreme puzzle from another, which `rate` does.
 * It throws unless the puzzle has exactly one solution.
 */
export function grade(puzzle: PuzzleLike): Grade {
  return run(grading(puzzle));
}

/** `grade`, in slices. */
export function gradeAsync(puzzle: PuzzleLike, options: AsyncOptions = {}): Promise<Grade> {
  return runAsync(grading(puzzle), options);
}

/**
 * A puzzle's rating on Sudoku Explainer's scale, which takes seconds for the very hardest. It
 * throws unless the puzzle has exactly one solution.
 */
export function rate(puzzle: PuzzleLike): Rating {
  return run(rating(puzzle));
}

/** `rate`, in slices. */
export function rateAsync(puzzle: PuzzleLike, options: AsyncOptions = {}): Promise<Rating> {
  return runAsync(rating(puzzle), options);
}
