import assert from "node:assert/strict";
import { cell, cellsThat, choose, link, press, scenario, see } from "./browser.mjs";

const four = { at: link("queens", { n: 4 }) };
const queens = (page) => cellsThat(page, /queen/);
const mode = (page, name) => page.getByRole("radio", { name }).check();

scenario("queens are placed, attack, and have their board completed", four, async (page) => {
  await cell(page, 0).click();
  assert.deepEqual(await cellsThat(page, /attacked/), [1, 2, 3, 4, 5, 8, 10, 12, 15]);
  await press(page, "Complete the board");
  await see(page, "No solution keeps these queens");
  await cell(page, 0).press("ArrowRight");
  await page.keyboard.press("Enter");
  await see(page, "2 queens under attack");
  await cell(page, 0).click();
  await press(page, "Complete the board");
  await see(page, "Solved!");
  assert.deepEqual(await queens(page), [1, 7, 8, 14]);
});

scenario("solutions are browsed, and more are fetched at the end", four, async (page) => {
  await mode(page, "Browse");
  await see(page, "Solution 1 of 2");
  await press(page, "Next solution");
  assert.deepEqual(await queens(page), [2, 4, 11, 13]);
  await choose(page, { Queens: "3" });
  await see(page, "This size has no solution");
  await choose(page, { Queens: "11" });
  for (const total of ["at least 1,000", "at least 2,000"]) {
    await see(page, `of ${total}`);
    await page.locator(".task:visible").waitFor({ state: "detached" });
    await press(page, "Last solution");
  }
  await see(page, "Solution 2,000 of 2,680");
  await page.getByRole("checkbox", { name: /Skip rotations/ }).check();
  await see(page, "Solution 1 of 341");
});

scenario("the search places and lifts queens", four, async (page) => {
  await mode(page, "Watch");
  for (const expected of [[0], [0, 7], [0], [], [1]]) {
    await press(page, "Step");
    assert.deepEqual(await queens(page), expected);
  }
  await choose(page, { Speed: "Fast" });
  await press(page, "Play");
  await see(page, "Solution 1");
  assert.deepEqual(await queens(page), [1, 7, 8, 14]);
  await press(page, "Play");
  await see(page, "Solution 2");
  await press(page, "Play");
  await see(page, "The search is over");
});

scenario(
  "a count shows progress, can be stopped, and leaves the page alive",
  four,
  async (page) => {
    await mode(page, "Count");
    await choose(page, { Queens: "22" });
    await press(page, "Count");
    await page.locator("progress[value]:visible").waitFor();
    await press(page, "Dark theme", "Stop");
    await see(page, /Stopped at [\d.]+%/);
    await choose(page, { Queens: "12" });
    await press(page, "Count");
    await see(page, "14,200 solutions on 12×12");
  },
);
