// Writes src/generated from the header and the WebAssembly module. `npm run build` runs it.
//   node scripts/build.js gridlet.wasm
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { abiSource, parseHeader } from "./header.js";

/** Added to each byte, so that the commonest ones become printable ASCII. */
const SHIFT = 42;
const source = new URL("../src/", import.meta.url);
const generated = new URL("generated/", source);

/** Every C name that the package's own source mentions. */
function usedNames() {
  const files = readdirSync(source, { recursive: true });
  const ours = files.filter((file) => file.endsWith(".ts") && !file.startsWith("generated"));
  const text = ours.map((file) => readFileSync(new URL(file, source), "utf8")).join("\n");
  return new Set(text.match(/\bgridlet_\w+/g));
}

/** Drops the functions that the package never calls. The others' code stays as it is. */
function prune(wasm, unused) {
  const module = binaryen.readBinary(wasm);
  for (const name of unused) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

/**
 * The module as a string with a character for each byte. Inside the JavaScript it needs no fetch,
 * no top-level await and no help from a bundler. Base 64 would gzip to a third more.
 */
function binarySource(wasm) {
  const text = Buffer.from(wasm.map((byte) => byte + SHIFT)).toString("latin1");
  return `// Generated from gridlet.wasm by scripts/build.js. Do not edit.
export const SHIFT = ${SHIFT};
export const BINARY: string = ${JSON.stringify(text)};
`;
}

const header = parseHeader(readFileSync(new URL("../../../include/gridlet.h", source), "utf8"));
const used = usedNames();
const unused = [...header.functions.keys()].filter((name) => !used.has(name));
const wasm = prune(readFileSync(process.argv[2]), unused);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL("abi.ts", generated), abiSource(header, used));
writeFileSync(new URL("binary.ts", generated), binarySource(wasm));
