import type { Level, Stages } from "gridlet";
import { Task } from "../work/task.ts";
import { button, card, relabel, row } from "./controls.ts";
import { html, setText } from "./dom.ts";
import { Stepper } from "./stepper.ts";
import { capitalised, causeOf, sentence, techniqueName } from "./words.ts";

export const Stage = { where: 0, technique: 1, cells: 2, result: 3 } as const;

/** What the board should show. In a walk through the solve, that is the coach's board and not the player's. */
export interface Advice<Hint> {
  hint: Hint;
  stage: number;
  isWalk: boolean;
}

interface Game<Hint> {
  /** Runs the job that finds the next hint, or with `isWalk` every step. */
  ask(task: Task, isWalk: boolean, onHint: (hint: Hint) => void): Promise<boolean>;
  follow(hint: Hint): void;
  redraw(): void;
}

/** The card that gives a hint in stages, or steps through a whole solve. */
export class Coach<Hint extends { technique: string; level: Level; stages: Stages }> {
  readonly #task = new Task();
  readonly #caption = html("p", { class: "caption" });
  readonly #words = html("p", { class: "words", tabindex: 0 });
  readonly #stepper = new Stepper("step", () => this.#drawAll());
  readonly #next = button("Hint", () => this.#advance(), { icon: "hint", kind: "primary" });
  readonly #walk = button("Step through", () => this.#toggleWalk(), { icon: "steps" });
  readonly element: HTMLElement;
  readonly #game: Game<Hint>;
  #hints: Hint[] = [];
  #stage: number = Stage.where;
  #isWalk = false;
  #remark = "";

  constructor(game: Game<Hint>) {
    this.#game = game;
    const speech = html("div", { role: "status", class: "speech" }, this.#caption, this.#words);
    this.element = card(
      "Coach",
      row(this.#next, this.#walk),
      this.#stepper.element,
      speech,
      this.#task.element,
    );
    this.element.classList.add("coach");
    this.#draw();
  }

  get advice(): Advice<Hint> | undefined {
    const hint = this.#hints[this.#isWalk ? this.#stepper.index : 0];
    return hint && { hint, stage: this.#isWalk ? Stage.result : this.#stage, isWalk: this.#isWalk };
  }

  /** Forgets its hints, which any move makes stale. */
  reset(): void {
    this.#task.stop();
    this.#hints = [];
    this.#stage = Stage.where;
    this.#isWalk = false;
    this.#remark = "";
    this.#draw();
  }

  /** Returns true if it has used the key. */
  onKey(key: string): boolean {
    if (key === "?") this.#advance();
    else if (key === "Escape") this.#dismiss();
    else return false;
    return true;
  }

  /** Asks for a hint, tells more of it, or at last applies it. */
  #advance(): void {
    const advice = this.advice;
    if (!advice || advice.isWalk) void this.#ask(false);
    else if (advice.stage === Stage.result) this.#game.follow(advice.hint);
    else {
      this.#stage++;
      this.#drawAll();
    }
  }

  #dismiss(): void {
    this.reset();
    this.#game.redraw();
  }

  #toggleWalk(): void {
    if (this.advice) this.#dismiss();
    else void this.#ask(true);
  }

  async #ask(isWalk: boolean): Promise<void> {
    this.#dismiss();
    this.#isWalk = isWalk;
    try {
      const isFinished = await this.#game.ask(this.#task, isWalk, (hint) => {
        if (this.#hints.push(hint) === 1) this.#drawAll();
        else this.#stepper.draw(this.#hints.length);
      });
      if (isFinished && this.#hints.length === 0) this.#remark = "There is nothing left to solve.";
    } catch (error) {
      this.#remark = sentence(causeOf(error));
    }
    this.#draw();
  }

  #drawAll(): void {
    this.#draw();
    this.#game.redraw();
    this.#words.scrollIntoView({ block: "nearest" });
  }

  #draw(): void {
    const advice = this.advice;
    if (!advice || advice.isWalk) relabel(this.#next, "Hint", "hint");
    else if (advice.stage === Stage.result) relabel(this.#next, "Apply", "check");
    else relabel(this.#next, "Tell me more", "hint");
    relabel(this.#walk, advice ? "Close" : "Step through", advice ? "close" : "steps");
    this.#stepper.draw(this.#hints.length);
    this.#stepper.element.hidden = !advice?.isWalk;
    setText(this.#caption, advice ? this.#captionOf(advice) : "");
    setText(this.#words, advice?.hint.stages[advice.stage] ?? this.#remark);
  }

  #captionOf({ hint, stage, isWalk }: Advice<Hint>): string {
    const total = this.#task.isBusy ? "" : ` of ${this.#hints.length}`;
    const place = isWalk
      ? `Step ${this.#stepper.index + 1}${total}`
      : `Hint ${stage + 1} of ${hint.stages.length}`;
    return stage === Stage.where
      ? place
      : `${place} · ${techniqueName(hint.technique)} · ${capitalised(hint.level)}`;
  }
}
