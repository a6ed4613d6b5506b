//! `gridlet queens complete`, `regions` and `place`.

use std::io::Write;

use anyhow::Context;
use clap::Args;
use gridlet::queens::{self, Puzzle, Solver, stars};
use serde_json::json;

use super::battle::{self, Game, Stars, Workspace};
use super::board_file::{Board, Boards, Kind};
use super::print::{Format, Printer, Scenery};
use crate::patience::{Patience, Undecided};
use crate::reply::Reply;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, json};

#[derive(Args)]
struct Question {
    #[command(flatten)]
    boards: Boards,
    /// Print the number of solutions instead of one of them
    #[arg(long)]
    count: bool,
    /// Stop counting at K, and add a `+`
    #[arg(long, value_name = "K", requires = "count", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to print the solution
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    patience: Patience,
}

/// A question, and what it takes to answer it for one board after another.
struct Answerer<'a> {
    question: &'a Question,
    printer: Printer,
    workspace: Workspace,
}

impl Question {
    fn run(
        mut self,
        kind: Kind,
        out: &mut Out,
        answer: impl Fn(&mut Answerer<'_>, &Board, &mut Reply<'_>) -> Outcome,
    ) -> Outcome {
        self.boards.is_document = !self.count && matches!(self.format, Format::Json | Format::Svg);
        let (printer, workspace) = (Printer::new(self.format), Workspace::default());
        let mut answerer = Answerer { question: &self, printer, workspace };
        let exit = self.boards.each(kind, out, |board, reply| {
            answer(&mut answerer, board, reply).or_else(|error| {
                let undecided = error.downcast::<Undecided>()?;
                if !self.is_document() {
                    return Err(undecided.into());
                }
                reply.note(format_args!("undecided: {undecided}"));
                Ok(Exit::Undecided)
            })
        })?;
        if !self.count && (exit != Exit::Unreadable || answerer.printer.has_printed()) {
            answerer.printer.finish(out)?;
        }
        Ok(exit)
    }

    /// Whether the output has no room for a verdict.
    fn is_document(&self) -> bool {
        self.boards.is_document && !json::is_wanted()
    }

    fn limit(&self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }

    fn refute(&self, conflict: Option<queens::Conflict>, reply: &mut Reply<'_>) -> Outcome {
        let (verdict, reason) = conflict.map_or(("unsolvable", "no solution".into()), |conflict| {
            ("invalid", conflict.to_string())
        });
        if self.is_document() {
            reply.note(format_args!("{verdict}: {reason}"));
            return Ok(Exit::Negative);
        }
        reply.negative(verdict, reason)
    }
}

impl Answerer<'_> {
    fn complete(&mut self, board: &Board, reply: &mut Reply<'_>) -> Outcome {
        let (question, Board { n, queens, crosses, .. }) = (self.question, board);
        let puzzle = Puzzle::classic(*n)?.with_queens(queens)?.with_blocked(crosses)?;
        let (mut solver, mut wait) = (Solver::new(), question.patience.begin());
        let workspace = self.workspace.of(queens::fast_solver_workspace_words(*n));
        solver.start(&puzzle, workspace)?;
        if question.count {
            puzzle.conflict().inspect(|conflict| reply.note(format_args!("invalid: {conflict}")));
            let step = |budget: &mut _| Ok(solver.step(workspace, budget)?.map(drop));
            return reply.tally(wait.count(question.limit(), step)?);
        }
        let step = |budget: &mut _| Ok(solver.step(workspace, budget)?.map(<[u8]>::to_vec));
        let Some(columns) = wait.try_next(step)? else {
            return question.refute(puzzle.conflict(), reply);
        };
        if json::is_wanted() {
            reply.object(&json!({ "verdict": "solved", "columns": columns }))?;
        } else {
            self.printer.print(reply, &columns, &Scenery::Blocked(crosses))?;
        }
        Ok(Exit::Good)
    }

    fn regions(&mut self, game: &Game<'_>, reply: &mut Reply<'_>) -> Outcome {
        let workspace = self.workspace.of(stars::fast_solver_workspace_words(game.empty.size()));
        let mut solver = stars::Solver::new(&game.empty, workspace)?;
        let (question, mut wait) = (self.question, self.question.patience.begin());
        if question.count {
            let step = |budget: &mut _| Ok(solver.step(budget).map(drop));
            return reply.tally(wait.count(question.limit(), step)?);
        }
        let Some(solution) = battle::next_solution(&mut solver, &mut wait)? else {
            return question.refute(None, reply);
        };
        wait.hurry();
        let is_unique =
            battle::next_solution(&mut solver, &mut wait).ok().map(|other| other.is_none());
        match is_unique {
            Some(true) => {}
            Some(false) => reply.note("more than one solution: this is one of several"),
            None => reply.note("there may be other solutions: --count --limit 2 would tell"),
        }
        if json::is_wanted() {
            let columns: Vec<_> = solution.iter().map(|star| star.column).collect();
            let cells = game.cells(&solution);
            reply.object(&json!({ "verdict": "solved", "columns": columns, "cells": cells, "unique": is_unique }))?;
        } else {
            let mut picture = game.picture();
            picture.stars = solution.rows();
            self.printer.print_picture(reply, &picture)?;
        }
        Ok(Exit::Good)
    }
}

/// Complete a board of `Q` (a queen), `.` (free) and `x` (blocked), up to 64 x 64
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf '.Q..\\n....\\n...x\\n....\\n' | gridlet queens complete"
)]
pub struct Complete {
    #[command(flatten)]
    question: Question,
}

impl Complete {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.question
            .run(Kind::Plain, out, |answerer, board, reply| answerer.complete(board, reply))
    }
}

/// Solve coloured Queens or Star Battle: a letter or digit for each square's region, with rows on
/// lines or joined by `/`
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens generate 8 | gridlet queens regions --format svg > board.svg
  gridlet queens generate 10 --stars 2 | gridlet queens regions --stars 2 --format cells")]
pub struct Regions {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    stars: Stars,
}

impl Regions {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.question.run(Kind::Regions, out, |answerer, board, reply| {
            answerer.regions(&Game::new(board, self.stars)?, reply)
        })
    }
}

/// Print one solution for any N below 2^32, as each row's column, counted from 0
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet queens place 1000000 > million.txt")]
pub struct Place {
    /// The size of the board
    n: u32,
}

impl Place {
    pub fn run(self, out: &mut Out) -> Outcome {
        let Some(first) = queens::place(self.n, 0)? else {
            terminal::note(format_args!("there is no solution for n = {}", self.n));
            if json::is_wanted() {
                json::write(out, &json!({ "verdict": "unsolvable", "reason": "no solution" }))?;
            }
            return Ok(Exit::Negative);
        };
        // The columns are written as they come, since billions of them would not fit in memory.
        let [before, between, after] = if json::is_wanted() {
            [r#"{"verdict":"solved","columns":["#, ",", "]}"]
        } else {
            ["", " ", ""]
        };
        write!(out, "{before}{first}")?;
        for row in 1..self.n {
            write!(out, "{between}{}", queens::place(self.n, row)?.context("no solution")?)?;
        }
        writeln!(out, "{after}")?;
        Ok(Exit::Good)
    }
}
