import type { Standing } from "../ui/screen.ts";
import type { Game } from "./game.ts";

/** One of the things to do with a board: place, browse, watch or count. */
export interface Mode {
  name: string;
  element: HTMLElement;
  /** Called when it is chosen, and again whenever the game changes. */
  start(game: Game): void;
  stop(): void;
  view(): View;
  press?(cell: number): void;
}

export interface View {
  game: Game;
  standing: Standing;
  showsAttacks?: boolean;
}
