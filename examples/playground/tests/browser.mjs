// Serves the built playground on loopback, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 860 } };

const server = await preview({
  root: fileURLToPath(new URL("..", import.meta.url)),
  preview: { port: 0 },
});
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
export const site = server.resolvedUrls.local[0];
after(() => Promise.all([browser.close(), server.close()]));

const pages = new Map();
let faults = [];

/** Tests take turns on one page for each device, since opening one costs more than most tests. */
async function pageFor(device) {
  if (!pages.has(device)) {
    const context = await browser.newContext({
      ...device,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(120_000);
    context.on(
      "request",
      (request) => request.url().startsWith(site) || faults.push(request.url()),
    );
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    pages.set(device, await context.newPage());
    await pages.get(device).goto(site);
  }
  return pages.get(device);
}

/** A test that loads the site afresh. It fails too on any error in the console or any outside request. */
export function scenario(
  name,
  { at = "", stored = {}, device = DESKTOP, colorScheme = "light" },
  body,
) {
  test(name, async () => {
    const page = await pageFor(device);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(
      ([items, address]) => {
        localStorage.clear();
        Object.assign(localStorage, items);
        history.replaceState(null, "", address);
      },
      [stored, site + at],
    );
    faults = [];
    await page.reload();
    await body(page);
    assert.deepEqual(faults, []);
  });
}

export const link = (game, fields) => `#${game}?${new URLSearchParams({ ...fields, v: 1 })}`;

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export const submit = (page) => page.locator("dialog .primary").click();

export const closed = (page) => page.locator("dialog").waitFor({ state: "detached" });

export async function choose(page, choices) {
  for (const [name, label] of Object.entries(choices))
    await page.getByLabel(name, { exact: true }).selectOption({ label });
}

/** Waits until the page shows a text. */
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const cell = (page, index) => page.locator("[role=gridcell]").nth(index);

/** What a screen reader says of each cell, after its row and column. */
export const spoken = (page) =>
  page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel.split(": ")[1]));

export const cellsThat = async (page, pattern) =>
  (await spoken(page)).flatMap((words, index) => (pattern.test(words) ? index : []));

export const storage = (page) => page.evaluate(() => ({ ...localStorage }));

export async function paste(page, text) {
  await press(page, "Paste");
  await page.locator("textarea").fill(text);
  await submit(page);
}

/** Follows a link on the page that is already open, and waits until it has been read. */
export async function follow(page, hash) {
  await page.goto(site + hash);
  await page.waitForFunction(() => !location.hash.includes("?"));
}
