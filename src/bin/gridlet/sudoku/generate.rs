//! `gridlet sudoku generate`.

use std::io::Write;
use std::ops::Range;

use anyhow::{Context, bail, ensure};
use clap::{Args, ValueEnum};
use gridlet::sudoku::variant::{self, Killer, NoPuzzle, Order, PuzzleBuf, Setter, Shape, Symbols};
use gridlet::sudoku::{self, Level};
use gridlet::{Budget, Step};
use indicatif::ProgressBar;
use serde_json::json;

use super::demands::Demands;
use super::print::{self, Format, Printer};
use super::sizes::Sizes;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Seed, Threads, json, pipeline};

/// The 9 × 9 puzzles that a thread makes in one go.
const JOB_LEN: u64 = 32;
const UNITS_BETWEEN_REPORTS: u32 = 200_000;

/// Make puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet sudoku generate --difficulty hard --seed 20261225 --format grid
  gridlet sudoku generate --requires x-wing --clues 28..32
  gridlet sudoku generate --count 6 --symmetry half-turn --format svg > sheet.svg
  gridlet sudoku generate --size 6 --killer --rules diagonal --format grid")]
pub struct Generate {
    /// The hardest technique needed
    #[arg(long, value_enum, value_name = "LEVEL", default_value_t)]
    difficulty: Difficulty,
    /// The pattern that the clues make
    #[arg(long, value_enum, value_name = "S", default_value_t)]
    symmetry: Symmetry,
    #[command(flatten)]
    demands: Demands,
    #[command(flatten)]
    sizes: Sizes,
    /// Replace the boxes by irregular regions
    #[arg(long)]
    jigsaw: bool,
    /// Cover the grid with cages that have sums
    #[arg(long, value_enum, value_name = "GIVENS", num_args = 0..=1, default_missing_value = "no-givens")]
    killer: Option<Givens>,
    /// Leave only the clues that uniqueness needs, however hard that makes it; slow above 16x16
    #[arg(long)]
    minimal: bool,
    #[command(flatten)]
    seed: Seed,
    /// Make K puzzles; generator version 1 takes the seed, the seed + 1, and so on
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

#[derive(Clone, Copy, ValueEnum)]
enum Givens {
    NoGivens,
    WithGivens,
}

/// What every puzzle of a run is made from.
enum Recipe {
    Version1(sudoku::Request),
    Version2(variant::Request, Order, Box<PuzzleBuf>),
}

struct Made {
    puzzle: PuzzleBuf,
    solution: Vec<u8>,
}

#[derive(Default)]
struct Job {
    numbers: Range<u64>,
    puzzles: Vec<anyhow::Result<Made>>,
    workspace: Vec<u64>,
}

impl Generate {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut recipe = self.recipe()?;
        recipe.set_seed(self.seed.value());
        let (mut printer, mut next) = (Printer::new(self.format), 0_u64);
        let progress = terminal::progress_bar(self.count);
        let job_len = if matches!(recipe, Recipe::Version1(_)) { JOB_LEN } else { 1 };
        let take = |job: &mut Job| {
            job.numbers = next..next.saturating_add(job_len).min(self.count);
            next = job.numbers.end;
            !job.numbers.is_empty()
        };
        let work = |Job { numbers, puzzles, workspace }: &mut Job| {
            puzzles.clear();
            puzzles.extend(numbers.clone().map(|number| recipe.make(number, workspace, &progress)));
        };
        let write = |job: &Job| {
            progress.inc(job.numbers.end - job.numbers.start);
            progress.suspend(|| {
                for (number, made) in job.numbers.clone().zip(&job.puzzles) {
                    let made = made.as_ref().map_err(|error| anyhow::anyhow!("{error:#}"))?;
                    if json::is_wanted() {
                        json::write(out, &recipe.describe(number, made))?;
                    } else {
                        printer.print(out, &made.puzzle)?;
                    }
                }
                Ok(out.flush().map(|()| Exit::Good)?)
            })
        };
        let exit = pipeline::run(&self.threads, take, work, write)?;
        if !json::is_wanted() {
            printer.finish(out)?;
        }
        Ok(exit)
    }

    /// Any option that version 1 does not have chooses version 2.
    fn recipe(&self) -> anyhow::Result<Recipe> {
        let is_new = self.sizes.is_given()
            || self.jigsaw
            || self.killer.is_some()
            || self.minimal
            || self.demands.is_given();
        let version = self.seed.generator_version.unwrap_or(if is_new { 2 } else { 1 });
        if version == 1 {
            ensure!(
                !is_new,
                "generator version 1 makes only classic puzzles by difficulty and symmetry"
            );
            let mut request = sudoku::Request::new(version, 0);
            (request.level, request.symmetry) = (self.difficulty.into(), self.symmetry.into());
            return Ok(Recipe::Version1(request));
        }
        let mut request = variant::Request::new(version, 0);
        request.check()?;
        (request.symmetry, request.jigsaw) = (self.symmetry.into(), self.jigsaw);
        request.minimal = self.minimal;
        request.killer = match self.killer {
            None => Killer::No,
            Some(Givens::NoGivens) => Killer::CagesOnly,
            Some(Givens::WithGivens) => Killer::WithGivens,
        };
        let (order, rules) = (self.demands.order(self.difficulty.into()), self.rules()?);
        order.check(&request, rules.rules())?;
        request.max_attempts = self.demands.attempts.unwrap_or(0);
        Ok(Recipe::Version2(request, order, Box::new(rules)))
    }

    fn rules(&self) -> anyhow::Result<PuzzleBuf> {
        self.sizes.check()?;
        let shape = self.sizes.shape().unwrap_or(Shape::CLASSIC);
        let size = shape.size();
        ensure!(
            self.jigsaw || shape.box_width().min(shape.box_height()) > 1,
            "a {size}x{size} grid like this has no boxes, so it needs --jigsaw"
        );
        let mut blank = PuzzleBuf::new(shape)?;
        self.sizes.add_rules(&mut blank)?;
        Ok(blank)
    }
}

impl Recipe {
    fn set_seed(&mut self, seed: u64) {
        match self {
            Self::Version1(request) => request.seed = seed,
            Self::Version2(request, ..) => request.seed = seed,
        }
    }

    /// Makes the puzzle with this number in the run.
    fn make(
        &self,
        number: u64,
        workspace: &mut Vec<u64>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Made> {
        match *self {
            Self::Version1(mut request) => {
                request.seed = request.seed.wrapping_add(number);
                let mut generator = sudoku::Generator::new();
                generator.start(&request)?;
                let made =
                    generator.generate().with_context(|| format!("seed {}", request.seed))?;
                Ok(Made { puzzle: made.puzzle.into(), solution: made.solution.cells().into() })
            }
            Self::Version2(mut request, ref order, ref rules) => {
                request.number = number;
                let mut puzzle = PuzzleBuf::clone(rules);
                let solution = if *order == Order::ANY {
                    workspace.resize(request.fast_workspace_words(puzzle.shape().size()), 0);
                    variant::Generator::new(&mut puzzle, &request, workspace)?
                        .generate()?
                        .solution
                        .into()
                } else {
                    workspace
                        .resize(Setter::fast_workspace_words(puzzle.rules(), &request, order), 0);
                    run_setter(Setter::new(&mut puzzle, &request, order, workspace)?, progress)?
                };
                Ok(Made { puzzle, solution })
            }
        }
    }

    fn describe(&self, number: u64, made: &Made) -> serde_json::Value {
        let (version, seed, number) = match self {
            Self::Version1(request) => (request.version, request.seed.wrapping_add(number), 0),
            Self::Version2(request, ..) => (request.version, request.seed, number),
        };
        json!({
            "puzzle": print::line(&made.puzzle),
            "solution": Symbols(&made.solution).to_string(),
            "generator_version": version,
            // A string, since many JSON readers round large numbers.
            "seed": seed.to_string(),
            "number": number,
        })
    }
}

/// Runs a setter to its end, showing its attempts, and returns the solution.
fn run_setter(mut setter: Setter<'_>, progress: &ProgressBar) -> anyhow::Result<Vec<u8>> {
    loop {
        match setter.step(&mut Budget::new(UNITS_BETWEEN_REPORTS)) {
            Step::Paused => progress.set_message(format!(", {} attempts", setter.rejected())),
            Step::Found(Err(NoPuzzle::GaveUp)) | Step::Finished => bail!(
                "no puzzle met the order in {} attempts; it may be impossible, or need more --attempts",
                setter.rejected()
            ),
            Step::Found(made) => return Ok(made?.solution.into()),
        }
    }
}

impl From<Difficulty> for Option<Level> {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Any => None,
            Difficulty::Easy => Some(Level::Easy),
            Difficulty::Medium => Some(Level::Medium),
            Difficulty::Hard => Some(Level::Hard),
            Difficulty::Expert => Some(Level::Expert),
            Difficulty::Extreme => Some(Level::Extreme),
        }
    }
}

impl From<Symmetry> for sudoku::Symmetry {
    fn from(symmetry: Symmetry) -> Self {
        match symmetry {
            Symmetry::None => Self::None,
            Symmetry::HalfTurn => Self::HalfTurn,
            Symmetry::QuarterTurn => Self::QuarterTurn,
            Symmetry::Mirror => Self::Mirror,
            Symmetry::Diagonal => Self::Diagonal,
        }
    }
}
