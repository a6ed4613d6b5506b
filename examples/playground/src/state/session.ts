import { notify } from "../ui/messages.ts";
import type { Fields, Format } from "./format.ts";
import { writeLink } from "./link.ts";
import { findSlot, save } from "./storage.ts";

/** A game and its history. Games are values that never change, so undo is a list of them. */
export class Session<Game> {
  readonly #format: Format<Game>;
  readonly #listeners: (() => void)[] = [];
  readonly #past: Game[] = [];
  #future: Game[] = [];
  #game: Game;
  #wasSaved = true;

  /** Resumes the stored game, or else begins with `starter`. */
  constructor(format: Format<Game>, starter: Fields) {
    const { game, problem } = findSlot(format);
    this.#format = format;
    this.#game = game ?? format.read(starter);
    if (problem && !game) {
      notify(
        `Your stored game cannot be opened: ${problem}. It is kept untouched, and this game is stored beside it.`,
      );
    }
  }

  get game(): Game {
    return this.#game;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The same for as long as the puzzle is, whatever the player has done. */
  link(game: Game = this.#game): string {
    return writeLink(this.#format.name, this.#format.write(this.#format.unplayed(game)));
  }

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  play(game: Game): void {
    if (this.#isSame(game, this.#game)) return;
    this.checkpoint();
    this.amend(game);
  }

  /** Makes the game as it stands one that undo comes back to. */
  checkpoint(): void {
    this.#past.push(this.#game);
  }

  /** Changes the game without a checkpoint, so that one undo takes back a whole drag. */
  amend(game: Game): void {
    this.#future = [];
    this.#become(game);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Opens a link's puzzle. If that is the one being played, its progress stays. */
  open(fields: Fields): void {
    const game = this.#format.read(fields);
    if (this.link(game) === this.link()) return;
    const hasProgress = !this.#isSame(this.#game, this.#format.unplayed(this.#game));
    if (hasProgress) notify("This link has replaced a game in progress. Undo brings it back.");
    this.play(game);
  }

  #isSame(one: Game, other: Game): boolean {
    return JSON.stringify(this.#format.write(one)) === JSON.stringify(this.#format.write(other));
  }

  #travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.#game);
    this.#become(game);
  }

  #become(game: Game): void {
    this.#game = game;
    const isSaved = save(this.#format, game);
    if (this.#wasSaved && !isSaved)
      notify("This game will not survive a reload: the browser's storage is full or blocked.");
    this.#wasSaved = isSaved;
    for (const listener of this.#listeners) listener();
  }
}
