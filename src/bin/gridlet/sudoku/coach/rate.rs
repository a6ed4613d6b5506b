//! `gridlet sudoku rate`.

use anyhow::Context;
use clap::Args;
use gridlet::sudoku::Flaw;
use gridlet::sudoku::variant::{CoachOptions, Report, Technique};
use serde_json::{Value, json};

use super::common::{coach, decimal};
use crate::patience::Patience;
use crate::sudoku::answer;
use crate::sudoku::input::Files;
use crate::sudoku::solve::{first_two, write_flaw, write_unsolved};
use crate::terminal::Out;
use crate::{Exit, Outcome, Threads};

/// Rate puzzles on Sudoku Explainer's scale: prints RATING TECHNIQUE
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku rate puzzles.txt")]
pub struct Rate {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    threads: Threads,
}

impl Rate {
    pub fn run(mut self, out: &mut Out) -> Outcome {
        self.files.is_slow = true;
        answer::each(self.files, &self.threads, out, |puzzle, workspace, reply| {
            let puzzle = puzzle.parse()?;
            let wait = &mut self.patience.begin();
            let solutions = first_two(&puzzle, workspace, wait)?;
            let mut coach = match &solutions[..] {
                [] => return write_unsolved(reply, &puzzle),
                [only] => coach(&puzzle, only, CoachOptions::default(), workspace)?,
                _ => return write_flaw(reply, Flaw::Multiple),
            };
            let report =
                wait.next(|budget| coach.rate_step(budget))?.context("there is no rating")?;
            if !report.is_solved {
                reply.note("no technique goes further, so the rating is only a lower bound");
            }
            reply.give(report, || fields(&report))?;
            Ok(Exit::Good)
        })
    }
}

fn fields(report: &Report) -> Value {
    let hardest = if report.is_solved { report.hardest } else { Some(Technique::Reveal) };
    json!({
        "verdict": "unique",
        "rating": decimal(report.score),
        "technique": hardest.map_or("none".into(), |technique| technique.to_string()),
        "techniques": report.used.iter().map(|technique| technique.to_string()).collect::<Vec<_>>(),
    })
}
