// The one form in which a game leaves the page, whether in a link or into storage.

/** Every later release must go on reading version 1. A change of meaning needs a new number. */
export const VERSION = 1;

export type Fields = Record<string, string>;

export interface Format<Game> {
  /** Names the game in links and in storage. */
  name: string;
  write(game: Game): Fields;
  /** Throws an error that names the cause, if the fields are not a game. */
  read(fields: Fields): Game;
  /** The game without the player's progress, which is what a link holds. */
  unplayed(game: Game): Game;
}

export function checkVersion(version: unknown): void {
  if (version === VERSION) return;
  const isLater = typeof version === "number" && version > VERSION;
  throw new Error(
    isLater ? `it is of version ${version}, from a later release` : "it has no valid version",
  );
}

export function required(fields: Fields, name: string): string {
  const value = fields[name];
  if (typeof value !== "string" || value === "") throw new Error(`its "${name}" is missing`);
  return value;
}

/** Reads a field such as `0-5-12`, which may be absent. */
export function cellList(fields: Fields, name: string, size: number): number[] {
  const list = String(fields[name] ?? "");
  const cells = (list.match(/\d+/g) ?? []).map(Number);
  if (cells.join("-") !== list) throw new Error(`its "${name}" is not numbers joined by hyphens`);
  if (cells.some((cell) => cell >= size * size))
    throw new Error(`its "${name}" goes beyond the ${size}×${size} board`);
  return cells;
}
