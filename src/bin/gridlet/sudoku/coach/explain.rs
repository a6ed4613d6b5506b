//! `gridlet sudoku explain`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use gridlet::sudoku::Level;
use gridlet::sudoku::variant::{
    CoachOptions, Hint, Puzzle, PuzzleBuf, Symbols, Technique, Techniques, digit_bit,
};
use gridlet::{Phrasebook, Stage};
use serde_json::json;

use super::common::coach;
use super::{fields, figure};
use crate::patience::{Patience, Wait};
use crate::reply::Reply;
use crate::sudoku::answer;
use crate::sudoku::input::Files;
use crate::sudoku::solve::{first_two, solver, write_unsolved};
use crate::svg::Sheet;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Threads, json};

/// Coach a puzzle or a game in progress, of any size and rules: prints TECHNIQUE: why
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku explain game.txt
  gridlet sudoku explain --all --svg steps.svg puzzle.txt")]
pub struct Explain {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    manner: Manner,
    /// Also draw the steps in an SVG file, with chains as arrows
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Use the sentences in this file of `key=template` lines, such as a translation
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
struct Manner {
    /// Explain every step, down to a line that starts with `solved`
    #[arg(long)]
    all: bool,
    /// Tell only so much: 1 where to look, 2 the technique, 3 the cells, 4 the result and why
    #[arg(long, value_name = "N", default_value = "4", value_parser = stage)]
    stage: Stage,
    /// Use nothing harder than this level or technique, and reveal a cell instead
    #[arg(long, value_name = "NAME", value_parser = techniques_up_to)]
    up_to: Option<Techniques>,
    /// Keep the steps that the next placement does not need
    #[arg(long)]
    every_step: bool,
    /// Take the first chain found, not the shortest: much faster on the hardest puzzles
    #[arg(long)]
    quick: bool,
    /// Draw the board for each step even when the output is not a terminal
    #[arg(long)]
    draw: bool,
    #[command(flatten)]
    patience: Patience,
}

fn stage(text: &str) -> Result<Stage, &'static str> {
    Stage::ALL
        .iter()
        .copied()
        .find(|&stage| text.parse() == Ok(stage as u8))
        .ok_or("the stages are 1 to 4")
}

fn techniques_up_to(name: &str) -> Result<Techniques, String> {
    let by_technique = name.parse().ok().filter(|&one: &Technique| one.is_step());
    let by_level = name.parse().ok().map(Techniques::up_to_level);
    by_level.or(by_technique.map(Techniques::up_to)).ok_or_else(|| {
        let steps = Technique::ALL.iter().filter(|one| one.is_step()).map(Technique::to_string);
        let names: Vec<_> = Level::ALL.iter().map(Level::to_string).chain(steps).collect();
        format!("expected one of {}", names.join(", "))
    })
}

impl Explain {
    pub fn run(mut self, out: &mut Out) -> Outcome {
        let read =
            |path: &PathBuf| fs::read_to_string(path).with_context(|| path.display().to_string());
        let phrases = self.phrases.as_ref().map(read).transpose()?.unwrap_or_default();
        let (manner, book) =
            (&self.manner, Phrasebook::new(phrases.trim_start_matches('\u{feff}')));
        self.files.is_slow = true;
        let Some(path) = &self.svg else {
            return answer::each(self.files, &self.threads, out, |puzzle, workspace, reply| {
                manner.explain(&puzzle.parse()?, book, workspace, reply, None)
            });
        };
        let (mut sheet, mut workspace) = (Sheet::default(), Vec::new());
        let exit = answer::in_order(self.files, false, out, |puzzle, reply| {
            manner.explain(&puzzle.parse()?, book, &mut workspace, reply, Some(&mut sheet))
        })?;
        // Bad input must not cost the user an earlier picture.
        if sheet.is_empty() {
            terminal::note(format_args!(
                "{}: not written, as there is no step to draw",
                path.display()
            ));
        } else {
            let mut text = Vec::new();
            sheet.write(&mut text)?;
            fs::write(path, text).with_context(|| path.display().to_string())?;
        }
        Ok(exit)
    }
}

impl Manner {
    fn explain(
        &self,
        puzzle: &PuzzleBuf,
        book: Phrasebook<'_>,
        workspace: &mut Vec<u64>,
        reply: &mut Reply<'_>,
        mut sheet: Option<&mut Sheet>,
    ) -> Outcome {
        let mut options = CoachOptions::new(self.up_to.unwrap_or(Techniques::ALL));
        (options.is_focused, options.is_quick) = (!self.every_step, self.quick);
        let wait = &mut self.patience.begin();
        let solution = match &first_two(puzzle, workspace, wait)?[..] {
            [] => return write_unsolved(reply, puzzle),
            [only] => only.clone(),
            [first, ..] => {
                reply.note("the puzzle has several solutions, so the steps lead to one of them");
                options.is_unique = false;
                players_solution(puzzle, first.clone(), workspace, wait)?
            }
        };
        let mut coach = coach(puzzle, &solution, options, workspace)?;
        let (mut steps, mut number) = (Vec::new(), 0);
        let is_solved = loop {
            wait.next(|budget| coach.step(budget).map(drop))?;
            let Some(hint) = coach.hint() else { break true };
            number += 1;
            if let Some(sheet) = &mut sheet {
                sheet.add(figure::picture(puzzle, &hint, self.stage, number))?;
            }
            if json::is_wanted() {
                steps.push(fields::step(puzzle.rules(), &hint, self.stage, book));
            } else {
                self.write_step(puzzle, &hint, book, reply)?;
            }
            if !self.all {
                break false;
            }
            coach.follow();
        };
        let solution = is_solved.then(|| Symbols(&solution).to_string());
        if json::is_wanted() {
            let verdict = if options.is_unique { "unique" } else { "multiple" };
            let verdict = if number == 0 { "solved" } else { verdict };
            reply.object(&json!({ "verdict": verdict, "steps": steps, "solution": solution }))?;
        } else if let Some(solution) = solution {
            writeln!(reply, "solved: {solution}")?;
        }
        Ok(Exit::Good)
    }

    fn write_step(
        &self,
        puzzle: &Puzzle,
        hint: &Hint<'_>,
        book: Phrasebook<'_>,
        reply: &mut Reply<'_>,
    ) -> std::io::Result<()> {
        let is_drawn = self.draw || terminal::is_watched();
        if is_drawn {
            figure::board(puzzle, hint, self.stage).write_text(reply, terminal::has_colour())?;
        }
        // The first stage does not give the technique away.
        let name =
            if self.stage == Stage::Where { "hint".into() } else { hint.technique().to_string() };
        writeln!(reply, "{name}: {}", hint.text(self.stage, book))?;
        if is_drawn && self.all { writeln!(reply) } else { Ok(()) }
    }
}

/// Of a puzzle's several solutions, one that keeps as much of the player's work as it can, in
/// reading order. So a move is a mistake only if no solution allows it along with the earlier ones.
fn players_solution(
    puzzle: &PuzzleBuf,
    mut solution: Vec<u8>,
    workspace: &mut Vec<u64>,
    wait: &mut Wait,
) -> anyhow::Result<Vec<u8>> {
    let (mut kept, cells) = (puzzle.clone(), 0..puzzle.shape().cell_count());
    let entries = cells.clone().zip(puzzle.entries()).filter(|&(_, &digit)| digit != 0);
    let entries = entries.map(|(cell, &digit)| (cell, digit_bit(digit)));
    for (cell, digits) in entries.chain(cells.zip(puzzle.notes().iter().copied())) {
        let before = kept.marks()[usize::from(cell)];
        kept.set_marks(cell, before & digits)?;
        if digits & digit_bit(solution[usize::from(cell)]) == 0 {
            let mut solver = solver(&kept, workspace)?;
            match wait.next(|budget| solver.step(budget).map(<[u8]>::to_vec))? {
                Some(other) => solution = other,
                None => kept.set_marks(cell, before)?,
            }
        }
    }
    Ok(solution)
}
