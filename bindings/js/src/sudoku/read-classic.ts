// The core's reader, which knows the many layouts of a 9 × 9 puzzle.
import { C, gridlet_sudoku_problem, gridlet_sudoku_reader } from "../generated/abi.js";
import type { Reading } from "../types.js";
import { alloc, arrayAt, putText, scoped, u32At } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { readStruct } from "../wasm/struct.js";
import { CLASSIC_CELLS } from "./describe.js";
import type { Grid } from "./types.js";

const CAUSES = constants("SUDOKU_CAUSE_");

function wordsFor({ cause, detail, column }: gridlet_sudoku_problem): string {
  const character = detail < 128 ? JSON.stringify(String.fromCharCode(detail)) : "the character";
  const words = {
    "not-a-cell": `${character} in column ${column} is not a cell`,
    "row-length": `a row needs 9 cells, and this has ${detail}`,
    "record-length": `a puzzle needs 81 cells, and this has ${detail}`,
    "row-count": `a grid needs 9 rows, and this has ${detail}`,
    "mixed-blanks": "more than one mark for a blank in one puzzle",
    "pencil-marks": "pencil marks, not a puzzle",
    "not-its-solution": "162 cells, but the second 81 do not solve the first",
    "uneven-groups": "cells in uneven groups: each cell must be one character",
    ambiguous: "empty rows, columns or dashes may or may not be cells; write blanks as '.'",
    binary: "binary data, not text",
    "line-too-long": "the line is too long",
    "no-puzzle": "no puzzle found",
    "missing-puzzle": "a solution, but no puzzle beside it",
    "record-count": `${detail} is neither a row nor the number of puzzles`,
  };
  return words[CAUSES.nameOf(cause)];
}

/** Reads a part of a text that starts after `linesBefore`. It need not hold any puzzle. */
export function readClassic(part: string, linesBefore: number): Reading<Grid> {
  return scoped(() => {
    const reading: Reading<Grid> = { puzzles: [], problems: [] };
    const [start, length] = putText(part);
    const reader = [alloc(gridlet_sudoku_reader.size), alloc(length + 1), length + 1] as const;
    const [used, cells, found] = [
      alloc(4),
      alloc(CLASSIC_CELLS),
      alloc(gridlet_sudoku_problem.size),
    ];
    checked(wasm.gridlet_sudoku_reader_init(reader[0]));
    for (let done = 0; ; done += u32At(used)) {
      const rest = [start + done, length - done] as const;
      const status = checked(
        wasm.gridlet_sudoku_reader_read(...reader, ...rest, 1, used, cells, found),
      );
      if (status === C.FINISHED) return reading;
      if (status === C.OK) reading.puzzles.push(arrayAt(cells, CLASSIC_CELLS));
      if (status !== C.MALFORMED) continue;
      const problem = readStruct(gridlet_sudoku_problem, found);
      if (problem.cause === C.SUDOKU_CAUSE_NO_PUZZLE) continue;
      reading.problems.push({ line: linesBefore + problem.line, message: wordsFor(problem) });
    }
  });
}
