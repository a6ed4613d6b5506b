//! Answers a stream of puzzles on all cores, with errors kept in their places.

use std::io::Write;
use std::ops::Range;

use gridlet::sudoku::{BATCH_WORKSPACE_WORDS, Grid};

use super::input::{Batch, Files};
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads, pipeline};

/// The answers to a batch. They may be given in any order.
#[derive(Default)]
pub struct Answers {
    text: Vec<u8>,
    places: Vec<Range<usize>>,
    exit: Exit,
}

impl Answers {
    /// Sets one puzzle's answer to what `write` writes.
    #[inline]
    pub fn set(&mut self, index: usize, write: impl FnOnce(&mut Vec<u8>) -> Outcome) {
        let start = self.text.len();
        let exit = write(&mut self.text).unwrap_or_else(|error| {
            self.text.truncate(start);
            self.text.extend(format!("error: {error}\n").bytes());
            Exit::Unreadable
        });
        (self.places[index], self.exit) = (start..self.text.len(), self.exit.max(exit));
    }
}

#[derive(Default)]
struct Scratch {
    batch: Batch,
    answers: Answers,
    workspace: Vec<u64>,
}

/// Calls `answer` with each batch and a workspace.
pub fn batches(
    files: Files,
    threads: &Threads,
    out: &mut Out,
    answer: impl Fn(&Batch, &mut [u64], &mut Answers) + Sync,
) -> Outcome {
    let mut input = files.open();
    let progress = input.progress.clone();
    let work = |Scratch { batch, answers, workspace }: &mut Scratch| {
        workspace.resize(BATCH_WORKSPACE_WORDS, 0);
        answers.text.clear();
        answers.places.resize(batch.puzzles.len(), 0..0);
        answer(batch, workspace, answers);
    };
    let write = |scratch: &Scratch| progress.suspend(|| write(scratch, out));
    pipeline::run(threads, |scratch: &mut Scratch| input.fill(&mut scratch.batch), work, write)
}

/// Calls `answer` with each puzzle and the text to add to.
pub fn each(
    files: Files,
    threads: &Threads,
    out: &mut Out,
    answer: impl Fn(&Grid, &mut Vec<u8>) -> Outcome + Sync,
) -> Outcome {
    batches(files, threads, out, |batch, _, answers| {
        for (index, cells) in batch.puzzles.iter().enumerate() {
            answers.set(index, |text| answer(&Grid::new(cells)?, text));
        }
    })
}

fn write(Scratch { batch, answers, .. }: &Scratch, out: &mut Out) -> Outcome {
    for record in batch.records() {
        match record {
            Ok(index) => out.write_all(&answers.text[answers.places[index].clone()])?,
            Err(message) => write_error(out, message)?,
        }
    }
    out.flush()?;
    Ok(if batch.errors.is_empty() { answers.exit } else { Exit::Unreadable })
}

/// A bad record keeps its line in the output, and is also told to whoever is not reading that.
pub fn write_error(out: &mut Out, message: &str) -> std::io::Result<()> {
    if !terminal::is_watched() {
        terminal::note(message);
    }
    writeln!(out, "error: {}", message.replace(['\n', '\r'], " "))
}
