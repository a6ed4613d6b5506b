// Compiles the WebAssembly module. It is packed inside the JavaScript, where it needs no fetch, no
// top-level await and no help from a bundler. unpack/lib.rs is the other end.
import { LENGTH, PACKED, UNPACKER } from "./generated/modules.js";

const PAGE_BYTES = 65536;

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack(start: number, length: number, packedLength: number): void;
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function unpacked(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(UNPACKER)));
  const { memory, unpack } = exports as unknown as Unpacker;
  const start = memory.grow(Math.ceil((LENGTH + packed.length) / PAGE_BYTES)) * PAGE_BYTES;
  new Uint8Array(memory.buffer).set(packed, start + LENGTH);
  unpack(start, LENGTH, packed.length);
  return new Uint8Array(memory.buffer, start, LENGTH);
}

export const compiled = new WebAssembly.Module(unpacked(bytesOf(PACKED)));
