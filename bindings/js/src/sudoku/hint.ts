// Hints on a game in progress.
import { firstOf, putPhrases } from "../coach.js";
import { C, gridlet_variant_hint } from "../generated/abi.js";
import { flaw } from "../search.js";
import type { AsyncOptions } from "../types.js";
import {
  iterate,
  iterateAsync,
  type Job,
  Pause,
  run,
  runAsync,
  type Stream,
  settle,
} from "../wasm/job.js";
import { alloc, scoped, scopedJob } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { COACH_BUDGET, startCoach, techniqueSet } from "./coach.js";
import { digitsOf, housesAt } from "./describe.js";
import { lineOf, putLine } from "./line.js";
import { puzzle as puzzleOf } from "./puzzle.js";
import { solving } from "./solve.js";
import { hintAt } from "./step.js";
import type { CoachOptions, Grid, Hint, Puzzle, PuzzleLike } from "./types.js";

const allDigits = ({ size }: Puzzle) => Array.from({ length: size }, (_, index) => index + 1);

/** Of several solutions, one that keeps as many as it can of the player's entries, then notes. */
function* playersSolution(game: Puzzle, first: Grid): Job<Grid> {
  const entries = game.entries.map((digit) => (digit === 0 ? null : [digit]));
  const marks = [...game.marks];
  let solution = first;
  for (const [cell, wanted] of [...entries.entries(), ...game.notes.entries()]) {
    if (wanted === null) continue;
    const before = marks[cell] ?? null;
    marks[cell] = wanted.filter((digit) => before?.includes(digit) ?? true);
    if (wanted.includes(solution[cell] as number)) continue;
    const outcome = yield* scopedJob(solving({ ...game, marks }));
    if (outcome.solution) solution = outcome.solution;
    else marks[cell] = before;
  }
  return solution;
}

function* explaining(puzzle: PuzzleLike, options: CoachOptions): Stream<Hint> {
  const game = puzzleOf(puzzle);
  const [techniques, phrases] = [techniqueSet(options.techniques), putPhrases(options.phrases)];
  let flags = options.everyStep ? C.VARIANT_COACH_EVERY_STEP : 0;
  if (options.quick) flags |= C.VARIANT_COACH_QUICK;
  yield new Pause();

  const line = lineOf(game);
  const outcome = yield* scopedJob(solving(line));
  if (outcome.solution === null) throw flaw(outcome.verdict, outcome.conflict);
  const solution = outcome.other
    ? yield* playersSolution(game, outcome.solution)
    : outcome.solution;
  if (outcome.other) flags |= C.VARIANT_COACH_NOT_UNIQUE;

  const loaded = putLine(line);
  const coach = startCoach(loaded, solution, techniques, flags);
  const at = alloc(gridlet_variant_hint.size);
  while (
    (yield* settle(() => wasm.gridlet_variant_coach_hint(...coach, COACH_BUDGET, at))) === C.OK
  ) {
    const step = scoped(() =>
      hintAt(at, { coach, houses: housesAt(loaded), phrases }, digitsOf(game)),
    );
    take(game, step);
    yield step;
    checked(wasm.gridlet_variant_coach_follow(...coach));
  }
}

function take(game: Puzzle, { technique, pattern, placements, eliminations }: Hint): void {
  const notes = (cell: number) => game.notes[cell] ?? allDigits(game);
  for (const { cell, digit } of pattern) {
    if (technique === "wrong-entry") game.entries[cell] = 0;
    if (technique === "wrong-note") game.notes[cell] = [...notes(cell), digit];
  }
  for (const { cell, digit } of placements) game.entries[cell] = digit;
  for (const { cell, digit } of eliminations) {
    game.notes[cell] = notes(cell).filter((note) => note !== digit);
  }
}

/**
 * The next hint for a player with these entries and notes, or `null` if the puzzle is solved.
 * Mistakes come first. It throws if the puzzle has no solution; with several, it leads to one.
 */
export function hint(puzzle: PuzzleLike, options: CoachOptions = {}): Hint | null {
  return run(firstOf(explaining(puzzle, options)));
}

/** `hint`, in slices. */
export function hintAsync(
  puzzle: PuzzleLike,
  options: CoachOptions & AsyncOptions = {},
): Promise<Hint | null> {
  return runAsync(firstOf(explaining(puzzle, options)), options);
}

/** Every step from here to the solution. Each is found when it is asked for. */
export function explain(puzzle: PuzzleLike, options: CoachOptions = {}): Generator<Hint, void> {
  return iterate(explaining(puzzle, options));
}

/** `explain`, in slices. */
export function explainAsync(
  puzzle: PuzzleLike,
  options: CoachOptions & AsyncOptions = {},
): AsyncGenerator<Hint, void> {
  return iterateAsync(explaining(puzzle, options), options);
}

/** A new game in which the player has taken a hint: made its move, or put the mistake right. */
export function follow(puzzle: PuzzleLike, hint: Hint): Puzzle {
  const game = puzzleOf(puzzle);
  take(game, hint);
  return puzzleOf(game);
}
