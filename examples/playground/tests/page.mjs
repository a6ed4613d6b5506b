// What holds on every screen: accessibility, phones, themes and paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import {
  button,
  cell,
  cellsThat,
  choose,
  closed,
  follow,
  link,
  PHONE,
  press,
  scenario,
  see,
  spoken,
  submit,
} from "./browser.mjs";
import { CLASSIC, REGIONS } from "./puzzles.mjs";

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

async function audit(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.equal(await overflow(page), 0);
}

for (const [name, setting] of [
  ["light desktop", {}],
  ["dark phone", { device: PHONE, colorScheme: "dark" }],
]) {
  scenario(
    `axe finds nothing, and nothing overflows: ${name}`,
    { ...setting, at: link("sudoku", { puzzle: "box=2x2 givens=.1....2..3....3." }) },
    async (page) => {
      await page.evaluate(axe.source);
      await press(page, "1", "Notes", "Step through");
      await see(page, /Step 1 of/);
      await page.locator("summary").click();
      await audit(page);
      for (const dialog of ["New", "Paste", "Share"]) {
        await press(page, dialog);
        await audit(page);
        await page.keyboard.press("Escape");
        await closed(page);
      }
      await follow(page, link("stars", { board: REGIONS }));
      await press(page, "Solve");
      await audit(page);
      await press(page, "Repaint");
      await audit(page);
      await follow(page, link("queens", { n: 4 }));
      await follow(page, link("queens", { n: 0 }));
      for (const mode of ["Place", "Browse", "Watch", "Count"]) {
        await page.getByRole("radio", { name: mode }).check();
        await audit(page);
      }
    },
  );
}

for (const [size, box, digit] of [
  [9, "3x3", "9"],
  [16, "4x4", "G"],
  [25, "5x5", "P"],
]) {
  const at = link("sudoku", { puzzle: `box=${box} givens=${".".repeat(size * size)}` });
  scenario(`${size}×${size} is played by touch at 360 px`, { device: PHONE, at }, async (page) => {
    const last = cell(page, size * size - 1);
    await last.tap();
    await button(page, digit).tap();
    assert.equal((await spoken(page)).at(-1), `${digit}, box ${size}`);
    for (const target of [last, button(page, digit)])
      assert.ok((await target.boundingBox()).width >= 24);
    assert.equal(await overflow(page), 0);
  });
}

scenario(
  "a finger drags crosses",
  { device: PHONE, at: link("stars", { board: REGIONS }) },
  async (page) => {
    const input = await page.context().newCDPSession(page);
    for (const index of [0, 6, 12]) {
      const { x, y } = await cell(page, index).boundingBox();
      await input.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [{ x: x + 20, y: y + 20 }],
      });
    }
    // A finger that lifts while it is moving starts a fling, and the next tap only stops that.
    await page.waitForTimeout(300);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.deepEqual(await cellsThat(page, /cross/), [0, 6, 12]);
    await cell(page, 12).tap();
    await see(page, "5 queens to go");
    assert.deepEqual(await cellsThat(page, /cross/), [0, 6]);
  },
);

scenario(
  "the theme follows the system until it is chosen",
  { colorScheme: "dark", at: link("sudoku", { puzzle: CLASSIC }) },
  async (page) => {
    const isDark = () =>
      page.evaluate(
        () => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128,
      );
    assert.equal(await isDark(), true);
    await press(page, "Dark theme");
    await page.reload();
    assert.equal(await isDark(), false);
  },
);

for (const game of ["sudoku", "stars"]) {
  scenario(
    `${game}: a sheet has its answers on later pages`,
    { at: `#${game}`, colorScheme: "dark" },
    async (page) => {
      await page.evaluate(() => {
        window.print = () => document.body.classList.add("printed");
      });
      await press(page, "Print");
      await choose(page, { Level: "Easy", Puzzles: "8" });
      await submit(page);
      await page.locator("body.printed").waitFor();
      const drawings = await page
        .locator("#sheet svg")
        .evaluateAll((all) => all.map((each) => each.innerHTML));
      assert.equal(new Set(drawings).size, 16);
      for (const format of ["A4", "Letter"]) {
        const text = execFileSync("pdftotext", ["-", "-"], {
          input: await page.pdf({ format }),
          encoding: "utf8",
        });
        const pages = text.split("\f").slice(0, -1);
        assert.deepEqual(
          pages.map((each) => each.split("\n")[0]),
          ["Puzzles", "Puzzles", "Answers", "Answers"],
        );
      }
    },
  );
}
