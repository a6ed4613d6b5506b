// Runs a long call as a plain call, a promise, an iterator or an async iterator.
import { FINISHED, PAUSED } from "./module.js";
import { isFull, Task } from "./task.js";
import type { AsyncOptions, Progress } from "./types.js";

/** How long an async call works before it lets other work run. */
const SLICE_MS = 8;

/** Work that ends in a result. Between its slices it yields a way to learn its progress. */
export type Job<T> = Generator<() => Progress, T>;

/** The result of a task that has one. */
export function* resultOf<T>(task: Task<T>): Job<T> {
  const progress = () => task.progress();
  try {
    for (;;) {
      const result = task.step();
      if (result !== PAUSED) return result as T;
      yield progress;
    }
  } finally {
    task.close();
  }
}

export function run<T>(work: Task<T> | Job<T>): T {
  const job = work instanceof Task ? resultOf(work) : work;
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

export async function runAsync<T>(work: Task<T> | Job<T>, options: AsyncOptions): Promise<T> {
  const [job, pacer] = [work instanceof Task ? resultOf(work) : work, new Pacer(options)];
  try {
    while (isFull()) await pacer.giveWay({ fraction: null, found: 0 });
    for (;;) {
      options.signal?.throwIfAborted();
      const step = job.next();
      if (step.done) return step.value;
      if (pacer.isDue()) await pacer.giveWay(step.value());
    }
  } finally {
    job.return(null as T);
  }
}

const dropped = new FinalizationRegistry<Task<unknown>>((task) => task.close());

/** Opens an iterator's task, so that bad arguments throw at the call. */
function opened<Results extends object>(task: Task<unknown>, results: Results): Results {
  task.open();
  task.rest();
  dropped.register(results, task);
  return results;
}

export function iterate<T>(task: Task<T>): Generator<T, void> {
  function* results() {
    try {
      for (let result = task.step(); result !== FINISHED; result = task.step()) {
        if (result === PAUSED) continue;
        task.rest();
        yield result as T;
      }
    } finally {
      task.close();
    }
  }
  return opened(task, results());
}

export function iterateAsync<T>(task: Task<T>, options: AsyncOptions): AsyncGenerator<T, void> {
  async function* results() {
    const pacer = new Pacer(options);
    try {
      while (isFull()) await pacer.giveWay({ fraction: null, found: 0 });
      for (let found = 0; ; ) {
        if (pacer.isDue()) await pacer.giveWay({ fraction: null, found });
        options.signal?.throwIfAborted();
        const result = task.step();
        if (result === FINISHED) return;
        if (result === PAUSED) continue;
        found++;
        task.rest();
        yield result as T;
      }
    } finally {
      task.close();
    }
  }
  return opened(task, results());
}

/** Decides when an async call gives way. */
class Pacer {
  #deadline = performance.now() + SLICE_MS;

  constructor(readonly options: AsyncOptions) {}

  isDue(): boolean {
    return performance.now() >= this.#deadline;
  }

  /** Waits for the event loop's next turn. Unlike a timer, a message is never throttled. */
  async giveWay(progress: Progress): Promise<void> {
    this.options.signal?.throwIfAborted();
    this.options.onProgress?.(progress);
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    this.#deadline = performance.now() + SLICE_MS;
  }
}
