// Moves C structs in and out of memory, by the layouts that the build takes from the header.
import { alloc, bytesAt, type Pointer, u32At, u64At, view } from "./memory.js";

const SCALARS = {
  u8: { size: 1, read: (at: Pointer) => view.getUint8(at) },
  u16: { size: 2, read: (at: Pointer) => view.getUint16(at, true) },
  u32: { size: 4, read: u32At },
  u64: { size: 8, read: u64At },
};

type Type = keyof typeof SCALARS | Struct<Record<string, unknown>>;
type Field = readonly [offset: number, type: Type, length?: number];

/** The layout of a struct whose fields are those of `T`. */
export interface Struct<T> {
  size: number;
  fields: { [Name in keyof T]: Field };
}

export function readStruct<T>({ fields }: Struct<T>, at: Pointer): T {
  const value: Record<string, unknown> = {};
  for (const name in fields) {
    const [offset, type, length] = fields[name];
    value[name] = length ? readArray(type, at + offset, length) : readOne(type, at + offset);
  }
  return value as T;
}

export function readStructs<T>(struct: Struct<T>, at: Pointer, length: number): T[] {
  return readArray(struct, at, length) as T[];
}

function readOne(type: Type, at: Pointer): unknown {
  return typeof type === "string" ? SCALARS[type].read(at) : readStruct(type, at);
}

function readArray(type: Type, at: Pointer, length: number): unknown[] {
  const { size } = typeof type === "string" ? SCALARS[type] : type;
  return Array.from({ length }, (_, index) => readOne(type, at + index * size));
}

/** Pushes a struct of options, whose fields all have 32 or 64 bits. Those not given are zero. */
export function putStruct<T>({ size, fields }: Struct<T>, values: Partial<T>): Pointer {
  const at = alloc(size);
  bytesAt(at, size).fill(0);
  for (const name in values) {
    const [offset, type] = fields[name];
    if (type === "u64") view.setBigUint64(at + offset, values[name] as bigint, true);
    else view.setUint32(at + offset, values[name] as number, true);
  }
  return at;
}
