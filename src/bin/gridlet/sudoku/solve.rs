//! `gridlet sudoku check`, `solve` and `count`.

use std::fmt::Display;
use std::io::Write;

use clap::Args;
use gridlet::Budget;
use gridlet::sudoku::variant::{self, PuzzleBuf, Solver, Symbols};
use gridlet::sudoku::{self, Flaw, Grid, Outcome as Solved};
use serde_json::json;

use super::answer;
use super::draw::Board;
use super::input::{Files, Puzzle};
use crate::patience::{Patience, Wait};
use crate::reply::Reply;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads, json};

/// Look for a broken rule: prints `valid`, or `invalid` and where
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku check board.csv")]
pub struct Check {
    #[command(flatten)]
    files: Files,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::each(self.files, &Threads::default(), out, |puzzle, _, reply| {
            let Puzzle::Classic(cells) = puzzle else { return check(reply, &puzzle.parse()?) };
            match sudoku::validate(cells)? {
                Some(conflict) => write_flaw(reply, Flaw::Conflict(conflict)),
                None => write_valid(reply),
            }
        })
    }
}

/// The verdict is on the puzzle. A slip in a game in progress only gets a note.
fn check(reply: &mut Reply<'_>, puzzle: &variant::Puzzle) -> Outcome {
    if let Some(conflict) = puzzle.conflict() {
        return write_conflict(reply, conflict);
    }
    if let Some(conflict) = puzzle.conflict_with_entries() {
        reply.note(format_args!("with the player's entries, {conflict}"));
    }
    write_valid(reply)
}

#[inline]
fn write_valid(reply: &mut Reply<'_>) -> Outcome {
    if json::is_wanted() {
        reply.object(&json!({ "verdict": "valid" }))?;
    } else {
        reply.write_all(b"valid\n")?;
    }
    Ok(Exit::Good)
}

/// Solve puzzles: prints each solution as a line, or a line that starts with `invalid`, `unsolvable` or `multiple`
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku solve puzzles.txt > solutions.txt
  gridlet sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")]
pub struct Solve {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    patience: Patience,
}

impl Solve {
    pub fn run(self, out: &mut Out) -> Outcome {
        let is_watched = terminal::is_watched();
        answer::batches(
            self.files,
            &self.threads,
            out,
            |grids, workspace, answers| {
                sudoku::solve_batch(grids, workspace, |index, outcome| {
                    answers.set(index, |reply| match outcome? {
                        Solved::Unique(solution) if is_watched && reply.is_lone() => {
                            let puzzle: PuzzleBuf = (&Grid::new(&grids[index])?).into();
                            draw_solved(reply, &puzzle, solution.cells())
                        }
                        outcome => write_outcome(reply, outcome),
                    });
                });
            },
            |line, workspace, reply| {
                let puzzle: PuzzleBuf = line.parse()?;
                match &first_two(&puzzle, workspace, &mut self.patience.begin())?[..] {
                    [] => write_unsolved(reply, &puzzle),
                    [only] if is_watched && reply.is_lone() => draw_solved(reply, &puzzle, only),
                    [only] => write_unique(reply, Symbols(only)),
                    [first, second, ..] => write_multiple(reply, Symbols(first), Symbols(second)),
                }
            },
        )
    }
}

/// A solver for a puzzle of any rules, in a workspace that grows to suit it.
pub fn solver<'a>(
    puzzle: &'a variant::Puzzle,
    workspace: &'a mut Vec<u64>,
) -> Result<Solver<'a>, gridlet::Error> {
    let words = variant::fast_solver_workspace_words(puzzle.shape().size());
    if workspace.len() < words {
        // New zeroed memory costs nothing until it is touched, and most puzzles touch little.
        *workspace = vec![0; words];
    }
    Solver::new(puzzle, workspace)
}

/// A puzzle's solutions, up to the two that show that it is not unique.
pub fn first_two(
    puzzle: &variant::Puzzle,
    workspace: &mut Vec<u64>,
    wait: &mut Wait,
) -> anyhow::Result<Vec<Vec<u8>>> {
    let mut solver = solver(puzzle, workspace)?;
    let next = || wait.next(|budget| solver.step(budget).map(<[u8]>::to_vec)).transpose();
    Ok(std::iter::from_fn(next).take(2).collect::<Result<_, _>>()?)
}

/// The answer for a puzzle that has no solution: the rule that it breaks, if there is one.
pub fn write_unsolved(reply: &mut Reply<'_>, puzzle: &variant::Puzzle) -> Outcome {
    match puzzle.conflict() {
        Some(conflict) => write_conflict(reply, conflict),
        None => write_flaw(reply, Flaw::NoSolution),
    }
}

fn draw_solved(reply: &mut Reply<'_>, puzzle: &variant::Puzzle, solution: &[u8]) -> Outcome {
    Board::solved(puzzle, solution).write_text(reply, terminal::has_colour())?;
    Ok(Exit::Good)
}

/// The answer for a puzzle's outcome.
#[inline]
fn write_outcome(reply: &mut Reply<'_>, outcome: Solved<'_>) -> Outcome {
    match outcome {
        Solved::Unique(solution) if json::is_wanted() => write_unique(reply, solution),
        Solved::Unique(solution) => {
            reply.write_all(&solution.to_line())?;
            reply.write_all(b"\n")?;
            Ok(Exit::Good)
        }
        Solved::Conflict(conflict) => write_flaw(reply, Flaw::Conflict(conflict)),
        Solved::NoSolution => write_flaw(reply, Flaw::NoSolution),
        Solved::Multiple(first, second) => write_multiple(reply, first, second),
    }
}

fn write_unique(reply: &mut Reply<'_>, solution: impl Display) -> Outcome {
    reply.give(&solution, || json!({ "verdict": "unique", "solution": solution.to_string() }))?;
    Ok(Exit::Good)
}

fn write_multiple<Line: Display>(reply: &mut Reply<'_>, first: Line, second: Line) -> Outcome {
    let fields =
        || json!({ "verdict": "multiple", "solutions": [first.to_string(), second.to_string()] });
    reply.give(format_args!("multiple: {first} {second}"), fields)?;
    Ok(Exit::Negative)
}

pub fn write_conflict(reply: &mut Reply<'_>, conflict: variant::Conflict) -> Outcome {
    write_invalid(
        reply,
        conflict,
        conflict.broken.name(),
        [conflict.first, conflict.second].map(usize::from),
    )
}

fn write_invalid(
    reply: &mut Reply<'_>,
    reason: impl Display,
    rule: &str,
    cells: [usize; 2],
) -> Outcome {
    let fields = || json!({ "verdict": "invalid", "reason": reason.to_string(), "rule": rule, "cells": cells });
    reply.give(format_args!("invalid: {reason}"), fields)?;
    Ok(Exit::Negative)
}

pub fn write_flaw(reply: &mut Reply<'_>, flaw: Flaw) -> Outcome {
    let verdict = match flaw {
        Flaw::Conflict(conflict) => {
            let cells = [conflict.first, conflict.second].map(sudoku::Cell::index);
            return write_invalid(reply, flaw, conflict.house.kind().name(), cells);
        }
        Flaw::NoSolution => "unsolvable",
        Flaw::Multiple => "multiple",
    };
    reply.negative(verdict, flaw)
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
    #[command(flatten)]
    patience: Patience,
}

impl Count {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::batches(
            self.files,
            &self.threads,
            out,
            |grids, workspace, answers| {
                sudoku::count_batch(grids, self.limit, workspace, |index, tally| {
                    answers.set(index, |reply| reply.tally(tally?));
                });
            },
            |line, workspace, reply| {
                let puzzle: PuzzleBuf = line.parse()?;
                let mut solver = solver(&puzzle, workspace)?;
                let step = |budget: &mut Budget| Ok(solver.step(budget).map(drop));
                reply.tally(self.patience.begin().count(self.limit, step)?)
            },
        )
    }
}
