// A long call in the module's memory. native/task.rs is the other end.
//
// Nothing tells the package in time that an iterator has been dropped. So when idle tasks take too
// much room, those that have waited longest are closed. Searches are deterministic, and one that is
// wanted after all starts again and skips the results that it has given.
import { type Address, type CallName, call, FINISHED, PAUSED, replyOf, wasm } from "./module.js";
import type { Progress } from "./types.js";

const MIB = 2 ** 20;
/** The workspace of a 25 × 25 solver. That of a 9 × 9 one is 2 MiB. */
const LARGEST_TASK = 16 * MIB;
const MOST_ROOM = 1024 * MIB;
/** It grows whenever a closed task is wanted, so that iterators which take turns soon all fit. */
let room = 4 * LARGEST_TASK;

/** The open tasks whose iterators are waiting to be asked, from the one that has waited longest. */
const idle = new Set<Task<unknown>>();

/** Whether running tasks hold so much of the module's 4 GiB that no more should start. */
export const isFull = () => wasm.bytes_in_use() > 2 * MOST_ROOM;

export class Task<T> {
  readonly #name: CallName;
  readonly #values: unknown[];
  readonly #convert: (reply: never) => T;
  /** The instance in which it is open. */
  #owner: typeof wasm | null = null;
  #address: Address = 0;
  #given = 0;
  #toSkip = 0;

  /** `convert` turns each reply into a result. */
  constructor(name: CallName, values: unknown[], convert = (reply: never): T => reply) {
    [this.#name, this.#values, this.#convert] = [name, values, convert];
  }

  open(): void {
    this.#address = call(this.#name, ...this.#values);
    [this.#owner, this.#toSkip] = [wasm, this.#given];
  }

  /** Does a slice of work. */
  step(): T | typeof PAUSED | typeof FINISHED {
    idle.delete(this);
    if (this.#owner !== wasm) {
      if (this.#given > 0) room = Math.min(room + LARGEST_TASK, MOST_ROOM);
      this.open();
    }
    const reply = replyOf(() => wasm.task_step(this.#address));
    if (reply === PAUSED || reply === FINISHED) return reply as typeof PAUSED | typeof FINISHED;
    if (this.#toSkip > 0) {
      this.#toSkip--;
      return PAUSED;
    }
    this.#given++;
    return this.#convert(reply as never);
  }

  /** How far it had come at the pause that it has just made. */
  progress(): Progress {
    const [fraction, found] = replyOf(() => wasm.task_progress(this.#address)) as [number, number];
    return { fraction, found };
  }

  /** Says that it may never be stepped again. */
  rest(): void {
    while (idle.size > 0 && wasm.bytes_in_use() > room) idle.values().next().value?.close();
    idle.add(this);
  }

  close(): void {
    idle.delete(this);
    if (this.#owner === wasm) wasm.task_close(this.#address);
    this.#owner = null;
  }
}
