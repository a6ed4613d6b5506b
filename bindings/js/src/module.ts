// The WebAssembly module, and how a call's arguments go in and its reply comes out. native/call.rs
// is the other end.
import { compiled } from "./binary.js";
import { type ErrorCode, GridletError } from "./error.js";

/** A place in the module's memory. From 2 GiB it comes as a negative number. */
export type Address = number;

/** An export that takes its arguments from memory. */
export type CallName = "version" | `${"queens" | "stars" | "sudoku"}_${string}`;

interface Exports extends Record<CallName, () => Form> {
  memory: WebAssembly.Memory;
  argument(form: Form, length: number): Address;
  reply_start(): Address;
  reply_len(): number;
  bytes_in_use(): number;
  task_step(task: Address): Form;
  task_progress(task: Address): Form;
  task_close(task: Address): void;
  search_size(): number;
  search_open(n: number, unique: boolean): Address;
  search_step(search: Address, budget: number): Form;
  search_close(search: Address): void;
  place(n: number, row: number): number;
}

/** What the bytes of an argument or a reply are. */
const Form = { json: 0, text: 1, bytes: 2, error: 3, paused: 4, finished: 5 } as const;
type Form = (typeof Form)[keyof typeof Form];

/** The reply of a task that has done a slice of work. */
export const PAUSED = Symbol();
/** The reply of a task that has no more results. */
export const FINISHED = Symbol();

/** An argument that goes in as bytes. A string goes in as text, and anything else as JSON. */
export class Bytes {
  constructor(readonly bytes: ArrayLike<number>) {}
}

const instantiate = () => new WebAssembly.Instance(compiled).exports as unknown as Exports;
export let wasm = instantiate();
let memory = new Uint8Array();

/** The module's memory. A view of it is emptied when it grows, so none may be kept across a call. */
export function heap(): Uint8Array {
  if (memory.length === 0) memory = new Uint8Array(wasm.memory.buffer);
  return memory;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** To get a new array takes longer than to encode a puzzle. */
const shortText = new Uint8Array(4096);

function utf8(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, shortText);
  return read === text.length ? shortText.subarray(0, written) : encoder.encode(text);
}

function put(form: Form, bytes: ArrayLike<number>): void {
  const start = wasm.argument(form, bytes.length) >>> 0;
  heap().set(bytes, start);
}

/**
 * Runs an export, and gives its reply. Bytes are a view that the next call spoils.
 *
 * A call that is cut short, as when the memory or the stack runs out, leaves the instance in no
 * known state, so a new one takes its place.
 */
export function replyOf(run: () => Form): unknown {
  let form: Form;
  try {
    form = run();
  } catch (error) {
    [wasm, memory] = [instantiate(), new Uint8Array()];
    throw error;
  }
  if (form === Form.paused) return PAUSED;
  if (form === Form.finished) return FINISHED;
  const start = wasm.reply_start() >>> 0;
  const bytes = heap().subarray(start, start + wasm.reply_len());
  if (form === Form.bytes) return bytes;
  const text = decoder.decode(bytes);
  if (form === Form.text) return text;
  if (form === Form.json) return JSON.parse(text);
  const [code, message]: [ErrorCode, string] = JSON.parse(text);
  throw new GridletError(message, code);
}

/** Makes a call. Its arguments must be checked copies, so that no caller's code runs meanwhile. */
export function call<T>(name: CallName, ...values: unknown[]): T {
  return replyOf(() => {
    for (const value of values) {
      if (value instanceof Bytes) put(Form.bytes, value.bytes);
      else if (typeof value === "string") put(Form.text, utf8(value));
      else put(Form.json, utf8(JSON.stringify(value)));
    }
    return (wasm[name] as () => Form)();
  }) as T;
}

/** Bytes as a plain array. A loop is several times faster than `Array.from`. */
export function arrayOf(bytes: Uint8Array, start = 0, length = bytes.length): number[] {
  const array = new Array<number>(length);
  for (let index = 0; index < length; index++) array[index] = bytes[start + index] as number;
  return array;
}
