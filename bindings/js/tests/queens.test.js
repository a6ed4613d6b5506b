import { test } from "node:test";
import { assert } from "chai";
import { queens } from "gridlet";
import { assertFails, assertPlain, range, take } from "./support.js";

const TOTALS = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
const UNIQUE = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];
const sees = ([a, b], [c, d]) =>
  (a !== c || b !== d) && (a === c || b === d || Math.abs(a - c) === Math.abs(b - d));
const isSolution = (columns) =>
  columns.every((b, a) => columns.every((d, c) => !sees([a, b], [c, d])));

test("counts and lists agree with the published numbers", () => {
  assert.deepEqual(
    range(14).map((n) => queens.count(n + 1)),
    TOTALS,
  );
  assert.deepEqual(
    range(14).map((n) => queens.count(n + 1, { unique: true })),
    UNIQUE,
  );
  for (const n of range(9)) {
    const all = [...queens.solve(n + 1)];
    assert.lengthOf(all, TOTALS[n]);
    assert(all.every(isSolution));
    assert.deepEqual(all.map(String), [...new Set(all.map(String))].sort());
    assert.lengthOf([...queens.solve(n + 1, { unique: true })], UNIQUE[n]);
  }
  assert(take(queens.solve(20), 2).every(isSolution));
});

test("a long listing is whole and in order, at once or in slices", async () => {
  const [all, sliced] = [[...queens.solve(12)], []];
  for await (const columns of queens.solveAsync(12)) sliced.push(columns);
  const keys = all.map((columns) => String.fromCharCode(...columns));
  assert.lengthOf(all, TOTALS[11]);
  assert(all.every(isSolution));
  assert.deepEqual(keys, [...new Set(keys)].sort());
  assert.deepEqual(sliced, all);
});

test("units add up to the count", () => {
  const units = queens.unitCount(12);
  const parts = [queens.countUnits(12, 0, 77), queens.countUnits(12, 77, units)];
  assert.isAbove(Math.min(...parts), 0);
  assert.equal(parts[0] + parts[1], 14200);
  assert.equal(queens.uniqueFromTotal(12, 14200), 1787);
  const newer = { version: 2 };
  assert.equal(queens.countUnits(12, 0, queens.unitCount(12, newer), newer), 14200);
});

test("a count can be stopped inside a unit that takes minutes", async () => {
  const signal = AbortSignal.timeout(50);
  const stopped = await queens
    .countUnitsAsync(28, 9011056, 9011057, { signal })
    .catch((error) => error);
  assert.equal(stopped, signal.reason);
});

test("a search shows every placement on its way to each solution", () => {
  const [search, solutions, seen] = [new queens.Search(6), [], new Set()];
  for (let status = search.step(); status !== "finished"; status = search.step()) {
    assert(queens.isValid(search.placement));
    seen.add(String(search.placement));
    if (status === "solution") solutions.push(search.placement);
  }
  assert.deepEqual(solutions, [...queens.solve(6)]);
  assert(seen.has("0,2,4,,,"));
});

test("attacks and conflicts are those of any set of queens", () => {
  const placed = [
    [0, 0],
    [0, 31],
    [5, 9],
    [31, 30],
    [20, 3],
  ];
  const squares = range(32).flatMap((row) => range(32).map((column) => [row, column]));
  const board = { n: 32, queens: placed, blocked: [[20, 3]] };
  assert.deepEqual(
    queens.attacks(board),
    squares.filter((at) => placed.some((queen) => sees(queen, at))),
  );
  assert.deepEqual(queens.conflicts(board), [
    [0, 0],
    [0, 31],
    [20, 3],
  ]);
  assert.deepEqual(queens.check(board), {
    reason: "the queens at r1c1 and r1c32 share a row",
    rule: "row",
    queens: [
      [0, 0],
      [0, 31],
    ],
  });
});

test("completion keeps the queens and avoids the blocked squares", () => {
  const blocked = range(40).map((row) => [row, (row * 7) % 40]);
  const done = queens.complete({ n: 40, queens: [[3, 39]], blocked });
  assertPlain(done);
  assert(isSolution(done.columns) && done.columns[3] === 39);
  assert(blocked.every(([row, column]) => done.columns[row] !== column));
  assert.equal(queens.complete([0, null, null, null]).verdict, "unsolvable");
  assert.equal(
    queens.complete({ n: 4, queens: [[1, 1]], blocked: [[1, 1]] }).conflict.rule,
    "blocked",
  );
  const fromCorner = [...queens.solve(8)].filter((columns) => columns[0] === 0);
  assert.sameDeepMembers([...queens.completions({ n: 8, queens: [[0, 0]] })], fromCorner);
  assert(isSolution(queens.place(200)));
  assert.isNull(queens.place(3));
});

test("bad arguments fail at the call, and name the cause", () => {
  assertFails(() => queens.solve(33), "n must be a whole number from 1 to 32, not 33");
  assertFails(() => queens.solveAsync(2 ** 32 + 8), "not 4294967304");
  assertFails(() => queens.count("8"), 'from 1 to 28, not "8"');
  assertFails(() => new queens.Search(4.5), "not 4.5");
  assertFails(() => queens.check([0, 4, 1, 2]), "columns[1] must be a whole number from 0 to 3");
  assertFails(() => queens.check({ n: 4, queens: [[0, -1]] }), "queens[0]'s column");
  assertFails(() => queens.check({ n: 4, queen: [] }), 'not "queen"');
  assertFails(() => queens.check(null), "must be an object, not null");
  assertFails(() => queens.countUnits(8, 3, 2), "first must be");
  assertFails(() => queens.uniqueFromTotal(8, 91), "91 cannot be");
});
