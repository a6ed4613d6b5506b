// Every call into gridlet that can take long. A job runs in the worker, and reports as it goes.

import { type Level, type Progress, queens, stars, sudoku } from "gridlet";

type Report<Value> = (value: Value) => void;
type Batch<Options> = { options: Options; count: number };

/** What is known of a puzzle so far. The verdict comes first, and the slow rating last. */
export interface Findings {
  outcome: sudoku.Outcome | stars.Outcome;
  grade?: { level: Level; technique: string | null };
  rating?: sudoku.Rating;
}

export const jobs = {
  generateSudoku(
    { options, count }: Batch<sudoku.GenerateOptions>,
    report: Report<sudoku.Generated>,
  ): void {
    for (let made = 0; made < count; made++) report(sudoku.generate(options));
  },

  examineSudoku(puzzle: sudoku.Puzzle, report: Report<Findings>): void {
    const outcome = sudoku.solve(puzzle);
    report({ outcome });
    if (outcome.verdict !== "unique") return;
    const grade = sudoku.grade(puzzle);
    report({ outcome, grade });
    report({ outcome, grade, rating: sudoku.rate(puzzle) });
  },

  hintSudoku(puzzle: sudoku.Puzzle, report: Report<sudoku.Hint>): void {
    const hint = sudoku.hint(puzzle);
    if (hint) report(hint);
  },

  explainSudoku(puzzle: sudoku.Puzzle, report: Report<sudoku.Hint>): void {
    for (const step of sudoku.explain(puzzle, { quick: true })) report(step);
  },

  generateStars(
    { options, count }: Batch<stars.GenerateOptions>,
    report: Report<stars.Generated>,
  ): void {
    for (let made = 0; made < count; made++) report(stars.generate(options));
  },

  examineStars(board: stars.Board, report: Report<Findings>): void {
    const outcome = stars.solve(board);
    report({ outcome });
    if (outcome.verdict === "unique") report({ outcome, grade: stars.grade(board) });
  },

  hintStars(board: stars.Board, report: Report<stars.Hint>): void {
    const hint = stars.hint(board);
    if (hint) report(hint);
  },

  explainStars(board: stars.Board, report: Report<stars.Hint>): void {
    for (const step of stars.explain(board)) report(step);
  },

  /** The solutions numbered from `first` to just before `end`. */
  listQueens(
    request: { n: number; unique: boolean; first: number; end: number },
    report: Report<queens.Solution>,
  ): void {
    let number = 0;
    for (const solution of queens.solve(request.n, { unique: request.unique })) {
      if (number >= request.first) report(solution);
      if (++number === request.end) return;
    }
  },

  completeQueens(board: queens.Board, report: Report<queens.Completion>): void {
    report(queens.complete(board));
  },

  async countQueens(n: number, report: Report<Progress>): Promise<void> {
    const found = await queens.countAsync(n, { onProgress: report });
    report({ fraction: 1, found });
  },
};
