import { range } from "../board/shapes.ts";
import { button, group } from "../ui/controls.ts";
import { SYMBOLS, symbol } from "./words.ts";

/** A button for each digit. */
export class Keypad {
  readonly element = group("Digits", "keypad");
  readonly #write: (digit: number) => void;

  constructor(write: (digit: number) => void) {
    this.#write = write;
  }

  draw(size: number, isForNotes: boolean): void {
    this.element.classList.toggle("for-notes", isForNotes);
    if (this.element.childElementCount === size) return;
    const keys = range(1, size).map((digit) =>
      button(symbol(digit), () => this.#write(digit), { kind: "key" }),
    );
    this.element.replaceChildren(...keys);
    this.element.style.setProperty("--columns", String(Math.ceil(size / Math.ceil(size / 9))));
  }
}

/** The digit that a key stands for, with or without Shift. It is 0 for a key that erases. */
export function digitOfKey({ key, code }: KeyboardEvent, size: number): number | undefined {
  const character = /^Digit\d$/.test(code) ? code.slice(-1) : key.toUpperCase();
  if (["0", ".", "BACKSPACE", "DELETE"].includes(character)) return 0;
  const digit = character.length === 1 ? SYMBOLS.indexOf(character) + 1 : 0;
  return digit >= 1 && digit <= size ? digit : undefined;
}
