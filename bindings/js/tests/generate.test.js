import { test } from "node:test";
import { assert } from "chai";
import { stars, sudoku } from "gridlet";
import { assertFails, assertPlain, fixture } from "./support.js";

const seeds = JSON.parse(await fixture("seeds.json"));

for (const [name, engine] of Object.entries({ sudoku, stars })) {
  test(`${name}: a seed gives the command's puzzle`, () => {
    assert.isNotEmpty(seeds[name]);
    for (const { options, version, puzzle } of seeds[name]) {
      const made = engine.generate(options);
      assertPlain(made);
      assert.equal(engine.format(made.puzzle).replace(/ stars=\d$/, ""), puzzle);
      assert.equal(made.version, version);
      assert.include(engine.solve(made.puzzle), { verdict: "unique" });
      assert.deepEqual(engine.solve(made.puzzle).solution, made.solution);
      if (options.difficulty) assert.equal(made.grade.level, options.difficulty);
    }
  });

  test(`${name}: a random puzzle says how to make it again`, () => {
    for (const options of [name === "stars" ? { size: 6 } : {}, { size: 6, difficulty: "easy" }]) {
      const made = engine.generate({ ...options, number: 3 });
      const { seed, number, version } = made;
      assert.deepEqual(engine.generate({ ...options, seed, number, version }), made);
      assert.deepEqual(engine.generate({ ...options, seed: BigInt(seed), number }), made);
      assert.notEqual(engine.generate(options).seed, seed);
    }
  });
}

test("a range may be open at either end", () => {
  const clues = (range) =>
    sudoku.generate({ clues: range, seed: 1 }).puzzle.givens.filter(Boolean).length;
  assert.closeTo(clues([60, null]), 70, 10);
  assert.isAtMost(clues([null, 24]), 24);
  assert.isAtLeast(sudoku.rate(sudoku.generate({ rating: [7, null], seed: 1 }).puzzle).rating, 7);
});

test("requests that cannot be met name the cause", () => {
  const refusals = [
    [{ dificulty: "hard" }, 'not "dificulty"'],
    [{ difficulty: "tough" }, "difficulty must be one of any, easy"],
    [{ seed: 2 ** 53 }, "seed must be"],
    [{ seed: -1n }, "seed must be"],
    [{ seed: "18446744073709551616" }, "seed must be"],
    [{ version: 1, killer: true }, "killer needs version 2"],
    [{ size: 7 }, "needs jigsaw"],
    [{ clues: [30, 20] }, "clues must be a range that rises"],
    [{ clues: 81 }, "clues must leave some cell blank"],
    [{ rating: 0.5 }, "rating is below"],
    [{ requires: "house-sum" }, "house-sum is no step"],
    [{ requires: "x-wing", difficulty: "easy" }, "x-wing is harder than the difficulty"],
    [{ size: 4, difficulty: "expert", attempts: 5 }, "more attempts", "gave-up"],
    [{ size: 4, rules: ["anti-king"] }, "no grid can meet", "unsolvable"],
  ];
  for (const [options, ...error] of refusals) assertFails(() => sudoku.generate(options), ...error);
  assertFails(() => stars.generate({ size: 13 }), "size must be from 5 to 12");
  assertFails(() => stars.generate({ size: 8, stars: 2 }), "size must be from 9 to 16");
  assertFails(() => stars.generate({ size: 6, difficulty: "expert" }), "size must be from 7 to 16");
  assertFails(() => stars.generate({ size: 16, stars: 4 }), "at any size");
  assertFails(() => stars.generate({ size: 8, difficulty: "extreme" }), "at most expert");
});
