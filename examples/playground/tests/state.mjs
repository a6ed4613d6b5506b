import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  cell,
  follow,
  link,
  press,
  scenario,
  see,
  site,
  spoken,
  storage,
  submit,
} from "./browser.mjs";
import { CLASSIC, REGIONS, SMALL } from "./puzzles.mjs";

// What version 1 wrote, and what it means. Every later release must open these: add to them, and change none.
const { games, links } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));

async function assertShows(page, { shows, cells }) {
  await see(page, shows);
  const words = await spoken(page);
  for (const [index, expected] of Object.entries(cells)) assert.equal(words[index], expected);
  assert.equal(await page.locator(".notice").count(), 0);
}

for (const game of games) {
  const stored = { [`gridlet.${game.name}`]: game.stored };
  scenario(
    `a stored game of version 1 opens: ${game.shows}`,
    { at: `#${game.name}`, stored },
    (page) => assertShows(page, game),
  );
}

scenario("the links of version 1 open", {}, async (page) => {
  for (const pinned of links) {
    await follow(page, pinned.link);
    await assertShows(page, pinned);
  }
});

for (const [name, fields] of Object.entries({
  sudoku: { puzzle: SMALL },
  stars: { board: REGIONS },
  queens: { n: 5 },
})) {
  const options = { at: link(name, fields) };
  scenario(
    `${name}: a game survives a reload, and its link gives the puzzle`,
    options,
    async (page) => {
      const fresh = await spoken(page);
      await cell(page, 0).click();
      await page.keyboard.press("2");
      const played = await spoken(page);
      assert.notDeepEqual(played, fresh);
      await page.reload();
      assert.deepEqual(await spoken(page), played);

      await press(page, "Share");
      await submit(page);
      await see(page, "Copied.");
      const hash = (await page.evaluate(() => navigator.clipboard.readText())).replace(site, "");
      await follow(page, hash);
      assert.deepEqual(await spoken(page), played);

      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await follow(page, hash);
      assert.deepEqual(await spoken(page), name === "queens" ? played : fresh);
    },
  );
}

scenario(
  "a bad link names its cause, stays text, and leaves the game alone",
  { at: link("sudoku", { puzzle: CLASSIC }) },
  async (page) => {
    const before = await storage(page);
    const causes = [
      [link("sudoku", { puzzle: CLASSIC }).slice(0, -10), /cut short/],
      [`#sudoku?puzzle=${CLASSIC}&v=2`, /version 2, from a later release/],
      [link("sudoku", {}), /"puzzle" is missing/],
      [link("sudoku", { puzzle: "box=2x2 givens=123" }), /cells/],
      [link("sudoku", { puzzle: `${SMALL} <b>bold</b>=1` }), /key|field/],
      [link("stars", { board: "AAAA/AAAA/BBBB/BBBB" }), /regions/],
      [link("stars", { painting: "AB?", stars: 1 }), /not a square/],
      [link("queens", { n: 99 }), /not from 1 to 32/],
      [link("queens", { n: 4, queens: "16" }), /beyond the 4×4 board/],
      [link("chess", {}), /no game called "chess"/],
    ];
    for (const [hash, cause] of causes) {
      await follow(page, hash);
      assert.match(await page.locator(".notice [role=alert]").innerText(), cause);
      assert.equal(await page.locator(".notice b").count(), 0);
    }
    assert.deepEqual(await storage(page), before);
  },
);

scenario("a game that a link has replaced comes back with undo", {}, async (page) => {
  await press(page, "Fill notes");
  const played = await spoken(page);
  await follow(page, link("sudoku", { puzzle: SMALL }));
  await see(page, "Undo brings it back");
  await press(page, "Undo");
  assert.deepEqual(await spoken(page), played);
});

const unreadable = [
  ['{"version":2,"moves":[]}', "from a later release"],
  ['{"version":1,"puzz', "not valid JSON"],
  ['{"version":1,"puzzle":7}', '"puzzle" is missing'],
];
for (const [text, cause] of unreadable) {
  scenario(
    `what is stored is kept when it is unreadable: ${cause}`,
    { stored: { "gridlet.sudoku": text } },
    async (page) => {
      await see(page, cause);
      await press(page, "Fill notes");
      const played = await spoken(page);
      await page.reload();
      assert.deepEqual(await spoken(page), played);
      assert.equal((await storage(page))["gridlet.sudoku"], text);
    },
  );
}

scenario("a game that another tab has upgraded is not overwritten", {}, async (page) => {
  await press(page, "Fill notes");
  await page.evaluate(() => localStorage.setItem("gridlet.sudoku", '{"version":2}'));
  await press(page, "Undo");
  assert.equal((await storage(page))["gridlet.sudoku"], '{"version":2}');
});

scenario("full storage is reported, and the game goes on", {}, async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(page, "Fill notes");
  await see(page, "will not survive a reload");
  assert.ok((await spoken(page)).some((words) => words.startsWith("notes")));
});
