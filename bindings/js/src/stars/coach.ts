// Hints on a game in progress, and grades.
import { firstOf, levelOf, putPhrases, stagesOf } from "../coach.js";
import {
  C,
  gridlet_stars_coach,
  gridlet_stars_hint,
  type gridlet_stars_units,
} from "../generated/abi.js";
import { firstSolution, flaw, uniqueSolution } from "../search.js";
import type { AsyncOptions, Stages } from "../types.js";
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
import { alloc, bitsOf, scopedJob, textAt, u32At } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { readStruct } from "../wasm/struct.js";
import { board as boardOf } from "./board.js";
import { cellsOf, putBoard, putCells, rising } from "./fields.js";
import { solving, startSolver, unplayed } from "./solve.js";
import type { Board, BoardLike, CoachOptions, Grade, Hint, Solution, Unit } from "./types.js";

const KINDS = constants("STARS_KIND_");
const BUDGET = 200;

const techniqueOf = (number: number) => textAt(wasm.gridlet_stars_technique_name(number));

/** Gives the arguments with which the calls on the coach begin. */
function startCoach(game: Board, solution: Solution) {
  const room = wasm.gridlet_stars_workspace(game.size);
  const coach = [alloc(gridlet_stars_coach.size), alloc(room), room] as const;
  checked(
    wasm.gridlet_stars_coach_init(
      ...coach,
      putBoard(game),
      putCells(solution, game.size),
      game.size,
    ),
  );
  return coach;
}

function unitsOf(units: gridlet_stars_units, { size, regions }: Board): Unit[] {
  const kind = KINDS.nameOf(units.kind);
  const unitOf = (cell: number) =>
    ({ row: Math.floor(cell / size), column: cell % size, region: regions[cell] })[kind];
  const cells = [...regions.keys()];
  return bitsOf(units.members).map((index) => ({
    kind,
    index,
    cells: cells.filter((cell) => unitOf(cell) === index),
  }));
}

function hintOf(hint: gridlet_stars_hint, stages: Stages, game: Board): Hint {
  const targets = (action: number) =>
    hint.action === action ? cellsOf(hint.targets, game.size) : [];
  return {
    technique: techniqueOf(hint.technique),
    level: levelOf(hint.level),
    text: stages[3],
    stages,
    placements: targets(C.STARS_ACTION_PLACE),
    eliminations: targets(C.STARS_ACTION_CROSS),
    mistakes: targets(C.STARS_ACTION_ERASE),
    cells: cellsOf(hint.evidence, game.size),
    focus: unitsOf(hint.focus, game),
    cover: unitsOf(hint.cover, game),
    placed: game.placed,
    crossed: game.crossed,
  };
}

function* explaining(board: BoardLike, options: CoachOptions): Stream<Hint> {
  let game = boardOf(board);
  const phrases = putPhrases(options.phrases);
  yield new Pause();

  // Marks that some solution agrees with are no mistake.
  const solution =
    (yield* scopedJob(firstSolution(() => startSolver(game)))) ??
    (yield* scopedJob(firstSolution(() => startSolver(unplayed(game)))));
  if (!solution) throw flaw("unsolvable");

  const [coach, at] = [startCoach(game, solution), alloc(gridlet_stars_hint.size)];
  while ((yield* settle(() => wasm.gridlet_stars_coach_hint(...coach, BUDGET, at))) === C.OK) {
    const stages = stagesOf((stage, ...output) =>
      wasm.gridlet_stars_coach_text(coach[0], stage, phrases, 0, ...output),
    );
    const step = hintOf(readStruct(gridlet_stars_hint, at), stages, game);
    game = follow(game, step);
    yield step;
    checked(wasm.gridlet_stars_coach_follow(...coach));
  }
}

export function* coachsGrade(board: Board, solution: Solution): Job<Grade> {
  const [coach, level, technique] = [startCoach(unplayed(board), solution), alloc(4), alloc(4)];
  yield* settle(() => wasm.gridlet_stars_coach_grade(...coach, BUDGET, level, technique));
  return { level: levelOf(u32At(level)), technique: techniqueOf(u32At(technique)) };
}

function* grading(like: BoardLike): Job<Grade> {
  const board = boardOf(like);
  return yield* coachsGrade(board, uniqueSolution(yield* scopedJob(solving(board))));
}

/** The hardest technique that a board needs. It throws unless there is exactly one solution. */
export function grade(board: BoardLike): Grade {
  return run(grading(board));
}

/** `grade`, in slices. */
export function gradeAsync(board: BoardLike, options: AsyncOptions = {}): Promise<Grade> {
  return runAsync(grading(board), options);
}

/**
 * The next hint for a player with these stars and crosses, or `null` if the board is solved.
 * Mistakes come first. It throws if the board has no solution; with several, it leads to one.
 */
export function hint(board: BoardLike, options: CoachOptions = {}): Hint | null {
  return run(firstOf(explaining(board, options)));
}

/** `hint`, in slices. */
export function hintAsync(
  board: BoardLike,
  options: CoachOptions & AsyncOptions = {},
): Promise<Hint | null> {
  return runAsync(firstOf(explaining(board, options)), options);
}

/** Every step from here to the solution. Each is found when it is asked for. */
export function explain(board: BoardLike, options: CoachOptions = {}): Generator<Hint, void> {
  return iterate(explaining(board, options));
}

/** `explain`, in slices. */
export function explainAsync(
  board: BoardLike,
  options: CoachOptions & AsyncOptions = {},
): AsyncGenerator<Hint, void> {
  return iterateAsync(explaining(board, options), options);
}

/** A new game in which the player has taken a hint: made its move, or put the mistake right. */
export function follow(
  board: BoardLike,
  { technique, placements, eliminations, mistakes }: Hint,
): Board {
  const game = boardOf(board);
  const kept = (cells: number[], mistake: string) =>
    cells.filter((cell) => technique !== mistake || !mistakes.includes(cell));
  return {
    ...game,
    placed: rising([...kept(game.placed, "wrong-star"), ...placements]),
    crossed: rising([...kept(game.crossed, "wrong-cross"), ...eliminations]),
  };
}
