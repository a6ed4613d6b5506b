// A Sudoku in words, for titles, rules and screen readers.

import { sudoku } from "gridlet";
import type { Standing } from "../ui/screen.ts";
import { capitalised, counted, listed } from "../ui/words.ts";
import { digitsOf, type Game } from "./game.ts";

/** How gridlet writes the digits from 1 to 25. */
export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

export const symbol = (digit: number): string => SYMBOLS.charAt(digit - 1);

export const RULES: Record<sudoku.Rule, string> = {
  diagonal: "So does each long diagonal.",
  windoku: "So does each shaded window.",
  "anti-knight": "Cells a knight's move apart differ.",
  "anti-king": "Cells that touch at a corner differ.",
  "non-consecutive": "Cells that share a side differ by more than 1.",
};

export const titleOf = ({ cages, regions }: sudoku.Puzzle): string =>
  capitalised(listed([cages.length > 0 && "killer", regions !== null && "jigsaw", "Sudoku"], " "));

export const summaryOf = ({ size, rules }: sudoku.Puzzle): string =>
  listed([`${size}×${size}`, ...rules.map(capitalised)], " · ");

export function rulesOf({ size, regions, rules, houses, cages }: sudoku.Puzzle): string {
  const digits =
    size <= 9 ? `1 to ${size}` : size === 10 ? "1 to 9 and A" : `1 to 9 and A to ${symbol(size)}`;
  const sentences = [
    `Each row, column and ${regions ? "region" : "box"} holds ${digits} once.`,
    houses.length > 0 && "So do the cells that share a small letter.",
    ...rules.map((rule) => RULES[rule]),
    cages.length > 0 && "A dashed cage adds up to its number, and repeats no digit.",
  ];
  return listed(sentences, " ");
}

/** Names what the picture shows around each cell: its box or region, further houses and cage. */
export function surroundings(puzzle: sudoku.Puzzle): string[] {
  const names = puzzle.givens.map((): string[] => []);
  for (const { kind, index, cells } of sudoku.houses(puzzle)) {
    if (kind !== "row" && kind !== "column")
      for (const cell of cells) names[cell]?.push(`${kind} ${index + 1}`);
  }
  puzzle.cages.forEach(({ sum, cells }, index) => {
    for (const cell of cells)
      names[cell]?.push(`cage ${index + 1} with ${counted(cells.length, "cell")} and sum ${sum}`);
  });
  return names.map((each) => listed(each));
}

export function contentOf(
  digit: number,
  isGiven: boolean,
  notes: readonly number[] | null | undefined,
): string {
  if (digit) return listed([symbol(digit), isGiven && "given"]);
  return notes?.length ? `notes ${notes.map(symbol).join(" ")}` : "blank";
}

export function standingOf({ puzzle, isEditing }: Game, broken: number[]): Standing {
  const filled = digitsOf(puzzle).filter(Boolean).length;
  if (broken.length > 0)
    return { text: `${counted(broken.length, "cell")} in conflict`, mood: "broken" };
  if (isEditing) return { text: counted(filled, "given") };
  if (sudoku.isSolved(puzzle)) return { text: "Solved!", mood: "solved" };
  return { text: `${counted(puzzle.givens.length - filled, "cell")} to go` };
}
