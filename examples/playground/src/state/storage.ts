// Keeps a game in `localStorage`, as its fields and a `version` in JSON.
//
// What cannot be read is never overwritten: it may be a later release's, or repairable. The game goes
// to the first of `gridlet.NAME`, `gridlet.NAME.2`, … that is free or holds a game that this release reads.

import { causeOf } from "../ui/words.ts";
import { checkVersion, type Format, VERSION } from "./format.ts";

export interface Slot<Game> {
  key: string;
  game?: Game;
  /** Why the slot before this one was passed over. */
  problem?: string;
}

export function findSlot<Game>(format: Format<Game>): Slot<Game> {
  let problem: string | undefined;
  for (let number = 1; ; number++) {
    const key = number === 1 ? `gridlet.${format.name}` : `gridlet.${format.name}.${number}`;
    const text = readItem(key);
    if (text === null) return { key, problem };
    try {
      const { version, ...fields } = { ...JSON.parse(text) };
      checkVersion(version);
      return { key, game: format.read(fields), problem };
    } catch (error) {
      problem = error instanceof SyntaxError ? "it is not valid JSON" : causeOf(error);
    }
  }
}

/** Looks for the slot anew each time, since another tab may have written to it. */
export function save<Game>(format: Format<Game>, game: Game): boolean {
  return writeItem(
    findSlot(format).key,
    JSON.stringify({ version: VERSION, ...format.write(game) }),
  );
}

/** Storage throws where the user has blocked it. */
export function readItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns false if storage is blocked or full. */
export function writeItem(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
