// Calls the JavaScript package for test_parity.py. A request is a line of JSON: a module, a function and its
// arguments, where `{ file }` stands for that file's bytes.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import * as gridlet from "../../bindings/js/dist/index.js";

const modules = new Map(Object.entries(gridlet));

function answer([module, name, ...given]) {
  try {
    const value = modules.get(module)[name](...given.map((one) => (one?.file ? readFileSync(one.file) : one)));
    return { value: value?.next ? [...value] : value };
  } catch (error) {
    return { error: error.code ?? error.name, message: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
