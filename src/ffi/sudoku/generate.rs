//! Making puzzles.

use super::GridOutput;
use super::technique::GRIDLET_SUDOKU_LEVEL_ANY;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::ffi::words::level_from;
use crate::sudoku::{Generated, Generator, Request, Symmetry};
use crate::{Budget, GaveUp, Step};

/// The clues make no pattern.
pub const GRIDLET_SUDOKU_SYMMETRY_NONE: u32 = 0;
/// The pattern of the clues is the same upside down.
pub const GRIDLET_SUDOKU_SYMMETRY_HALF_TURN: u32 = 1;
/// It is the same after each quarter turn.
pub const GRIDLET_SUDOKU_SYMMETRY_QUARTER_TURN: u32 = 2;
/// Its right half mirrors its left.
pub const GRIDLET_SUDOKU_SYMMETRY_MIRROR: u32 = 3;
/// It is mirrored in the diagonal from the top left.
pub const GRIDLET_SUDOKU_SYMMETRY_DIAGONAL: u32 = 4;

const _: () = {
    assert!(GRIDLET_SUDOKU_SYMMETRY_NONE == Symmetry::None as u32);
    assert!(GRIDLET_SUDOKU_SYMMETRY_HALF_TURN == Symmetry::HalfTurn as u32);
    assert!(GRIDLET_SUDOKU_SYMMETRY_QUARTER_TURN == Symmetry::QuarterTurn as u32);
    assert!(GRIDLET_SUDOKU_SYMMETRY_MIRROR == Symmetry::Mirror as u32);
    assert!(GRIDLET_SUDOKU_SYMMETRY_DIAGONAL == Symmetry::Diagonal as u32);
};

/// What to generate. The same request gives the same puzzle on every target and in every release.
#[repr(C)]
pub struct gridlet_sudoku_request {
    pub seed: u64,
    /// The version of the generator that the seed is for. This release has only 1.
    pub version: u32,
    /// The exact GRIDLET_SUDOKU_LEVEL_. With ANY and no symmetry, the puzzle is minimal.
    pub level: u32,
    /// A GRIDLET_SUDOKU_SYMMETRY_ value.
    pub symmetry: u32,
    /// The number of full grids to try before giving up, or 0 for 10,000.
    pub max_attempts: u32,
    pub reserved: [u32; 4],
}

impl gridlet_sudoku_request {
    fn parse(&self) -> Option<Request> {
        let mut request = Request::new(self.version, self.seed);
        request.symmetry =
            *Symmetry::ALL.iter().find(|&&symmetry| symmetry as u32 == self.symmetry)?;
        if self.level != GRIDLET_SUDOKU_LEVEL_ANY {
            request.level = Some(level_from(self.level)?);
        }
        if self.max_attempts != 0 {
            request.max_attempts = self.max_attempts;
        }
        check_reserved(&self.reserved).ok().map(|()| request)
    }
}

/// The state of a generator.
#[repr(C)]
pub struct gridlet_sudoku_generator {
    opaque: [u64; 200],
}

impl State for gridlet_sudoku_generator {
    type Engine = Generator;
    const TAG: [u8; 4] = *b"Sgen";
}

/// Takes up a request.
///
/// Returns OK. Errors: NULL, BAD_OPTION, UNKNOWN_VERSION. Memory: the state.
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn gridlet_sudoku_generator_init(
    generator: *mut gridlet_sudoku_generator,
    request: *const gridlet_sudoku_request,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let request = input(request)?.parse().ok_or(Failure(GRIDLET_ERROR_BAD_OPTION))?;
        request.check()?;
        Slot::new(generator)?.fill(const { Generator::new() }).start(&request)?;
        Ok(GRIDLET_OK)
    })
}

/// Goes on generating. A unit of budget is one step of the solver, or one look for one technique in
/// one place. `solution` may be NULL.
///
/// Returns PAUSED; then OK with a unique puzzle of exactly the level asked for, or GAVE_UP; and
/// FINISHED after that. Errors: NULL, BAD_STATE. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[puzzle;81], [solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_generator_step(
    generator: *mut gridlet_sudoku_generator,
    budget: u32,
    puzzle: *mut u8,
    solution: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let outputs =
            [GridOutput::required(puzzle.cast())?, GridOutput::optional(solution.cast())?];
        Ok(match resume(generator)?.step(&mut Budget::new(budget)) {
            Step::Found(result) => report(result, &outputs),
            step => step_status(step.map(drop)),
        })
    })
}

/// Initialises `generator` and runs it to the end, with no budget. `solution` may be NULL.
///
/// Returns OK or GAVE_UP. Errors: NULL, BAD_OPTION, UNKNOWN_VERSION. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[puzzle;81], [solution;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_generate(
    generator: *mut gridlet_sudoku_generator,
    request: *const gridlet_sudoku_request,
    puzzle: *mut u8,
    solution: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let outputs =
            [GridOutput::required(puzzle.cast())?, GridOutput::optional(solution.cast())?];
        match gridlet_sudoku_generator_init(generator, request) {
            GRIDLET_OK => Ok(report(resume(generator)?.generate(), &outputs)),
            error => Ok(error),
        }
    })
}

fn report(
    result: Result<Generated<'_>, GaveUp>,
    [puzzle, solution]: &[GridOutput; 2],
) -> gridlet_status {
    let Ok(generated) = result else { return GRIDLET_GAVE_UP };
    puzzle.copy(generated.puzzle.cells());
    solution.copy(generated.solution.cells());
    GRIDLET_OK
}
