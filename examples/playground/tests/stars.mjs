import assert from "node:assert/strict";
import {
  cell,
  cellsThat,
  choose,
  closed,
  link,
  paste,
  press,
  scenario,
  see,
  spoken,
  submit,
} from "./browser.mjs";
import { REGIONS, REGIONS_SOLUTION } from "./puzzles.mjs";

const board = { at: link("stars", { board: REGIONS }) };
const letters = async (page) => (await spoken(page)).map((words) => words.at(-1)).join("");

async function drag(page, from, to) {
  await cell(page, from).hover();
  await page.mouse.down();
  const box = await cell(page, to).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 12 });
  await page.mouse.up();
}

scenario("queens and crosses, by pointer and by keyboard", board, async (page) => {
  await cell(page, 2).dblclick();
  await drag(page, 0, 5);
  assert.deepEqual(await cellsThat(page, /cross/), [0, 1, 3, 4, 5]);
  await press(page, "Undo");
  assert.deepEqual(await cellsThat(page, /cross|queen/), [2]);

  await cell(page, 9).focus();
  await page.keyboard.press("q");
  assert.deepEqual(await cellsThat(page, /queen, in conflict/), [2, 9]);
  await page.keyboard.press("Space");
  for (const index of REGIONS_SOLUTION.slice(1)) await cell(page, index).press("q");
  await see(page, "Solved!");
});

scenario("hints alone solve a board, after putting a mistake right", board, async (page) => {
  await cell(page, 0).dblclick();
  await press(page, "Step through");
  await see(page, /Step 1 of \d+/);
  await press(page, "Hint", "Tell me more", "Tell me more", "Tell me more");
  await see(page, "The queen at r1c1 is not part of the solution.");
  await press(page, "Apply");
  for (let hints = 0; (await page.locator(".standing").innerText()) !== "Solved!"; hints++) {
    assert.ok(hints < 36);
    await page.locator("[role=gridcell][tabindex='0']").press("?");
    await see(page, "Hint 1 of 4");
    await page.keyboard.type("????");
  }
  assert.deepEqual(await cellsThat(page, /queen/), REGIONS_SOLUTION);
});

scenario("a new Star Battle has the level asked for", board, async (page) => {
  await press(page, "New");
  await choose(page, { Game: "Star Battle, 2 stars", Size: "10×10", Level: "Medium" });
  await submit(page);
  await see(page, "20 stars to go");
  await page.locator(".facts", { hasText: "LevelMedium" }).waitFor();
  await press(page, "Solve");
  await see(page, "Solved!");
});

scenario("a board is pasted, and a bad one gets its cause", board, async (page) => {
  await paste(page, "AABB\nAABB\nCCCC\nCCCC");
  assert.match(await page.locator("dialog [role=alert]").innerText(), /regions/);
  await press(page, "Cancel");
  await paste(page, "🟥🟥🟦🟦\n🟥🟩🟦🟦\n🟩🟩🟨🟦\n🟩🟨🟨🟨");
  await closed(page);
  assert.match(await letters(page), /^(.)\1(.)\2\1(.)\2\2\3\3(.)\2\3\4\4\4$/);
});

scenario(
  "regions are painted, and an unfinished painting survives a reload",
  board,
  async (page) => {
    await press(page, "Paint");
    await choose(page, { Size: "4×4" });
    await submit(page);
    await drag(page, 0, 3);
    await press(page, "Done");
    await see(page, "Paint every square first.");
    await page.reload();
    await see(page, "12 squares to paint");

    await press(page, "B");
    for (const row of [1, 2, 3]) await drag(page, 4 * row, 4 * row + 3);
    await press(page, "Done");
    assert.match(await page.locator(".card [role=alert]").innerText(), /regions/);
    await cell(page, 8).press("c");
    await cell(page, 14).press("d");
    await press(page, "Done");
    await see(page, "exactly one solution");
    assert.equal(await letters(page), "AAAABBBBCBBBBBDB");
  },
);
