// Races the package against the bare module and two npm packages, and checks every answer.
//   make wasm && npm ci --prefix bench && GRIDLET_DATA=path/to/data node bench/run.js [WORD...]
// qqwing is GPL: a yardstick here, and never part of the product.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { SudokuCreator, SudokuSolver } from "@algorithm.ts/sudoku";
import QQWing from "qqwing";
import { queens, sudoku } from "../dist/index.js";

const [CELLS, PAGE_BYTES] = [81, 65536];
/** Each data set, and how many of its puzzles the peers have time for. */
const SETS = { kaggle: 1000, "17clue": 100, top1465: 30, hardest: 3 };
const words = process.argv.slice(2);
const fromRoot = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const digitsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Runs the contestants in turn, and prints the best time of each against the first one's. */
function race(title, { items, rounds, check }, contestants) {
  if (words.length > 0 && !words.some((word) => title.includes(word))) return;
  const best = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contestants)) {
      const start = performance.now();
      const answer = run();
      best[name] = Math.min(best[name] ?? Infinity, (1000 * (performance.now() - start)) / items);
      if (round === 0) check(answer, name);
    }
  }
  const show = ([name, time]) =>
    `${name} ${Number(time.toPrecision(3))} µs (${(time / best.gridlet).toFixed(2)}×)`;
  console.log(`${title}: ${Object.entries(best).map(show).join(", ")}`);
}

/** The module of `make wasm`: as a caller who holds the puzzles would use it, and its call alone. */
function bareBatches(cells) {
  const module = new WebAssembly.Module(fromRoot("target/c/wasm32-unknown-unknown/gridlet.wasm"));
  const { memory, gridlet_sudoku_solve_batch: solve } = new WebAssembly.Instance(module).exports;
  const pages = (bytes) => memory.grow(Math.ceil(bytes / PAGE_BYTES)) * PAGE_BYTES;
  const room = Number(
    /define GRIDLET_SUDOKU_BATCH_WORKSPACE (\d+)/.exec(fromRoot("include/gridlet.h"))[1],
  );
  const [workspace, puzzles, solved, statuses] = [room, ...times(3, () => cells.length)].map(pages);
  const heap = new Uint8Array(memory.buffer);
  const call = () => {
    solve(workspace, room, puzzles, cells.length / CELLS, solved, statuses);
    return heap.subarray(solved, solved + cells.length);
  };
  const withCopies = () => {
    heap.set(cells, puzzles);
    return call().slice();
  };
  return { "bare module": withCopies, "its call alone": call };
}

function raceBatches(name, grids) {
  const cells = Uint8Array.from(grids.flat());
  const expected = Uint8Array.from(grids.flatMap((grid) => sudoku.solve(grid).solution));
  const check = (answer) => assert.deepEqual(answer, expected);
  race(
    `batch ${name}`,
    { items: grids.length, rounds: 25, check },
    {
      gridlet: () => sudoku.solveBatch(cells).solutions,
      ...bareBatches(cells),
    },
  );
}

/** The peers find one solution; gridlet also proves that there is no other. */
function raceSolvers(name, grids) {
  const expected = grids.map((grid) => sudoku.solve(grid).solution);
  const [solver, qqwing] = [new SudokuSolver({ childMatrixWidth: 3 }), new QQWing()];
  const fromZero = grids.map((grid) => grid.map((digit) => digit - 1));
  qqwing.setPrintStyle(QQWing.PrintStyle.ONE_LINE);
  const asDigits = {
    gridlet: (solution) => solution,
    "algorithm.ts": (solution) => solution.map((digit) => digit + 1),
    qqwing: (text) => digitsOf(text.trim()),
  };
  const check = (answers, who) => assert.deepEqual(answers.map(asDigits[who]), expected);
  race(
    `solve ${name}`,
    { items: grids.length, rounds: 5, check },
    {
      gridlet: () => grids.map((grid) => sudoku.solve(grid).solution),
      "algorithm.ts": () =>
        fromZero.map((grid) => {
          const solution = new Array(CELLS);
          solver.solve(grid, solution);
          return solution;
        }),
      qqwing: () =>
        grids.map((grid) => {
          qqwing.setPuzzle(grid);
          qqwing.solve();
          return qqwing.getSolutionString();
        }),
    },
  );
}

/** Each takes away all the givens that it can. gridlet also grades its puzzles. */
function raceGenerators(items) {
  const [creator, qqwing] = [new SudokuCreator({ childMatrixWidth: 3 }), new QQWing()];
  qqwing.setPrintStyle(QQWing.PrintStyle.ONE_LINE);
  const check = (grids) =>
    assert.deepEqual(
      sudoku.countBatch(grids),
      times(items, () => 1),
    );
  race(
    "generate",
    { items, rounds: 3, check },
    {
      gridlet: () => times(items, (seed) => sudoku.generate({ seed }).puzzle.givens),
      "algorithm.ts": () =>
        times(items, () => creator.createSudoku(1).puzzle.map((digit) => digit + 1)),
      qqwing: () => times(items, () => qqwing.generatePuzzle() && qqwing.getPuzzleString()),
    },
  );
}

/** Both hand out each solution as a new array. */
function raceQueens(n, items) {
  const [columns, digests] = [times(n, () => 0), new Set()];
  function textbook(visit, row, free, rightward, leftward) {
    if (free === 0) visit(columns.slice());
    for (let open = free & ~(rightward | leftward); open !== 0; open &= open - 1) {
      const queen = open & -open;
      columns[row] = 31 - Math.clz32(queen);
      textbook(visit, row + 1, free ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1);
    }
  }
  const digestOf = (list) => () => {
    let digest = 0;
    list((found) => {
      digest = (digest * 31 + found[n - 2]) | 0;
    });
    return digest;
  };
  race(
    `queens in order, n = ${n}`,
    { items, rounds: 3, check: (digest) => assert.equal(digests.add(digest).size, 1) },
    {
      gridlet: digestOf((visit) => {
        for (const found of queens.solve(n)) visit(found);
      }),
      textbook: digestOf((visit) => textbook(visit, 0, 2 ** n - 1, 0, 0)),
    },
  );
}

for (const [name, sample] of Object.entries(SETS)) {
  const text = readFileSync(`${process.env.GRIDLET_DATA}/sudoku/${name}.txt`, "utf8");
  const grids = text.trim().split("\n").map(digitsOf);
  const spread = (count) =>
    times(count, (index) => grids[Math.floor((index * grids.length) / count)]);
  raceBatches(name, name === "hardest" ? spread(300) : grids);
  raceSolvers(name, spread(sample));
}
raceGenerators(30);
raceQueens(14, 365596);
