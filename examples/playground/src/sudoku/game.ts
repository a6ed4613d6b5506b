// A game of Sudoku, and the player's moves. Each move returns a new value.

import { sudoku } from "gridlet";
import { range } from "../board/shapes.ts";
import { cellList, type Format, required } from "../state/format.ts";

export interface Game {
  puzzle: sudoku.Puzzle;
  /** The player is typing in the givens. */
  isEditing: boolean;
}

export const format: Format<Game> = {
  name: "sudoku",
  write({ puzzle, isEditing }) {
    // A puzzle line writes a cell with every note like one with none, so those cells are listed beside it.
    const full = puzzle.notes
      .flatMap((noted, cell) => (noted?.length === puzzle.size ? cell : []))
      .join("-");
    return {
      puzzle: sudoku.format(puzzle),
      ...(full && { full }),
      ...(isEditing && { editing: "1" }),
    };
  },
  read(fields) {
    const puzzle = sudoku.puzzle(required(fields, "puzzle"));
    const full = cellList(fields, "full", puzzle.size);
    const notes = puzzle.notes.map((noted, cell) =>
      full.includes(cell) ? range(1, puzzle.size) : noted,
    );
    return { puzzle: { ...puzzle, notes }, isEditing: fields.editing === "1" };
  },
  unplayed: ({ puzzle }) => ({ puzzle: restarted(puzzle), isEditing: false }),
};

export const digitsOf = ({ givens, entries }: sudoku.Puzzle): sudoku.Grid =>
  givens.map((given, cell) => given || (entries[cell] ?? 0));

export const restarted = (puzzle: sudoku.Puzzle): sudoku.Puzzle => ({
  ...puzzle,
  entries: puzzle.entries.map(() => 0),
  notes: puzzle.notes.map(() => null),
});

export const withGiven = (puzzle: sudoku.Puzzle, cell: number, digit: number): sudoku.Puzzle => ({
  ...puzzle,
  givens: puzzle.givens.with(cell, digit),
});

/** Writes a digit, and rubs it out of the notes where it has become impossible. 0 erases the cell. */
export function withEntry(puzzle: sudoku.Puzzle, cell: number, digit: number): sudoku.Puzzle {
  if (puzzle.givens[cell]) return puzzle;
  const next = {
    ...puzzle,
    entries: puzzle.entries.with(cell, digit),
    notes: puzzle.notes.with(cell, null),
  };
  if (digit === 0) return next;
  const candidates = sudoku.candidates(next);
  const notes = next.notes.map((noted, other) =>
    candidates[other]?.includes(digit) ? noted : without(noted, digit),
  );
  return { ...next, notes };
}

export function withNoteToggled(puzzle: sudoku.Puzzle, cell: number, digit: number): sudoku.Puzzle {
  if (puzzle.givens[cell]) return puzzle;
  const noted = puzzle.notes[cell] ?? [];
  const toggled = noted.includes(digit)
    ? without(noted, digit)
    : [...noted, digit].sort((a, b) => a - b);
  return {
    ...puzzle,
    entries: puzzle.entries.with(cell, 0),
    notes: puzzle.notes.with(cell, toggled),
  };
}

/** Gives every blank cell that has no notes its candidates. */
export function withNotesFilled(puzzle: sudoku.Puzzle): sudoku.Puzzle {
  const notes = sudoku
    .candidates(puzzle)
    .map((digits, cell) => puzzle.notes[cell] ?? orNull(digits));
  return { ...puzzle, notes };
}

/** Takes a hint. A cell that it strikes a digit from gets notes, so that the step leaves a trace. */
export function withHint(puzzle: sudoku.Puzzle, hint: sudoku.Hint): sudoku.Puzzle {
  const isStruck = (cell: number): boolean =>
    hint.eliminations.some((struck) => struck.cell === cell);
  const notes = puzzle.notes.map((noted, cell) =>
    isStruck(cell) ? (hint.candidates[cell] ?? noted) : noted,
  );
  const taken = sudoku.follow({ ...puzzle, notes }, hint);
  return hint.placements.reduce((next, { cell, digit }) => withEntry(next, cell, digit), taken);
}

export const withSolution = (puzzle: sudoku.Puzzle, solution: sudoku.Grid): sudoku.Puzzle => ({
  ...restarted(puzzle),
  entries: solution.map((digit, cell) => (puzzle.givens[cell] ? 0 : digit)),
});

/** A cell without notes is `null`. An empty list would say that no digit can go there. */
const orNull = (digits: number[]): number[] | null => (digits.length > 0 ? digits : null);

const without = (noted: number[] | null, digit: number): number[] | null =>
  noted && orNull(noted.filter((other) => other !== digit));
