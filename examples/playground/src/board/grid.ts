import { button } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { announce } from "../ui/messages.ts";
import { allCells, neighbour, range } from "./shapes.ts";

interface Handlers {
  /** A click, a tap, Enter or Space. */
  press?(cell: number): void;
  /** The pointer has been dragged onto a cell. The first of a drag is the one that it began in. */
  drag?(cell: number, isFirst: boolean): void;
  /** Returns true if it has used the key. */
  key?(event: KeyboardEvent, cell: number): boolean;
  move?(): void;
}

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The least width in pixels that a finger can be expected to hit. */
const LEAST_TARGET = 24;

/** A picture of a board, under transparent cells for the pointer, the keyboard and screen readers. */
export class Grid {
  readonly #grid = html("div", { role: "grid" });
  readonly #picture = html("div");
  readonly #board = html("div", { class: "board" }, this.#picture, this.#grid);
  readonly #zoom = button("Zoom", () => this.#setZoom(!this.#isZoomed), { icon: "zoom" });
  readonly element = html(
    "div",
    { class: "stage" },
    html("div", { class: "viewport" }, this.#board),
    this.#zoom,
  );
  readonly #handlers: Handlers;
  #cells: HTMLElement[] = [];
  #size = 0;
  #cursor = 0;
  #isZoomed = false;
  #needsZoom = false;
  /** The cells that the pointer has crossed since it went down. */
  #stroke: number[] = [];

  constructor(label: string, handlers: Handlers) {
    this.#handlers = handlers;
    this.#grid.ariaLabel = label;
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#grid.addEventListener("pointerdown", (event) => {
      this.#stroke = [this.#cellAt(event)];
    });
    this.#grid.addEventListener("pointerenter", () => {
      this.#stroke = [];
    });
    this.#grid.addEventListener("pointermove", (event) => this.#onDrag(event));
    this.#grid.classList.toggle("draggable", handlers.drag !== undefined);
    this.#grid.classList.toggle("pressable", handlers.press !== undefined);
  }

  /** The cell that the keyboard and the keypad act on. */
  get cursor(): number {
    return this.#cursor;
  }

  /** Shows a picture, and gives screen readers the words for each cell. */
  draw(picture: SVGElement, describe: (cell: number) => string): void {
    const size = this.#size;
    this.#picture.replaceChildren(picture);
    this.#cells.forEach((element, cell) => {
      element.ariaLabel = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}: ${describe(cell)}`;
      element.ariaSelected = String(cell === this.#cursor);
      element.tabIndex = cell === this.#cursor ? 0 : -1;
    });
  }

  focus(): void {
    this.#cells[this.#cursor]?.focus();
  }

  /** Moves on to the next cell in reading order. */
  advance(): void {
    this.#cells[this.#cursor + 1]?.focus();
  }

  /** Scrolls a zoomed board to a cell. */
  reveal(cell: number): void {
    const [element, viewport] = [this.#cells[cell], this.#board.parentElement];
    if (!element || !viewport) return;
    viewport.scrollTo(
      element.offsetLeft - viewport.clientWidth / 2,
      element.offsetTop - viewport.clientHeight / 2,
    );
  }

  /** Reads out the cursor's cell. */
  announce(): void {
    announce(this.#cells[this.#cursor]?.ariaLabel ?? "");
  }

  /** A board that is to be touched starts zoomed, if its cells would be too small for that. */
  resize(size: number, isTouched = true): void {
    const needsZoom = isTouched && size > 9 && innerWidth / (size + 1) < LEAST_TARGET;
    if (size !== this.#size || needsZoom !== this.#needsZoom) this.#setZoom(needsZoom);
    this.#needsZoom = needsZoom;
    if (size === this.#size) return;

    const hadFocus = this.#grid.contains(document.activeElement);
    this.#size = size;
    this.#cursor = 0;
    this.#cells = allCells(size).map((cell) => this.#newCell(cell));
    const rows = range(0, size - 1).map((row) => this.#cells.slice(row * size, (row + 1) * size));
    this.#grid.replaceChildren(...rows.map((cells) => html("div", { role: "row" }, ...cells)));
    this.element.style.setProperty("--size", String(size));
    this.#zoom.hidden = size < 9;
    this.reveal(this.#cursor);
    if (hadFocus) this.focus();
  }

  #newCell(cell: number): HTMLElement {
    const element = html("div", { role: "gridcell", tabindex: -1 });
    element.addEventListener("focus", () => this.#moveTo(cell));
    element.addEventListener("click", ({ detail }) => {
      this.#moveTo(cell);
      // The end of a drag is no press. A screen reader's click has no detail.
      if (this.#stroke.length < 2 || detail === 0) this.#handlers.press?.(cell);
    });
    return element;
  }

  #moveTo(cell: number): void {
    if (cell === this.#cursor) return;
    this.#cells[this.#cursor]?.setAttribute("tabindex", "-1");
    this.#cells[this.#cursor]?.setAttribute("aria-selected", "false");
    this.#cursor = cell;
    this.#cells[cell]?.setAttribute("tabindex", "0");
    this.#cells[cell]?.setAttribute("aria-selected", "true");
    this.#handlers.move?.();
  }

  #setZoom(isZoomed: boolean): void {
    this.#isZoomed = isZoomed;
    this.#zoom.ariaPressed = String(isZoomed);
    this.element.classList.toggle("zoomed", isZoomed);
    this.reveal(this.#cursor);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, column] = [ARROWS[event.key], this.#cursor % this.#size];
    if (arrow) this.#cells[neighbour(this.#size, this.#cursor, ...arrow)]?.focus();
    else if (event.key === "Home") this.#cells[this.#cursor - column]?.focus();
    else if (event.key === "End") this.#cells[this.#cursor - column + this.#size - 1]?.focus();
    else if (this.#handlers.press && ["Enter", " "].includes(event.key))
      this.#handlers.press(this.#cursor);
    else if (!this.#handlers.key?.(event, this.#cursor)) return;
    event.preventDefault();
  }

  #onDrag(event: PointerEvent): void {
    // A finger on a zoomed board scrolls it.
    if (event.buttons !== 1 || (this.#isZoomed && event.pointerType === "touch")) return;
    const [first = -1, cell] = [this.#stroke[0], this.#cellAt(event)];
    if (!this.#handlers.drag || first < 0 || cell < 0 || this.#stroke.includes(cell)) return;
    if (this.#stroke.length === 1) this.#handlers.drag(first, true);
    this.#stroke.push(cell);
    this.#handlers.drag(cell, false);
  }

  #cellAt({ clientX, clientY }: PointerEvent): number {
    return this.#cells.indexOf(document.elementFromPoint(clientX, clientY) as HTMLElement);
  }
}
