//! The longest that any search goes without asking whether to stop, in processor time. A `--timeout`,
//! Ctrl-C or an `AbortSignal` is late by at most that. It fails if that is ever over [`LIMIT`].

mod support;

use std::time::Duration;

use gridlet::host::sudoku::{self, HintOptions, Sudoku};
use gridlet::host::{Explanation, Job, Seed, queens, stars};
use gridlet::queens::UnitVersion;
use gridlet::sudoku::Level;
use gridlet::sudoku::variant::Killer;
use gridlet::text;
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use support::{data, is_selected, thread_time};

/// Half of what `--timeout` promises, which leaves room for a slower machine.
const LIMIT: Duration = Duration::from_millis(250);
/// How long each search is watched.
const WATCH: Duration = Duration::from_secs(1);

/// Stands in for a caller's callback.
struct Watch {
    started: Duration,
    asked: Duration,
    longest_gap: Duration,
}

impl Watch {
    fn should_stop(&mut self) -> bool {
        let now = thread_time();
        (self.longest_gap, self.asked) = (self.longest_gap.max(now - self.asked), now);
        now - self.started > WATCH
    }

    fn run<T>(&mut self, mut job: Job<T>) -> Option<T> {
        job.run_until(|_| self.should_stop()).ok()
    }

    fn explain<Solution, Hint>(&mut self, job: Job<Explanation<Solution, Hint>>) -> Option<()> {
        let mut hints = self.run(job)?.hints;
        loop {
            hints.next_until(|_| self.should_stop()).ok()??;
        }
    }
}

/// Prints the longest gap of one verb over some named inputs, and says whether it is within the limit.
fn measure<Input, T>(
    title: &str,
    inputs: &[(String, Input)],
    search: impl Fn(&Input, &mut Watch) -> T,
) -> bool {
    let gaps = inputs.iter().filter(|_| is_selected(title)).map(|(name, input)| {
        let started = thread_time();
        let mut watch = Watch { started, asked: started, longest_gap: Duration::ZERO };
        search(input, &mut watch);
        watch.should_stop();
        (watch.longest_gap, name)
    });
    let Some((gap, name)) = gaps.max() else { return true };
    println!("{title}: {gap:.1?}, on {name}");
    gap <= LIMIT
}

fn slow_board(name: &str) -> String {
    data(&format!("queens/slow/{name}.txt")).expect("needs GRIDLET_DATA")
}

fn queens() -> bool {
    let boards = ["complete32_blocked_corner", "complete32_seven_queens", "complete40_greedy13"]
        .map(|name| (name.to_string(), slow_board(name)));
    let blank = ("a blank 64x64".to_string(), format!("{}\n", ".".repeat(64)).repeat(64));
    let read = |(name, rows): (_, String)| (name, text::queens::read_one(&rows).unwrap());
    let boards = Vec::from_iter(boards.into_iter().chain([blank]).map(read));
    let sizes = [18, 21, 24, 27, 28].map(|n| (format!("n = {n}"), n));
    measure("queens complete", &boards, |board, watch| watch.run(board.count(u64::MAX)))
        & measure("queens count", &sizes, |&n, watch| {
            let units = UnitVersion::V2.unit_count(n).unwrap();
            watch.run(queens::count_units(n, UnitVersion::V2, units / 7 * 3..units).unwrap())
        })
}

fn star_battle() -> bool {
    let read = |name: &str, rows: &str, stars| {
        (format!("{name}, stars={stars}"), text::stars::read_one(rows, stars).unwrap())
    };
    let slow = [("regions18_unsolvable", 1), ("regions20_unsolvable", 1)].into_iter();
    let slow = slow.chain([1, 3, 6].map(|stars| ("rows32_six_stars", stars)));
    let mut boards = Vec::from_iter(slow.map(|(name, stars)| read(name, &slow_board(name), stars)));
    for line in data("queens/star_battle.txt").unwrap().lines() {
        let fields = Vec::from_iter(line.split(' '));
        if fields[3].len() > 20 * 20 {
            boards.push(read(fields[0], fields[3], fields[1].parse().unwrap()));
        }
    }
    let generators = [1, 3].map(|stars| {
        let mut options = stars::GenerateOptions::default();
        (options.size, options.stars, options.difficulty) = (16, Some(stars), Some(Level::Expert));
        (format!("16x16, stars={stars}"), stars::Generator::new(&options).unwrap())
    });
    measure("queens regions", &boards, |board, watch| watch.run(board.count(u64::MAX)))
        & measure("queens grade", &boards, |board, watch| watch.run(board.grade()))
        & measure("queens explain", &boards, |board, watch| watch.explain(board.explain("")))
        & measure("queens generate", &generators, |generator, watch| {
            watch.run(generator.generate(Seed(1), 0))
        })
}

/// A 25 × 25 whose rows are cut into cages of `len` cells, with about this many givens in a hundred.
fn caged(len: usize, percent: usize) -> (String, Sudoku) {
    let digit = |cell: usize| (5 * (cell / 25) + cell / 125 + cell) * 7 % 25 + 1;
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    let given = |cell| if rng.next_u32() as usize % 100 < percent { digit(cell) } else { 0 };
    let (cells, givens) = (Vec::from_iter(0..625), (0..625).map(given));
    let cages = cells.chunks(25).flat_map(|row| row.chunks(len)).map(|cage| {
        serde_json::json!({ "sum": cage.iter().copied().map(digit).sum::<usize>(), "cells": cage })
    });
    let parts = serde_json::json!({
        "box": [5, 5], "givens": Vec::from_iter(givens), "cages": Vec::from_iter(cages)
    });
    (format!("25x25, cages of {len}, {percent}% given"), serde_json::from_value(parts).unwrap())
}

/// Blank grids, and of each kind of published puzzle one of the largest.
fn sudokus() -> Vec<(String, Sudoku)> {
    let blanks = ["box=3x3", "box=4x4", "box=5x5", "box=5x5 rules=diagonal,anti-knight,anti-king"];
    let mut puzzles = Vec::from_iter(blanks.map(|line| (line.to_string(), line.parse().unwrap())));
    puzzles
        .extend([5, 12, 20].into_iter().flat_map(|len| [0, 35, 48].map(|given| caged(len, given))));
    let variants = data("sudoku/variants.txt").unwrap();
    let field = |line: &str, key| Some(line.split_once(key)?.1.split(' ').next()?.to_string());
    let mut published = Vec::from_iter(variants.lines().map(|line| {
        let puzzle = text::sudoku::read_one(line).unwrap();
        (field(line, "kind="), field(line, "id=").unwrap(), puzzle)
    }));
    published.sort_by_key(|(kind, _, puzzle)| (kind.clone(), u8::MAX - puzzle.shape().size()));
    published.dedup_by(|one, other| one.0 == other.0);
    puzzles.extend(published.into_iter().map(|(_, id, puzzle)| (id, puzzle)));
    puzzles
}

fn sudoku() -> bool {
    let (puzzles, mut generators) = (sudokus(), Vec::new());
    for (jigsaw, killer) in [(false, Killer::No), (true, Killer::No), (false, Killer::CagesOnly)] {
        for (size, difficulty) in [(9, Some(Level::Extreme)), (25, None), (25, Some(Level::Hard))] {
            let mut options = sudoku::GenerateOptions::default();
            (options.size, options.difficulty) = (Some(size), difficulty);
            (options.jigsaw, options.killer, options.minimal) =
                (jigsaw, killer, difficulty.is_none());
            let name = format!("size {size}, {difficulty:?}, jigsaw {jigsaw}, killer {killer:?}");
            generators.push((name, sudoku::Generator::new(&options).unwrap()));
        }
    }
    measure("sudoku count", &puzzles, |puzzle, watch| watch.run(puzzle.count(u64::MAX)))
        & measure("sudoku grade", &puzzles, |puzzle, watch| watch.run(puzzle.grade()))
        & measure("sudoku rate", &puzzles, |puzzle, watch| watch.run(puzzle.rate()))
        & measure("sudoku explain", &puzzles, |puzzle, watch| {
            watch.explain(puzzle.explain(HintOptions::default()))
        })
        & measure("sudoku generate", &generators, |generator, watch| {
            watch.run(generator.generate(Seed(1), 0))
        })
}

fn main() {
    assert!(queens() & star_battle() & sudoku(), "a search went over {LIMIT:?} without asking");
}
