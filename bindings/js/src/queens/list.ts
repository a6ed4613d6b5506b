// Listing every solution in order.
import { integer, U32_MAX } from "../arguments.js";
import { iterate, iterateAsync } from "../job.js";
import { arrayOf, heap, replyOf, wasm } from "../module.js";
import { Task } from "../task.js";
import type { AsyncOptions } from "../types.js";
import type { Scope, Solution } from "./types.js";

const sizeOf = (n: number) => integer("n", n, 1, 32);

const request = (n: number, { unique }: Scope) => [sizeOf(n), Boolean(unique)];

function* eachOf(batches: Iterable<Uint8Array>, n: number): Generator<Solution, void> {
  for (const batch of batches) {
    for (let start = 0; start < batch.length; start += n) yield arrayOf(batch, start, n);
  }
}

/** Every solution for n from 1 to 32, in lexicographic order. They are found as they are asked for. */
export function solve(n: number, options: Scope = {}): Generator<Solution, void> {
  const copyOf = (batch: Uint8Array) => batch.slice();
  return eachOf(iterate(new Task("queens_solve_in_batches", request(n, options), copyOf)), n);
}

/** `solve`, in slices. */
export function solveAsync(
  n: number,
  options: Scope & AsyncOptions = {},
): AsyncGenerator<Solution, void> {
  return iterateAsync(new Task("queens_solve", request(n, options), arrayOf), options);
}

/** The search behind `solve`, a move at a time, for showing how it goes. */
export class Search {
  readonly #n: number;
  readonly #unique: boolean;
  /** A copy of the module's search, once it has made a step. */
  #state = new Uint8Array();
  #columns: number[] = [];

  constructor(n: number, options: Scope = {}) {
    [this.#n, this.#unique] = [sizeOf(n), Boolean(options.unique)];
  }

  /** Makes up to `budget` moves, each of which tries a queen or lifts one. It stops at a solution. */
  step(budget = 1): "paused" | "solution" | "finished" {
    integer("budget", budget, 1, U32_MAX);
    const [status, columns] = replyOf(() => {
      const search = wasm.search_open(this.#n, this.#unique) >>> 0;
      heap().set(this.#state, search);
      const form = wasm.search_step(search, budget);
      this.#state = heap().slice(search, search + wasm.search_size());
      wasm.search_close(search);
      return form;
    }) as ["paused" | "solution" | "finished", number[]];
    this.#columns = columns;
    return status;
  }

  /** Each row's column as the search stands, or `null` for a row without a queen. */
  get placement(): (number | null)[] {
    return Array.from({ length: this.#n }, (_, row) => this.#columns[row] ?? null);
  }
}
