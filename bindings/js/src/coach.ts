// What the coaches of Sudoku and Star Battle have in common.
import { string } from "./arguments.js";
import type { Level, Stages } from "./types.js";
import { type Job, Pause, type Stream } from "./wasm/job.js";
import { alloc, NULL, type Pointer, putText, scoped, textAt, u32At } from "./wasm/memory.js";
import { checked, constants } from "./wasm/module.js";

/** Both coaches number the levels alike. */
export const LEVELS = constants("SUDOKU_LEVEL_");

export const levelOf = (number: number) => LEVELS.nameOf(number) as Level;

export function putPhrases(phrases: unknown): Pointer {
  return phrases == null ? NULL : putText(string("phrases", phrases).replace(/^\uFEFF/, ""))[0];
}

/** A hint's words, from a C function that writes one stage and gives its length. */
export function stagesOf(
  write: (stage: number, text: Pointer, room: number, total: Pointer) => number,
): Stages {
  const words = (stage: number) => {
    const total = alloc(4);
    checked(write(stage, NULL, 0, total));
    const room = u32At(total) + 1;
    const text = alloc(room);
    checked(write(stage, text, room, total));
    return textAt(text);
  };
  return scoped(() => [words(1), words(2), words(3), words(4)]);
}

/** The first step of an explanation, or `null` if it has none. */
export function* firstOf<Hint>(steps: Stream<Hint>): Job<Hint | null> {
  for (const step of steps) {
    if (!(step instanceof Pause)) return step;
    yield step;
  }
  return null;
}
