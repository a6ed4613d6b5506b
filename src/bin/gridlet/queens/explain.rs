//! `gridlet queens explain` and `grade`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use gridlet::queens::stars::{self, Action, Coach, Hint, Solver, Squares, Technique, Units};
use gridlet::{Phrasebook, Stage};
use serde_json::{Value, json};

use super::battle::{self, Game, Stars, Workspace};
use super::board_file::{Board, Boards, Kind};
use crate::patience::{Patience, Wait};
use crate::reply::Reply;
use crate::svg::Sheet;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, json};

/// A solution of a board, and whether it is the only one.
fn solve(
    board: &stars::Board<'_>,
    workspace: &mut [u64],
    wait: &mut Wait,
) -> anyhow::Result<Option<(Squares, bool)>> {
    let mut solver = Solver::new(board, workspace)?;
    let Some(solution) = battle::next_solution(&mut solver, wait)? else { return Ok(None) };
    Ok(Some((solution, battle::next_solution(&mut solver, wait)?.is_none())))
}

/// Grade coloured Queens or Star Battle boards: prints LEVEL TECHNIQUE
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet queens grade --stars 2 boards.txt")]
pub struct Grade {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    stars: Stars,
    #[command(flatten)]
    patience: Patience,
}

impl Grade {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut workspace = Workspace::default();
        self.boards.each(Kind::Regions, out, |board, reply| {
            let (game, mut wait) = (Game::new(board, self.stars)?, self.patience.begin());
            let workspace = workspace.of(stars::fast_solver_workspace_words(board.n));
            let mut coach = match solve(&game.empty, workspace, &mut wait)? {
                None => return reply.negative("unsolvable", "no solution"),
                Some((_, false)) => return reply.negative("multiple", "more than one solution"),
                Some((solution, true)) => Coach::new(&game.empty, solution.rows(), workspace)?,
            };
            let technique = wait.next(|budget| coach.grade_step(budget))?;
            let technique = technique.context("the coach gave no grade")?;
            let (level, technique) = (technique.level().to_string(), technique.to_string());
            reply.give(
                format_args!("{level} {technique}"),
                || json!({ "verdict": "unique", "level": level, "technique": technique }),
            )?;
            Ok(Exit::Good)
        })
    }
}

/// Explain the next step of coloured Queens or Star Battle: prints TECHNIQUE: sentence
///
/// The player's marks may follow the regions, as a second grid of `Q` or `*`, `x` and `.`.
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens generate 8 --difficulty hard | gridlet queens explain --all
  gridlet queens explain --stars 2 --stage 1 game.txt")]
pub struct Explain {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    stars: Stars,
    /// Explain every step, a line each, down to a line that starts with `solved`
    #[arg(long)]
    all: bool,
    /// How much to give away: 1 where to look, 2 the technique, 3 the squares, 4 the result
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=4))]
    stage: u8,
    /// Lines of `key=template` that replace the English
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// Also draw each step, on one sheet
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    patience: Patience,
}

/// What lasts from one board to the next.
#[derive(Default)]
struct Desk {
    phrases: String,
    sheet: Sheet,
    workspace: Workspace,
}

impl Explain {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut desk = Desk::default();
        if let Some(path) = &self.phrases {
            let phrases =
                std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
            desk.phrases = phrases.trim_start_matches('\u{FEFF}').into();
        }
        let exit = self
            .boards
            .each(Kind::Regions, out, |board, reply| self.answer(board, &mut desk, reply))?;
        if let Some(path) = self.svg.as_ref().filter(|_| exit != Exit::Unreadable) {
            let mut svg = Vec::new();
            desk.sheet.write(&mut svg)?;
            std::fs::write(path, svg).with_context(|| path.display().to_string())?;
        }
        Ok(exit)
    }

    fn answer(&self, board: &Board, desk: &mut Desk, reply: &mut Reply<'_>) -> Outcome {
        let (mut game, mut wait) = (Game::new(board, self.stars)?, self.patience.begin());
        let workspace = desk.workspace.of(stars::fast_solver_workspace_words(board.n));
        let Some((mut solution, is_unique)) = solve(&game.empty, workspace, &mut wait)? else {
            return reply.negative("unsolvable", "no solution");
        };
        if !is_unique {
            reply.note("more than one solution: these hints lead to one of them");
            // Marks that some solution agrees with are no mistake.
            let mut solver = Solver::new(&game.played()?, workspace)?;
            solution = battle::next_solution(&mut solver, &mut wait)?.unwrap_or(solution);
        }
        let mut coach = Coach::new(&game.played()?, solution.rows(), workspace)?;

        let phrases = format!("{}\nregion-names={}", desk.phrases, board.names.join(","));
        let (book, mut steps, mut is_solved) = (Phrasebook::new(&phrases), Vec::new(), true);
        while let Some(hint) = wait.next(|budget| coach.step(budget).map(Hint::clone))? {
            self.draw(&game, &hint, &mut desk.sheet, reply)?;
            if json::is_wanted() {
                steps.push(self.fields(&game, &hint, book));
            } else if self.stage() == Stage::Where {
                writeln!(reply, "{}", hint.text(Stage::Where, book))?;
            } else {
                writeln!(reply, "{}: {}", hint.technique, self.words(&hint, book))?;
            }
            if !self.all {
                is_solved = false;
                break;
            }
            follow(&mut game, &hint);
            coach.follow();
        }

        let cells = is_solved.then(|| game.cells(&solution));
        if json::is_wanted() {
            let verdict = match is_unique {
                true if steps.is_empty() => "solved",
                true => "unique",
                false => "multiple",
            };
            reply.object(&json!({ "verdict": verdict, "steps": steps, "solution": cells }))?;
        } else if let Some(cells) = cells {
            let cells: Vec<_> = cells.iter().map(usize::to_string).collect();
            writeln!(reply, "solved: {}", cells.join(" "))?;
        }
        Ok(Exit::Good)
    }

    fn stage(&self) -> Stage {
        Stage::ALL[usize::from(self.stage) - 1]
    }

    /// The result stands alone. An earlier stage builds on those before it.
    fn words(&self, hint: &Hint, book: Phrasebook<'_>) -> String {
        let stages = if self.stage() == Stage::Result {
            &[Stage::Result]
        } else {
            &Stage::ALL[..self.stage.into()]
        };
        stages.iter().map(|&stage| hint.text(stage, book).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Draws the board as the hint finds it: on the sheet, and for one hint on a terminal.
    fn draw(
        &self,
        game: &Game<'_>,
        hint: &Hint,
        sheet: &mut Sheet,
        reply: &mut Reply<'_>,
    ) -> anyhow::Result<()> {
        let mut picture = game.picture();
        (picture.stars, picture.crosses, picture.has_names) = (&game.stars, &game.crosses, true);
        picture.marked = match self.stage() {
            Stage::Result => hint.targets.rows(),
            Stage::Cells => hint.evidence.rows(),
            _ => &[],
        };
        if self.svg.is_some() {
            sheet.add(picture.svg())?;
        }
        if !self.all && reply.is_lone() && terminal::is_watched() {
            picture.write_text(reply, terminal::has_colour())?;
        }
        Ok(())
    }

    fn fields(&self, game: &Game<'_>, hint: &Hint, book: Phrasebook<'_>) -> Value {
        let targets =
            |action| if hint.action == action { game.cells(&hint.targets) } else { Vec::new() };
        let stages = Stage::ALL.iter().map(|&stage| hint.text(stage, book).to_string());
        json!({
            "technique": hint.technique.to_string(),
            "level": hint.technique.level().to_string(),
            "text": self.words(hint, book),
            "stages": stages.collect::<Vec<_>>(),
            "placements": targets(Action::Place),
            "eliminations": targets(Action::Cross),
            "mistakes": targets(Action::Erase),
            "cells": game.cells(&hint.evidence),
            "focus": unit_fields(hint.focus),
            "cover": unit_fields(hint.cover),
        })
    }
}

fn unit_fields(units: Units) -> Vec<Value> {
    let kind = match units.kind {
        stars::Kind::Row => "row",
        stars::Kind::Column => "column",
        stars::Kind::Region => "region",
    };
    units.iter().map(|unit| json!({ "kind": kind, "index": unit.index })).collect()
}

/// Keeps the marks in step with the coach, for the next drawing.
fn follow(game: &mut Game<'_>, hint: &Hint) {
    let marks = game.stars.iter_mut().zip(&mut game.crosses);
    for ((stars, crosses), targets) in marks.zip(hint.targets.rows()) {
        match (hint.action, hint.technique) {
            (Action::Place, _) => *stars |= targets,
            (Action::Cross, _) => *crosses |= targets,
            (_, Technique::WrongStar) => *stars &= !targets,
            _ => *crosses &= !targets,
        }
    }
}
