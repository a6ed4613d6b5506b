// Writes the installed README's snippets into the current folder: its scripts as tests, in which
// `value; // => expected` is an assertion, and its pages for Chromium, with and without a bundler.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const readme = readFileSync("node_modules/gridlet/README.md", "utf8");
const blocks = (language) =>
  [...readme.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(
    (match) => match[1],
  );
const named = (name) => blocks("js").find((code) => code.startsWith(`// ${name}\n`));
const scripts = blocks("js").filter((code) => code.startsWith("import"));
assert.equal(scripts.length + 2, blocks("js").length, "a snippet would not be run");

for (const folder of ["snippets", "bundled", "unbundled"]) mkdirSync(folder);
for (const [index, code] of scripts.entries()) {
  const [, imports, body] = code.match(/^(.*?)\n(.*)$/s);
  const checked = body.replace(/^(.*); \/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
  assert.notEqual(checked, body, "a snippet asserts nothing");
  const head = `import { test } from "node:test";\nimport { assert } from "chai";\n${imports}`;
  writeFileSync(
    `tests/readme-${index}.test.js`,
    `${head}\ntest("snippet ${index}", async () => {${checked}});`,
  );
  writeFileSync(`snippets/${index}.ts`, code);
}

const FILE = "node_modules/gridlet/dist/index.js";
const [page] = blocks("html");
writeFileSync("plain.html", page);
writeFileSync("bundled/count.html", page.replace(`./${FILE}`, "gridlet"));
for (const [folder, specifier] of [
  ["bundled", "gridlet"],
  ["unbundled", `../${FILE}`],
]) {
  writeFileSync(`${folder}/index.html`, '<script type="module" src="./page.js"></script>');
  writeFileSync(`${folder}/page.js`, named("page.js"));
  writeFileSync(`${folder}/worker.js`, named("worker.js").replace("gridlet", specifier));
}
