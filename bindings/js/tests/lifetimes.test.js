// Iterators and async calls that overlap, are dropped, or are stopped.
import { test } from "node:test";
import { assert } from "chai";
import { GridletError, queens, stars, sudoku } from "gridlet";
import { CHAINS, EASY, range, SIX, take } from "./support.js";

const STRIPES = { regions: range(400).map((cell) => cell % 20) };
const ITERATORS = [
  [queens, "solve", 9],
  [queens, "completions", { n: 20 }],
  [sudoku, "solutions", {}],
  [sudoku, "solutions", { size: 6, rules: ["diagonal"] }],
  [sudoku, "explain", EASY],
  [stars, "solutions", STRIPES],
  [stars, "explain", SIX],
];
const open = () => ITERATORS.map(([engine, verb, argument]) => engine[verb](argument));

test("interleaved iterators give what they give alone, while the memory grows", () => {
  const alone = open().map((iterator) => take(iterator, 10));
  const [iterators, mixed] = [open(), alone.map(() => [])];
  for (const round of range(10)) {
    for (const [index, iterator] of iterators.entries()) {
      mixed[index].push(iterator.next().value);
      if (round === 5) sudoku.count({ size: 25 }, { limit: 1 });
      assert.throws(() => sudoku.solutions("nonsense"));
    }
  }
  assert.deepEqual(mixed, alone);
});

test("more unfinished iterators than the module has memory for all go on where they were", () => {
  // Each search holds 2 MiB, and the module can have 4 GiB.
  const [first, second] = take(sudoku.solutions({}), 2);
  const iterators = range(2500).map(() => {
    const iterator = sudoku.solutions({});
    assert.equal(String(iterator.next().value), String(first));
    return iterator;
  });
  for (const index of [0, 1200, 2499]) assert.deepEqual(iterators[index].next().value, second);
});

test("an iterator takes its puzzle at the call, and shares nothing with its results", () => {
  const [game, board] = [sudoku.puzzle(EASY), stars.board(SIX)];
  const iterators = [sudoku.explain(game), stars.explain(board)];
  const expected = [[...sudoku.explain(EASY)], [...stars.explain(SIX)]];
  game.givens.fill(0);
  board.regions.fill(0);
  const spoil = (value) => {
    for (const part of Object.values(value ?? {})) if (typeof part === "object") spoil(part);
    if (Array.isArray(value)) value.fill(1);
  };
  for (const [index, iterator] of iterators.entries()) {
    for (const step of iterator) {
      assert.deepEqual(step, expected[index].shift());
      spoil(step);
    }
  }
});

test("an argument's getter cannot disturb the call that reads it", () => {
  const iterator = queens.solve(6);
  const getter = (key, get) => Object.defineProperty({}, key, { get, enumerable: true });
  const limit = getter("limit", () => [...queens.solve(8)].length);
  assert.equal(
    sudoku.count(
      getter("size", () => queens.count(6)),
      limit,
    ),
    92,
  );
  assert.lengthOf([...iterator], 4);
});

test("async forms that run side by side give what the plain ones give", async () => {
  const calls = [
    [queens, "count", 13],
    [queens, "countUnits", 13, 5, 400],
    [queens, "complete", { n: 30, queens: [[4, 4]] }],
    [sudoku, "solve", { size: 12 }],
    [sudoku, "count", { size: 4 }],
    [sudoku, "grade", CHAINS],
    [sudoku, "rate", CHAINS],
    [sudoku, "hint", CHAINS],
    [sudoku, "generate", { seed: 1, size: 12, difficulty: "hard" }],
    [sudoku, "solveBatch", Array(300).fill(CHAINS)],
    [sudoku, "countBatch", Array(50).fill(EASY)],
    [stars, "solve", STRIPES],
    [stars, "count", SIX],
    [stars, "grade", SIX],
    [stars, "hint", SIX],
    [stars, "generate", { seed: 1, size: 10, stars: 2 }],
  ];
  const results = calls.map(([engine, verb, ...rest]) => engine[`${verb}Async`](...rest));
  const lists = ITERATORS.map(async ([engine, verb, argument]) => {
    const items = [];
    for await (const item of engine[`${verb}Async`](argument)) if (items.push(item) === 10) break;
    return items;
  });
  assert.deepEqual(
    await Promise.all(results),
    calls.map(([engine, verb, ...rest]) => engine[verb](...rest)),
  );
  assert.deepEqual(
    await Promise.all(lists),
    open().map((iterator) => take(iterator, 10)),
  );
  assert.instanceOf(await sudoku.solveAsync("nonsense").catch((error) => error), GridletError);
});

test("a call that would take hours lets timers run, reports progress, and stops", async () => {
  const drain = async (iterator) => {
    for await (const _ of iterator);
  };
  const endless = [
    (options) => queens.countAsync(21, options),
    (options) => drain(queens.solveAsync(32, options)),
    (options) => drain(sudoku.solutionsAsync({}, options)),
    (options) => sudoku.countAsync({}, { limit: Infinity, ...options }),
    (options) => sudoku.countBatchAsync([{}], { limit: Infinity, ...options }),
    (options) => sudoku.generateAsync({ clues: 16, attempts: 1e9, ...options }),
    (options) => stars.countAsync(STRIPES, { limit: Infinity, ...options }),
  ];
  for (const start of endless) {
    const [controller, reports] = [new AbortController(), []];
    const onProgress = (report) =>
      reports.push(report) === 3 && setTimeout(() => controller.abort("enough"));
    assert.equal(
      await start({ signal: controller.signal, onProgress }).catch((reason) => reason),
      "enough",
    );
    assert.hasAllKeys(reports[0], ["fraction", "found"]);
    assert.isAtLeast(reports[2].found, reports[0].found);
    if (start === endless[0]) assert.isAbove(reports[2].fraction, reports[0].fraction);
    assert.equal(
      await start({ signal: AbortSignal.abort("at once") }).catch((reason) => reason),
      "at once",
    );
  }
});
