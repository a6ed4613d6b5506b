import type { Reading } from "gridlet";
import { field } from "./controls.ts";
import { html } from "./dom.ts";

/** Far more than any puzzle needs, and little enough to read without a worker. */
const MOST_CHARACTERS = 100_000;

export function pasteField(
  label: string,
  example: string,
): { element: HTMLElement; input: HTMLTextAreaElement } {
  const input = html("textarea", {
    rows: 6,
    placeholder: example,
    spellcheck: "false",
    autocapitalize: "off",
  });
  return { element: field(label, input), input };
}

/** The one puzzle in a text. Anything else is an error that names the cause. */
export function onlyPuzzle<Puzzle>(text: string, read: (text: string) => Reading<Puzzle>): Puzzle {
  if (text.trim() === "") throw new Error("paste a puzzle first");
  if (text.length > MOST_CHARACTERS) throw new Error("that text is too long to be one puzzle");
  const { puzzles, problems } = read(text);
  const [puzzle, problem] = [puzzles[0], problems[0]];
  if (problem) throw new Error(`line ${problem.line}: ${problem.message}`);
  if (!puzzle || puzzles.length > 1)
    throw new Error(`that text holds ${puzzles.length} puzzles, so paste just one`);
  return puzzle;
}
