import type { Findings } from "../work/jobs.ts";
import { Task } from "../work/task.ts";
import { button, card, fact, row, status } from "./controls.ts";
import { type Child, html, setText } from "./dom.ts";
import { capitalised, causeOf, sentence, techniqueName } from "./words.ts";

const VERDICTS = {
  unique: "It is valid, with exactly one solution.",
  multiple: "It has more than one solution.",
  unsolvable: "It has no solution.",
};

const verdictOf = ({ verdict, conflict }: Findings["outcome"]): string =>
  verdict === "invalid" ? `It is not valid: ${conflict.reason}.` : VERDICTS[verdict];

interface Game {
  /** Runs the job that examines the puzzle. */
  ask(task: Task, onFindings: (findings: Findings) => void): Promise<boolean>;
  fillIn(solution: number[]): void;
}

/** The card that validates, solves and rates the puzzle, in the background. */
export class Examiner {
  readonly #task = new Task();
  readonly #verdict = status();
  readonly #facts = html("dl", { class: "facts" });
  readonly #solve = button("Solve", () => this.#fillIn(), { icon: "check" });
  readonly #again = button("Check again", () => this.#ask(), { icon: "redo" });
  readonly element: HTMLElement;
  readonly #game: Game;
  #findings?: Findings;
  #puzzle = "";

  constructor(game: Game, ...buttons: Child[]) {
    this.#game = game;
    const actions = row(this.#solve, this.#again, ...buttons);
    this.element = card("This puzzle", this.#verdict, this.#facts, this.#task.element, actions);
  }

  /** `puzzle` is any text that differs from puzzle to puzzle. The same one is not examined twice. */
  examine(puzzle: string): void {
    if (puzzle !== this.#puzzle) void this.#ask();
    this.#puzzle = puzzle;
  }

  stop(): void {
    if (this.#task.isBusy) this.#puzzle = "";
    this.#task.stop();
  }

  async #ask(): Promise<void> {
    this.#draw(undefined);
    try {
      const isFinished = await this.#game.ask(this.#task, (findings) => this.#draw(findings));
      this.#again.hidden = isFinished || this.#task.isBusy;
    } catch (error) {
      setText(this.#verdict, sentence(causeOf(error)));
    }
  }

  #fillIn(): void {
    const solution = this.#findings?.outcome.solution;
    if (solution) this.#game.fillIn(solution);
  }

  #draw(findings: Findings | undefined): void {
    this.#findings = findings;
    const { outcome, grade, rating } = findings ?? {};
    setText(this.#verdict, outcome ? verdictOf(outcome) : "");
    // "reveal" means that no technique went further.
    const hardest = [grade?.technique, rating?.technique].findLast(
      (name) => name && name !== "reveal",
    );
    const facts = {
      Level: grade && capitalised(grade.level),
      Rating:
        rating?.technique &&
        `${rating.rating.toFixed(1)}${rating.technique === "reveal" ? " or more" : ""}`,
      "Hardest step": hardest && techniqueName(hardest),
    };
    const known = Object.entries(facts).flatMap(([name, value]) =>
      value ? fact(name, value) : [],
    );
    this.#facts.replaceChildren(...known);
    this.#solve.hidden = !outcome?.solution;
    this.#again.hidden = true;
  }
}
