// Writes src/generated from the header and the WebAssembly module. build.sh runs it.
//   node scripts/generate.js gridlet.wasm
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { abiSource, parseHeader } from "./header.js";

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
 * no top-level await and no help from a bundler. The commonest bytes get the printable ASCII
 * characters, so that it gzips almost as well as the bytes would. Base 64 takes 40% more.
 */
function binarySource(wasm) {
  const counts = new Array(256).fill(0);
  for (const byte of wasm) counts[byte]++;
  const bytes = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const needsNoEscape = (character) => /[^\p{C}\s"\\]/u.test(character);
  const characters = Array.from({ length: 512 }, (_, code) => String.fromCharCode(code));
  const plain = characters.filter(needsNoEscape);
  const alphabet = counts.map((_, byte) => plain[bytes.indexOf(byte)]);
  return `// Generated from gridlet.wasm by scripts/generate.js. Do not edit.
/** The character that stands for each byte. */
export const ALPHABET: string = "${alphabet.join("")}";
export const BINARY: string = "${Array.from(wasm, (byte) => alphabet[byte]).join("")}";
`;
}

const header = parseHeader(readFileSync(new URL("../../../include/gridlet.h", source), "utf8"));
const used = usedNames();
const unused = [...header.functions.keys()].filter((name) => !used.has(name));
const wasm = prune(readFileSync(process.argv[2]), unused);
mkdirSync(generated, { recursive: true });
writeFileSync(new URL("abi.ts", generated), abiSource(header, used));
writeFileSync(new URL("binary.ts", generated), binarySource(wasm));
