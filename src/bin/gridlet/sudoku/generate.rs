//! `gridlet sudoku generate`.

use std::io::Write;
use std::ops::Range;

use anyhow::Context;
use clap::{Args, ValueEnum};
use gridlet::sudoku::{self, Generator, Grid, Level, Request};

use super::print::{Format, Printer};
use crate::terminal::Out;
use crate::{Exit, Outcome, Seed, Threads, pipeline};

/// The puzzles that a thread makes in one go.
const JOB_LEN: u64 = 32;

/// Make puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku generate --difficulty hard --seed 20261225 --format grid
  gridlet sudoku generate --count 6 --symmetry half-turn --format svg > sheet.svg")]
pub struct Generate {
    /// The hardest technique needed
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    difficulty: Difficulty,
    /// The pattern that the clues make
    #[arg(long, value_enum, value_name = "S", default_value_t)]
    symmetry: Symmetry,
    #[command(flatten)]
    seed: Seed,
    /// Make K puzzles, from the seed, the seed + 1, and so on
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// How to print puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Difficulty {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
    Expert,
    Extreme,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Symmetry {
    #[default]
    None,
    #[value(alias = "half")]
    HalfTurn,
    #[value(alias = "quarter")]
    QuarterTurn,
    Mirror,
    Diagonal,
}

#[derive(Default)]
struct Job {
    numbers: Range<u64>,
    puzzles: Vec<anyhow::Result<Grid>>,
}

impl Generate {
    pub fn run(self, out: &mut Out) -> Outcome {
        Request::new(self.seed.generator_version, 0).check()?;
        let (first_seed, mut printer, mut next) =
            (self.seed.value(), Printer::new(self.format), 0_u64);
        let take = |job: &mut Job| {
            job.numbers = next..next.saturating_add(JOB_LEN).min(self.count);
            next = job.numbers.end;
            !job.numbers.is_empty()
        };
        let work = |job: &mut Job| {
            let seeds = job.numbers.clone().map(|number| first_seed.wrapping_add(number));
            job.puzzles = seeds
                .map(|seed| self.puzzle(seed).with_context(|| format!("seed {seed}")))
                .collect();
        };
        let write = |job: &Job| {
            for puzzle in &job.puzzles {
                printer
                    .print(out, puzzle.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?)?;
            }
            Ok(out.flush().map(|()| Exit::Good)?)
        };
        let exit = pipeline::run(&self.threads, take, work, write)?;
        printer.finish(out)?;
        Ok(exit)
    }

    fn puzzle(&self, seed: u64) -> anyhow::Result<Grid> {
        let mut request = Request::new(self.seed.generator_version, seed);
        request.level = match self.difficulty {
            Difficulty::Any => None,
            Difficulty::Easy => Some(Level::Easy),
            Difficulty::Medium => Some(Level::Medium),
            Difficulty::Hard => Some(Level::Hard),
            Difficulty::Expert => Some(Level::Expert),
            Difficulty::Extreme => Some(Level::Extreme),
        };
        request.symmetry = match self.symmetry {
            Symmetry::None => sudoku::Symmetry::None,
            Symmetry::HalfTurn => sudoku::Symmetry::HalfTurn,
            Symmetry::QuarterTurn => sudoku::Symmetry::QuarterTurn,
            Symmetry::Mirror => sudoku::Symmetry::Mirror,
            Symmetry::Diagonal => sudoku::Symmetry::Diagonal,
        };
        let mut generator = Generator::new();
        generator.start(&request)?;
        Ok(*generator.generate()?.puzzle)
    }
}
