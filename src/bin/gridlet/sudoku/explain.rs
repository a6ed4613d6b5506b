//! `gridlet sudoku grade` and `hint`.

use std::io::Write;

use clap::Args;
use gridlet::sudoku::{Grid, Tutor};

use super::answer;
use super::input::Files;
use super::solve::write_flaw;
use crate::terminal::Out;
use crate::{Exit, Outcome, Threads};

/// Grade puzzles: prints LEVEL SCORE TECHNIQUE
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku grade puzzles.txt")]
pub struct Grade {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    threads: Threads,
}

impl Grade {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::each(self.files, &self.threads, out, |puzzle, text| {
            match tutor_for(puzzle).grade() {
                Ok(grade) => Ok(writeln!(text, "{grade}").map(|()| Exit::Good)?),
                Err(flaw) => write_flaw(text, flaw),
            }
        })
    }
}

/// Explain each puzzle's next step: prints TECHNIQUE: sentence
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet sudoku hint --all board.txt")]
pub struct Hint {
    #[command(flatten)]
    files: Files,
    /// Explain every step, a line each, down to a line that starts with `solved`
    #[arg(long)]
    all: bool,
}

impl Hint {
    pub fn run(self, out: &mut Out) -> Outcome {
        answer::each(self.files, &Threads::default(), out, |puzzle, text| {
            let (mut tutor, mut entries) = (tutor_for(puzzle), *puzzle);
            loop {
                let hint = match tutor.hint(&entries) {
                    Ok(Some(hint)) => hint,
                    Ok(None) => break writeln!(text, "solved: {entries}")?,
                    Err(flaw) => return write_flaw(text, flaw),
                };
                writeln!(text, "{}: {hint}", hint.technique())?;
                if let Some(placement) = hint.placement() {
                    entries.set(placement.cell, placement.digit)?;
                }
                if !self.all {
                    break;
                }
            }
            Ok(Exit::Good)
        })
    }
}

fn tutor_for(puzzle: &Grid) -> Tutor {
    let mut tutor = Tutor::new();
    tutor.start(puzzle);
    tutor
}
