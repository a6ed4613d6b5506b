// Runs the tests and the README's pages in headless Chromium, from the folder that has the package.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
});
after(() => browser.close());

const local = { host: "127.0.0.1", port: 0 };
const quietly = { configFile: false, logLevel: "error" };

/** Gives `visit` a page at a path on the server, and closes both afterwards. */
async function onPage(server, path, visit) {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", console.error);
  try {
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
    await visit(page);
  } finally {
    await page.close();
    await server.close();
  }
}

/** Serves a folder's files as they are. */
const serve = (outDir) =>
  preview({ ...quietly, appType: "mpa", build: { outDir }, preview: local });

const shows = (text) => async (page) => {
  await page.getByText(text, { exact: true }).waitFor();
};

test("the tests and the README's snippets", async () => {
  const files = readdirSync("tests").filter((name) => name.endsWith(".test.js"));
  await onPage(await serve("."), "tests/browser/index.html", async (page) => {
    const run = async (urls) => (await import("node:test")).runFiles(urls);
    const { count, failures } = await page.evaluate(
      run,
      files.map((name) => `/tests/${name}`),
    );
    assert.deepEqual(failures, []);
    assert(count > files.length);
  });
});

test("a page with no bundler", async () => onPage(await serve("."), "plain.html", shows("92")));

test("a worker with no bundler", async () =>
  onPage(await serve("."), "unbundled/index.html", shows("expert")));

test("a worker through Vite's development server", async () => {
  const server = await createServer({ ...quietly, root: "bundled", server: local });
  await onPage(await server.listen(), "", shows("expert"));
});

test("a page and a worker through Vite's build", async () => {
  const input = ["bundled/index.html", "bundled/count.html"];
  await build({ ...quietly, root: "bundled", build: { rolldownOptions: { input } } });
  await onPage(await serve("bundled/dist"), "index.html", shows("expert"));
  await onPage(await serve("bundled/dist"), "count.html", shows("92"));
});
