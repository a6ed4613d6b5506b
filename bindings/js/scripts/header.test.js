import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseHeader } from "./header.js";

const text = readFileSync(new URL("../../../include/gridlet.h", import.meta.url), "utf8");
const { constants, structs } = parseHeader(text);

test("a C compiler lays out every struct in the same way", () => {
  const claims = [...structs].flatMap(([name, { size, fields }]) => [
    `sizeof(${name}) == ${size}`,
    ...fields.map((field) => `offsetof(${name}, ${field.name}) == ${field.offset}`),
  ]);
  const input = text + claims.map((claim) => `_Static_assert(${claim}, "");`).join("\n");
  execFileSync("clang-19", ["--target=wasm32", "-ffreestanding", "-fsyntax-only", "-xc", "-"], {
    input,
  });
  assert.equal(structs.size, text.match(/^typedef struct/gm).length);
});

test("the package has the library's version", () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  assert.equal(`"${version}"`, constants.get("VERSION"));
});
