//! Thousands of version-1 seeds, with the tutor's grades and hints for their puzzles, as hashes.
//! None may ever change.

use std::fmt::{self, Write};

use gridlet::queens;
use gridlet::sudoku::{self, Grid, Hint, Level, Symmetry, Tutor};

use crate::support::Hash;

const SUDOKU_SEEDS: u64 = 80;
const QUEENS_SEEDS: [(usize, u64); 8] =
    [(5, 400), (6, 400), (7, 400), (8, 400), (9, 200), (10, 120), (11, 60), (12, 30)];

/// Small seeds, which people type, and seeds that use all 64 bits.
fn seeds(count: u64) -> impl Iterator<Item = u64> {
    (0..count).map(|index| if index % 2 == 0 { index } else { index.wrapping_mul(u64::MAX / 977) })
}

fn describe(hint: &Hint, out: &mut Hash) -> fmt::Result {
    write!(out, "{} {} {hint}", hint.technique(), hint.digits().bits())?;
    hint.cells().iter().try_for_each(|cell| write!(out, " cell {}", cell.index()))?;
    hint.houses().try_for_each(|house| write!(out, " in {house}"))?;
    hint.cover_houses().try_for_each(|house| write!(out, " under {house}"))?;
    let mut eliminations = hint.eliminations().iter();
    eliminations.try_for_each(|lost| write!(out, " {}-{}", lost.cell.index(), lost.digits.bits()))
}

/// Every hint that a player gets who enters each placement.
fn follow_hints(puzzle: &Grid, out: &mut Hash) {
    let (mut tutor, mut entries) = (Tutor::new(), Grid::EMPTY);
    tutor.start(puzzle);
    while let Some(hint) = tutor.hint(&entries).unwrap() {
        describe(hint, out).unwrap();
        if let Some(placement) = hint.placement() {
            entries.set(placement.cell, placement.digit).unwrap();
        }
    }
}

fn sudoku_line(level: Option<Level>, symmetry: Symmetry) -> String {
    let [mut puzzles, mut grades, mut hints] = [Hash::EMPTY; 3];
    let (mut generator, mut tutor) = (sudoku::Generator::new(), Tutor::new());
    for seed in seeds(SUDOKU_SEEDS) {
        let mut request = sudoku::Request::new(1, seed);
        (request.level, request.symmetry) = (level, symmetry);
        generator.start(&request).unwrap();
        let made = generator.generate().unwrap();
        write!(puzzles, "{} {}", made.puzzle, made.solution).unwrap();
        tutor.start(made.puzzle);
        write!(grades, "{}", tutor.grade().unwrap()).unwrap();
        follow_hints(made.puzzle, &mut hints);
    }
    format!(
        "sudoku {} {symmetry:?}: puzzles {:016x} grades {:016x} hints {:016x}\n",
        level.map_or("any".into(), |level| level.to_string()),
        puzzles.0,
        grades.0,
        hints.0
    )
}

fn queens_line((n, count): (usize, u64)) -> String {
    let (mut generator, mut boards) = (queens::Generator::new(), Hash::EMPTY);
    let mut workspace = vec![0; queens::solver_workspace_words(n)];
    for seed in seeds(count) {
        generator.start(&queens::Request::new(1, seed, n)).unwrap();
        let made = generator.generate(&mut workspace).unwrap().unwrap();
        write!(boards, "{:?} {:?}", made.regions, made.solution).unwrap();
    }
    format!("queens {n}: boards {:016x}\n", boards.0)
}

fn assert_pinned(puzzle: &str, output: String) {
    let pinned = include_str!("../golden/version1_seeds.txt").split_inclusive('\n');
    let pinned: String = pinned.filter(|line| line.starts_with(puzzle)).collect();
    assert!(output == pinned, "the output has changed to:\n{output}");
}

#[test]
fn sudoku_seeds_keep_their_puzzles_grades_and_hints() {
    use {Level::*, Symmetry::*};
    let levels = [Option::None].into_iter().chain([Easy, Medium, Hard, Expert, Extreme].map(Some));
    let lines = levels.flat_map(|level| {
        [None, HalfTurn, QuarterTurn, Mirror, Diagonal].map(|symmetry| sudoku_line(level, symmetry))
    });
    assert_pinned("sudoku", lines.collect());
}

#[test]
fn queens_seeds_keep_their_boards() {
    assert_pinned("queens", QUEENS_SEEDS.map(queens_line).concat());
}
