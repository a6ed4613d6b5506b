// Listing every solution in order.
import { integer, U32_MAX } from "../arguments.js";
import { C, gridlet_queens_search } from "../generated/abi.js";
import type { AsyncOptions } from "../types.js";
import { iterate, iterateAsync, Pause, type Stream } from "../wasm/job.js";
import { alloc, arrayAt, bytesAt, type Pointer, putBytes, scoped } from "../wasm/memory.js";
import { checked, wasm } from "../wasm/module.js";
import { scopeOf } from "./board.js";
import type { Scope, Solution } from "./types.js";

const BUDGET = 100_000;

function putSearch(n: number, scope: Scope): Pointer {
  const search = alloc(gridlet_queens_search.size);
  integer("n", n, 1, C.QUEENS_MAX_SIZE);
  checked(wasm.gridlet_queens_search_init(search, n, scopeOf(scope)));
  return search;
}

function* listing(n: number, scope: Scope): Stream<Solution> {
  const [search, columns] = [putSearch(n, scope), alloc(n)];
  for (let status: number = C.PAUSED; status !== C.FINISHED; ) {
    yield status === C.OK ? arrayAt(columns, n) : new Pause();
    status = checked(wasm.gridlet_queens_search_step(search, BUDGET, columns, n));
  }
}

/** Every solution for n from 1 to 32, in lexicographic order. Each is found when it is asked for. */
export function solve(n: number, options: Scope = {}): Generator<Solution, void> {
  return iterate(listing(n, options));
}

/** `solve`, in slices. */
export function solveAsync(
  n: number,
  options: Scope & AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(listing(n, options), options);
}

/** The search behind `solve`, a move at a time, for showing how it goes. */
export class Search {
  readonly #n: number;
  readonly #state = new Uint8Array(gridlet_queens_search.size);
  #solution: Solution | null = null;

  constructor(n: number, options: Scope = {}) {
    this.#n = n;
    scoped(() => this.#keep(putSearch(n, options)));
  }

  /** Makes up to `budget` moves, each of which tries a queen or lifts one. It stops at a solution. */
  step(budget = 1): "paused" | "solution" | "finished" {
    integer("budget", budget, 1, U32_MAX);
    return scoped(() => {
      const [search, columns, n] = [putBytes(this.#state), alloc(this.#n), this.#n];
      const status = checked(wasm.gridlet_queens_search_step(search, budget, columns, n));
      this.#keep(search);
      this.#solution = status === C.OK ? arrayAt(columns, n) : null;
      return status === C.OK ? "solution" : status === C.PAUSED ? "paused" : "finished";
    });
  }

  /** Each row's column as the search stands, or `null` for a row without a queen. */
  get placement(): (number | null)[] {
    if (this.#solution) return [...this.#solution];
    return scoped(() => {
      const [columns, n] = [alloc(this.#n), this.#n];
      checked(wasm.gridlet_queens_search_placement(putBytes(this.#state), columns, n));
      return arrayAt(columns, n).map((column) => (column === C.QUEENS_NO_QUEEN ? null : column));
    });
  }

  #keep(search: Pointer): void {
    this.#state.set(bytesAt(search, this.#state.length));
  }
}
