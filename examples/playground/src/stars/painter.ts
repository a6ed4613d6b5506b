import { stars } from "gridlet";
import { range } from "../board/shapes.ts";
import type { Session } from "../state/session.ts";
import { aside, button, card, group } from "../ui/controls.ts";
import { html, setText } from "../ui/dom.ts";
import { causeOf, sentence } from "../ui/words.ts";
import { type Game, LETTERS, letterOf, UNPAINTED, withRegion } from "./game.ts";
import { colourOf } from "./picture.ts";

/** The card for painting regions, and its brush. */
export class Painter {
  readonly #palette = group("Regions", "keypad palette");
  readonly #problem = html("p", { class: "problem", role: "alert" });
  readonly element: HTMLElement;
  readonly #session: Session<Game>;
  #brush = 0;

  constructor(session: Session<Game>, onDone: () => void) {
    this.#session = session;
    const done = button("Done", () => this.#finish(onDone), { icon: "check", kind: "primary" });
    const how = aside("Choose a letter, then tap or drag.");
    this.element = card("Painting regions", how, this.#palette, this.#problem, done);
  }

  /** The board after a touch of the brush. */
  painted(cell: number): stars.Board {
    return withRegion(this.#session.game.board, cell, this.#brush);
  }

  /** The board after a key, if it is a region's letter or erases. A letter also loads the brush. */
  typed(key: string, cell: number): stars.Board | undefined {
    const { board } = this.#session.game;
    if (key === "Backspace" || key === "Delete") return withRegion(board, cell, UNPAINTED);
    const region = [...LETTERS.slice(0, board.size)].indexOf(key.toUpperCase());
    if (region < 0) return undefined;
    this.#choose(region);
    return this.painted(cell);
  }

  draw(): void {
    const { board, isPainting } = this.#session.game;
    this.element.hidden = !isPainting;
    setText(this.#problem, "");
    if (this.#palette.childElementCount === board.size) return;
    const keys = range(0, board.size - 1).map((region) => {
      const key = button(letterOf(region), () => this.#choose(region), { kind: "key" });
      key.classList.add(colourOf(region));
      return key;
    });
    this.#palette.replaceChildren(...keys);
    this.#choose(0);
  }

  #choose(chosen: number): void {
    this.#brush = chosen;
    for (const [region, key] of [...this.#palette.children].entries()) {
      key.ariaPressed = String(region === chosen);
    }
  }

  #finish(onDone: () => void): void {
    const { board } = this.#session.game;
    try {
      if (board.regions.includes(UNPAINTED)) throw new Error("paint every square first");
      this.#session.play({ board: stars.board(board), isPainting: false });
      onDone();
    } catch (error) {
      setText(this.#problem, sentence(causeOf(error)));
    }
  }
}
