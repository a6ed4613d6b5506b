//! Sudoku on every family of kernels, against the first release and the `sudoku` crate.

use std::hint::black_box;

use against_released::{digest, entry, permuted_sudokus, race};
use gridlet::unstable::Cpu;
use sudoku::{Sudoku, Symmetry};

/// Each data set, how many puzzles to race on, and the target for a batch.
const SETS: [(&str, usize, f64); 5] = [
    ("kaggle", 40_000, 1.0),
    ("17clue", 20_000, 1.0),
    ("top1465", 5000, 1.25),
    ("hardest", 1, 1.25),
    ("multiple", 10_000, 2.5),
];

/// The same jobs for either version of the library. Each returns a checksum of its answers.
macro_rules! jobs {
    ($module:ident, $library:ident) => {
        mod $module {
            use $library::sudoku::*;
            use $library::unstable::*;

            /// Which two solutions come first is free, so of those only the verdict counts.
            fn digest(index: usize, outcome: Outcome<'_>) -> u64 {
                match outcome {
                    Outcome::Unique(solution) => super::digest(index, solution.cells()),
                    Outcome::Multiple(first, second) if first != second => index as u64,
                    _ => panic!("puzzle {index} has no solution"),
                }
            }

            pub fn batch(cpu: Cpu, puzzles: &[[u8; 81]]) -> u64 {
                let mut sum = 0;
                solve_batch_on(cpu, puzzles, &mut [0; BATCH_WORKSPACE_WORDS], |index, outcome| {
                    sum += digest(index, outcome.unwrap());
                });
                sum
            }

            pub fn each(cpu: Cpu, puzzles: &[[u8; 81]]) -> u64 {
                let (mut solver, mut workspace) = (solver_on(cpu), [0; SOLVER_WORKSPACE_WORDS]);
                let solve = |(index, cells)| {
                    digest(index, solver.solve(&Grid::new(cells).unwrap(), &mut workspace))
                };
                puzzles.iter().enumerate().map(solve).sum()
            }

            pub fn validate(cpu: Cpu, puzzles: &[[u8; 81]]) -> u64 {
                puzzles.iter().filter(|cells| validate_on(cpu, cells) == Ok(None)).count() as u64
            }

            pub fn generate(count: usize) -> u64 {
                let mut generator = Generator::new();
                let generate = |seed| {
                    generator.start(&Request::new(1, seed as u64)).unwrap();
                    super::digest(seed, generator.generate().unwrap().puzzle.cells())
                };
                (0..count).map(generate).sum()
            }
        }
    };
}
jobs!(old, released);
jobs!(new, gridlet);

type Job<C> = fn(C, &[[u8; 81]]) -> u64;

/// The crate gives a solution only if it is unique.
fn solve_with_crate(puzzles: &[[u8; 81]]) -> u64 {
    let solve = |(index, &cells)| {
        let solution = Sudoku::from_bytes(cells).unwrap().solution();
        solution.map_or(index as u64, |solution| digest(index, &solution.to_bytes()))
    };
    puzzles.iter().enumerate().map(solve).sum()
}

fn race_families(
    title: &str,
    puzzles: &[[u8; 81]],
    (old, new): (Job<released::unstable::Cpu>, Job<Cpu>),
    target: f64,
) {
    let mut contestants = vec![entry("released", || old(released::unstable::Cpu::best(), puzzles))];
    contestants.extend(Cpu::all().map(|cpu| {
        let contestant = entry(cpu.name(), move || new(cpu, puzzles));
        if cpu == Cpu::best() { contestant.target(target) } else { contestant }
    }));
    if title.starts_with("one at a time") {
        contestants.push(entry("the sudoku crate", || solve_with_crate(puzzles)));
    }
    let rounds = if title.contains("hardest") { 3 } else { 7 };
    race(title, rounds, puzzles.len(), contestants);
}

fn main() {
    for (set, count, target) in SETS {
        let puzzles = permuted_sudokus(set, count).expect("GRIDLET_DATA names the data sets");
        race_families(&format!("batch of {set}"), &puzzles, (old::batch, new::batch), target);
        race_families(&format!("one at a time of {set}"), &puzzles, (old::each, new::each), 1.0);
        if set == "kaggle" {
            race_families("validate", &puzzles, (old::validate, new::validate), 1.0);
        }
    }
    let count = 1000;
    // The crate's puzzles are its own, so it borrows our answer.
    let answer = new::generate(count);
    let generate_with_crate = || {
        (0..count).for_each(|_| _ = black_box(Sudoku::generate_with_symmetry(Symmetry::None)));
        answer
    };
    let generators = vec![
        entry("the sudoku crate", generate_with_crate),
        entry("released", || old::generate(count)),
        entry("now", || new::generate(count)).target(3.0),
    ];
    race("generate minimal puzzles", 5, count, generators);
}
