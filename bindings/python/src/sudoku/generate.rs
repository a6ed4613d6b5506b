//! Both generators, and orders.

use gridlet::sudoku::variant::{self, Killer, NoPuzzle, Order, PuzzleBuf, Setter};
use gridlet::sudoku::{self, Grid};
use pyo3::prelude::*;

use super::coach::{Grade, technique_named};
use super::text::{line_of, parse};
use crate::errors::{self, OrValueError, value_error};
use crate::watch::{Watch, watched};
use crate::workspace::Workspace;

/// The attributes of `sudoku._generate.Options`.
#[derive(FromPyObject)]
pub struct Options {
    version: u32,
    seed: u64,
    blank: String,
    difficulty: Option<String>,
    symmetry: String,
    jigsaw: bool,
    killer: Option<String>,
    minimal: bool,
    clues: Option<(u16, u16)>,
    requires: Option<String>,
    ratings: Option<(u8, u8)>,
    attempts: Option<u32>,
}

/// What all the puzzles of a batch are made from.
pub enum Recipe {
    Version1(sudoku::Request),
    Version2(variant::Request, Order, Box<PuzzleBuf>),
}

pub struct Made {
    pub puzzle: PuzzleBuf,
    pub solution: Vec<u8>,
}

impl Recipe {
    pub fn new(options: &Options) -> PyResult<Self> {
        let level = options.difficulty.as_deref().map(str::parse).transpose().or_value_error()?;
        let symmetry = options.symmetry.parse().or_value_error()?;
        if options.version == 1 {
            let mut request = sudoku::Request::new(options.version, options.seed);
            (request.level, request.symmetry) = (level, symmetry);
            return Ok(Self::Version1(request));
        }

        let mut request = variant::Request::new(options.version, options.seed);
        request.check().or_value_error()?;
        request.symmetry = symmetry;
        request.jigsaw = options.jigsaw;
        request.minimal = options.minimal;
        request.max_attempts = options.attempts.unwrap_or(request.max_attempts);
        request.killer = match options.killer.as_deref() {
            None => Killer::No,
            Some("with-givens") => Killer::WithGivens,
            Some(_) => Killer::CagesOnly,
        };
        let mut order = Order::ANY;
        order.level = level;
        order.requires = options.requires.as_deref().map(technique_named).transpose()?;
        order.clues = options.clues.map(|(least, most)| least..=most);
        order.ratings = options.ratings.map(|(least, most)| least..=most);

        let blank = parse(&options.blank)?;
        order.check(&request, blank.rules()).or_value_error()?;
        Ok(Self::Version2(request, order, blank.into()))
    }

    pub fn cell_count(&self) -> usize {
        match self {
            Self::Version1(_) => 81,
            Self::Version2(.., blank) => blank.shape().cell_count().into(),
        }
    }

    pub fn make(&self, number: u64, watch: &mut Watch<'_>) -> PyResult<Made> {
        match *self {
            Self::Version1(mut request) => {
                request.seed = request.seed.wrapping_add(number);
                let [puzzle, solution] = make_classic(&request, watch)?;
                Ok(Made { puzzle: (&puzzle).into(), solution: solution.cells().into() })
            }
            Self::Version2(mut request, ref order, ref blank) => {
                request.number = number;
                let mut puzzle = PuzzleBuf::clone(blank);
                let solution = fill(&mut puzzle, &request, order, watch)?;
                Ok(Made { puzzle, solution })
            }
        }
    }
}

fn make_classic(request: &sudoku::Request, watch: &mut Watch<'_>) -> PyResult<[Grid; 2]> {
    let keep = |made: sudoku::Generated<'_>| [*made.puzzle, *made.solution];
    let mut generator = sudoku::Generator::new();
    generator.start(request).or_value_error()?;
    let made = watch.finish(|budget| generator.step(budget).map(|made| made.map(keep)))?;
    made.map_err(|_| errors::gave_up())
}

/// Turns a blank grid into a puzzle, and returns its solution.
fn fill(
    puzzle: &mut PuzzleBuf,
    request: &variant::Request,
    order: &Order,
    watch: &mut Watch<'_>,
) -> PyResult<Vec<u8>> {
    let keep = |made: Result<variant::Generated<'_>, _>| made.map(|made| made.solution.to_vec());
    let solution = if *order == Order::ANY {
        let mut workspace = Workspace::new(request.fast_workspace_words(puzzle.shape().size()));
        let mut generator =
            variant::Generator::new(puzzle, request, &mut workspace).or_value_error()?;
        watch.finish(|budget| generator.step(budget).map(keep))?
    } else {
        let mut workspace =
            Workspace::new(Setter::fast_workspace_words(puzzle.rules(), request, order));
        let mut setter = Setter::new(puzzle, request, order, &mut workspace).or_value_error()?;
        watch.finish(|budget| setter.step(budget).map(keep))?
    };
    solution.map_err(|failure| match failure {
        NoPuzzle::Impossible => value_error(failure),
        NoPuzzle::GaveUp => errors::gave_up(),
        _ => errors::GaveUpError::new_err(failure.to_string()),
    })
}

/// A puzzle's line, its solution, and its grade by the judge that its generator uses.
#[pyfunction]
pub fn sudoku_generate(
    py: Python<'_>,
    options: Options,
    number: u64,
) -> PyResult<(String, Vec<u8>, Grade)> {
    watched(py, |watch| {
        let Made { puzzle, solution } = Recipe::new(&options)?.make(number, watch)?;
        let grade = match puzzle.to_classic() {
            Some(grid) if options.version == 1 => Grade::by_tutor(&grid)?,
            _ => Grade::by_coach(&puzzle, &solution, watch)?,
        };
        Ok((line_of(&puzzle), solution, grade))
    })
}
