/** How hard a puzzle or a technique is. */
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

/** Whether a puzzle has one solution, several, none, or already breaks a rule. */
export type Verdict = "unique" | "multiple" | "unsolvable" | "invalid";

/** A whole number from 0 to 2⁶⁴ − 1, or its decimal digits. */
export type Seed = number | bigint | string;

/** A hint in words, in the order that a game gives it away. */
export type Stages = [where: string, technique: string, cells: string, result: string];

/** When to stop counting. */
export interface CountOptions {
  /** The count stops here. The default is 1,000,000, and `Infinity` counts all. */
  limit?: number;
}

/** How far a long call has come. */
export interface Progress {
  /** The share of the work that is done, from 0 to 1, or `null` where that cannot be known. */
  fraction: number | null;
  /** The solutions or results so far. */
  found: number;
}

/** What every `…Async` function takes, beside the options of its plain form. */
export interface AsyncOptions {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called each time the call lets other work run, which is about 100 times a second. */
  onProgress?: (progress: Progress) => void;
}

/** A part of a text that should have been a puzzle. It is for people, so it counts from 1. */
export interface Problem {
  line: number;
  /** The character in that line, where it is known. */
  column: number | null;
  /** The cause, in English. */
  message: string;
}

/** A text, or a file's bytes: UTF-8, or UTF-16 with a byte order mark. */
export type TextLike = string | Uint8Array | ArrayBuffer;

/** All that a text holds. */
export interface Reading<T> {
  puzzles: T[];
  /** There is at least one if there is no puzzle. */
  problems: Problem[];
}
