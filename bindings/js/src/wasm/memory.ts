// The module's memory, used as a stack. The core never allocates, so all above its data is ours.
//
// A plain call pushes what it needs and pops it before it returns. A paused search cannot do that,
// so it has a `Frame`, which lies at the bottom of the stack while it is the latest to have run, and
// is otherwise a copy in an ordinary array. Nothing is ever freed: the garbage collector takes the
// copy along with an abandoned search.
import { GridletError } from "../error.js";
import { wasm } from "./module.js";

/** An offset in the module's memory. */
export type Pointer = number;

export const NULL: Pointer = 0;
const PAGE_BYTES = 65536;
/** That of a vector, which is more than any C type needs. */
const ALIGNMENT = 16;
const BOTTOM = alignUp(wasm.__heap_base.value);

let top = BOTTOM;
let resident: Frame | null = null;
/** The calls under way. Only a getter on an argument can run a caller's code during one. */
let depth = 0;
/** Growing the memory replaces its buffer, so no view may be kept across an `alloc` or a pause. */
let buffer = wasm.memory.buffer;
let heap = new Uint8Array(buffer);
export let view = new DataView(buffer);

function alignUp(bytes: number): number {
  return Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
}

/** Pushes uninitialised bytes. */
export function alloc(length: number): Pointer {
  const start = top;
  const end = start + alignUp(length);
  if (end > heap.length) {
    wasm.memory.grow(Math.ceil((end - heap.length) / PAGE_BYTES));
    buffer = wasm.memory.buffer;
    heap = new Uint8Array(buffer);
    view = new DataView(buffer);
  }
  top = end;
  return start;
}

/** Runs `work`, then pops whatever it pushed. */
export function scoped<T>(work: () => T): T {
  const before = top;
  depth++;
  try {
    return work();
  } finally {
    depth--;
    top = before;
  }
}

/** The same for a part of a job, which may pause. */
export function* scopedJob<Y, T>(job: Generator<Y, T>): Generator<Y, T> {
  const before = top;
  const result = yield* job;
  top = before;
  return result;
}

/** The stack of a search that outlives a call. It always returns to the same addresses. */
export class Frame {
  #saved = new Uint8Array();

  /** Runs a search to its next `yield`, on the stack as it last left it. */
  resume<Y, T>(search: Generator<Y, T>): IteratorResult<Y, T> {
    if (depth > 0)
      throw new GridletError("an argument's getter may not run an iterator or async call");
    if (resident !== this) this.#moveIn();
    depth++;
    try {
      return search.next();
    } finally {
      depth--;
    }
  }

  #moveIn(): void {
    if (resident) resident.#saved = heap.slice(BOTTOM, top);
    top = BOTTOM;
    putBytes(this.#saved);
    this.#saved = new Uint8Array();
    resident = this;
  }

  /** Spares the next frame the work of saving this one, which must not be entered again. */
  close(): void {
    if (resident === this && depth === 0) [resident, top] = [null, BOTTOM];
  }
}

export const bytesAt = (at: Pointer, length: number) => heap.subarray(at, at + length);
export const u16sAt = (at: Pointer, length: number) => new Uint16Array(buffer, at, length);
export const u32sAt = (at: Pointer, length: number) => new Uint32Array(buffer, at, length);
export const i32sAt = (at: Pointer, length: number) => new Int32Array(buffer, at, length);
export const u64sAt = (at: Pointer, length: number) => new BigUint64Array(buffer, at, length);
export const u32At = (at: Pointer) => view.getUint32(at, true);
export const u64At = (at: Pointer) => view.getBigUint64(at, true);

/** Bytes as a plain array. A loop is several times faster than `Array.from`. */
export function arrayOf(bytes: Uint8Array, start: number, length: number): number[] {
  const array = new Array<number>(length);
  for (let index = 0; index < length; index++) array[index] = bytes[start + index] as number;
  return array;
}

export const arrayAt = (at: Pointer, length: number) => arrayOf(heap, at, length);

export function putBytes(bytes: ArrayLike<number>): Pointer {
  const at = alloc(bytes.length);
  heap.set(bytes, at);
  return at;
}

export function putWords(words: Uint32Array | BigUint64Array): Pointer {
  return putBytes(new Uint8Array(words.buffer));
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Pushes UTF-8 and a NUL. The length leaves out the NUL. */
export function putText(text: string): [at: Pointer, length: number] {
  const bytes = encoder.encode(`${text}\0`);
  return [putBytes(bytes), bytes.length - 1];
}

/** The UTF-8 up to the next NUL. */
export function textAt(at: Pointer): string {
  return decoder.decode(heap.subarray(at, heap.indexOf(0, at)));
}

/** The numbers of the bits that are set in a 32-bit mask, in rising order. */
export function bitsOf(mask: number): number[] {
  const bits = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(31 - Math.clz32(rest & -rest));
  return bits;
}
