import { button, enable, group } from "./controls.ts";
import { html } from "./dom.ts";

/** Moves through a list that may still be growing. */
export class Stepper {
  readonly element: HTMLElement;
  readonly #slider: HTMLInputElement;
  readonly #backward: HTMLElement[];
  readonly #forward: HTMLElement[];

  constructor(noun: string, onMove: () => void) {
    this.#slider = html("input", {
      type: "range",
      min: 1,
      max: 1,
      value: 1,
      "aria-label": `Number of the ${noun}`,
    });
    this.#slider.addEventListener("input", onMove);
    const mover = (
      label: string,
      icon: "first" | "back" | "forward" | "last",
      to: () => number,
    ): HTMLElement => {
      const move = (): void => {
        this.index = to();
        onMove();
      };
      return button(`${label} ${noun}`, move, { icon, kind: "bare" });
    };
    this.#backward = [
      mover("First", "first", () => 0),
      mover("Previous", "back", () => this.index - 1),
    ];
    this.#forward = [
      mover("Next", "forward", () => this.index + 1),
      mover("Last", "last", () => Number(this.#slider.max) - 1),
    ];
    this.element = group(
      `Choose a ${noun}`,
      "stepper",
      ...this.#backward,
      this.#slider,
      ...this.#forward,
    );
  }

  get index(): number {
    return this.#slider.valueAsNumber - 1;
  }

  set index(index: number) {
    this.#slider.valueAsNumber = index + 1;
  }

  draw(length: number): void {
    this.#slider.max = String(Math.max(1, length));
    for (const each of this.#backward) enable(each, this.index > 0);
    for (const each of this.#forward) enable(each, this.index < length - 1);
  }
}
