// Each long call is written once, as a generator that yields a `Pause` between slices of work. The
// four functions here run one as a plain call, a promise, an iterator or an async iterator.
import { C } from "../generated/abi.js";
import type { AsyncOptions, Progress } from "../types.js";
import { Frame, scoped } from "./memory.js";
import { checked } from "./module.js";

/** How long an async call works before it lets other work run. */
const SLICE_MS = 8;

export class Pause implements Progress {
  constructor(
    readonly found = 0,
    readonly fraction: number | null = null,
  ) {}
}

/** Work that ends in a result. */
export type Job<T> = Generator<Pause, T>;

/** Work that gives results as it goes. It pauses once as soon as it has taken its arguments. */
export type Stream<T> = Generator<Pause | T, void>;

/** Repeats a call that has a budget, and gives its first status other than PAUSED. */
export function* settle(step: () => number, found = 0): Job<number> {
  for (;;) {
    const status = checked(step());
    if (status !== C.PAUSED) return status;
    yield new Pause(found);
  }
}

export function run<T>(job: Job<T>): T {
  return scoped(() => {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
    }
  });
}

export async function runAsync<T>(job: Job<T>, options: AsyncOptions): Promise<T> {
  const [frame, pacer] = [new Frame(), new Pacer(options)];
  try {
    for (;;) {
      options.signal?.throwIfAborted();
      const step = frame.resume(job);
      if (step.done) return step.value;
      if (pacer.isDue()) await pacer.rest(step.value);
    }
  } finally {
    frame.close();
  }
}

/** Runs a stream to its first pause, so that bad arguments throw at the call. */
function start(stream: Stream<unknown>): Frame {
  const frame = new Frame();
  frame.resume(stream);
  return frame;
}

export function iterate<T>(stream: Stream<T>): Generator<T, void> {
  const frame = start(stream);
  return (function* () {
    try {
      for (;;) {
        const { done, value } = frame.resume(stream);
        if (done) return;
        if (!(value instanceof Pause)) yield value;
      }
    } finally {
      frame.close();
    }
  })();
}

export function iterateAsync<T>(stream: Stream<T>, options: AsyncOptions): AsyncGenerator<T, void> {
  const frame = start(stream);
  return (async function* () {
    const pacer = new Pacer(options);
    try {
      for (let found = 0; ; ) {
        if (pacer.isDue()) await pacer.rest(new Pause(found));
        options.signal?.throwIfAborted();
        const { done, value } = frame.resume(stream);
        if (done) return;
        if (value instanceof Pause) continue;
        found++;
        yield value;
      }
    } finally {
      frame.close();
    }
  })();
}

/** Decides when an async call gives way. */
class Pacer {
  #deadline = performance.now() + SLICE_MS;

  constructor(readonly options: AsyncOptions) {}

  isDue(): boolean {
    return performance.now() >= this.#deadline;
  }

  /** Waits for the event loop's next turn. Unlike a timer, a message is never throttled. */
  async rest({ found, fraction }: Progress): Promise<void> {
    this.options.onProgress?.({ fraction, found });
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    port1.close();
    this.#deadline = performance.now() + SLICE_MS;
  }
}
