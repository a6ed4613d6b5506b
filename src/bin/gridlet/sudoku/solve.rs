//! `gridlet sudoku check`, `solve` and `count`.

use std::io::Write;

use clap::Args;
use gridlet::sudoku::{self, Flaw, Grid, Outcome as Solved};

use super::input::Files;
use super::{answer, print};
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads};

/// Look for duplicates: prints `valid`, or `invalid` and where
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku check board.csv")]
pub struct Check {
    #[command(flatten)]
    files: Files,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::each(self.files, &Threads::default(), out, |puzzle, text| match puzzle.conflict() {
            Some(conflict) => write_flaw(text, Flaw::Conflict(conflict)),
            None => {
                text.extend(b"valid\n");
                Ok(Exit::Good)
            }
        })
    }
}

/// Solve puzzles: prints 81 digits, or a line that starts with `invalid`, `unsolvable` or `multiple`
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku solve puzzles.txt > solutions.txt
  gridlet sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")]
pub struct Solve {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(self, out: &mut Out) -> Outcome {
        let is_watched = terminal::is_watched();
        answer::batches(self.files, &self.threads, out, |batch, workspace, answers| {
            let draws = is_watched && batch.is_lone;
            sudoku::solve_batch(&batch.puzzles, workspace, |index, outcome| {
                answers.set(index, |text| match outcome? {
                    Solved::Unique(solution) if draws => {
                        print::write_solved_board(
                            text,
                            &Grid::new(&batch.puzzles[index])?,
                            solution,
                        )?;
                        Ok(Exit::Good)
                    }
                    outcome => write_outcome(text, outcome),
                });
            });
        })
    }
}

/// The line for a puzzle's outcome.
#[inline]
fn write_outcome(text: &mut Vec<u8>, outcome: Solved<'_>) -> Outcome {
    match outcome {
        Solved::Unique(solution) => {
            text.extend_from_slice(&solution.to_line());
            text.push(b'\n');
            Ok(Exit::Good)
        }
        Solved::Conflict(conflict) => write_flaw(text, Flaw::Conflict(conflict)),
        Solved::NoSolution => write_flaw(text, Flaw::NoSolution),
        Solved::Multiple(first, second) => {
            writeln!(text, "multiple: {first} {second}")?;
            Ok(Exit::Negative)
        }
    }
}

pub fn write_flaw(text: &mut Vec<u8>, flaw: Flaw) -> Outcome {
    let verdict = match flaw {
        Flaw::Conflict(_) => "invalid",
        Flaw::NoSolution => "unsolvable",
        Flaw::Multiple => "multiple",
    };
    writeln!(text, "{verdict}: {flaw}")?;
    Ok(Exit::Negative)
}

/// Count each puzzle's solutions; a `+` after the number means that it stopped at the limit
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku count --limit 100 drafts.txt")]
pub struct Count {
    #[command(flatten)]
    files: Files,
    /// Stop at K solutions
    #[arg(long, value_name = "K", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Count {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::batches(self.files, &self.threads, out, |batch, workspace, answers| {
            sudoku::count_batch(&batch.puzzles, self.limit, workspace, |index, tally| {
                answers.set(index, |text| crate::write_tally(text, tally?));
            });
        })
    }
}
