//! `gridlet sudoku convert`.

use std::io::Write;

use clap::Args;
use gridlet::sudoku::Grid;

use super::answer;
use super::input::{Batch, Files};
use super::print::{Format, Printer};
use crate::terminal::{self, Out};
use crate::{Exit, Outcome};

/// Write puzzles in another layout
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku convert forum_post.txt
  gridlet sudoku convert --format svg puzzles.sdm > sheet.svg")]
pub struct Convert {
    #[command(flatten)]
    files: Files,
    /// How to print puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Convert {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (mut input, mut batch, mut printer) =
            (self.files.open(), Batch::default(), Printer::new(self.format));
        let mut exit = Exit::Good;
        while input.fill(&mut batch) {
            input.progress.suspend(|| {
                for record in batch.records() {
                    match record {
                        Ok(index) => printer.print(out, &Grid::new(&batch.puzzles[index])?)?,
                        Err(message) if self.format == Format::Svg => terminal::note(message),
                        Err(message) => answer::write_error(out, message)?,
                    }
                }
                anyhow::Ok(out.flush()?)
            })?;
            if !batch.errors.is_empty() {
                exit = Exit::Unreadable;
            }
        }
        printer.finish(out)?;
        Ok(exit)
    }
}
