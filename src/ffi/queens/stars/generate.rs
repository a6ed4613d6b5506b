//! Making Star Battle boards of a given level.

use core::ffi::c_void;

use super::board::{Rows, WithMap, map_in};
use crate::ffi::pointer::*;
use crate::ffi::size::saturated;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::ffi::words::level_from;
use crate::queens::stars::generate::version2::Generation;
use crate::queens::stars::{Request, coach_workspace_words};
use crate::workspace::Seal;
use crate::{Budget, Step};

/// What to generate. The same request gives the same board on every target and in every release.
#[repr(C)]
pub struct gridlet_stars_request {
    pub seed: u64,
    /// The board's place in a batch. The batches of two seeds have nothing in common.
    pub number: u64,
    /// The version of the generator that the seed is for. This generator is version 2: version 1 is
    /// gridlet_queens_generate.
    pub version: u32,
    /// Up to 16: from 4 with one star, from 9 with two and from 13 with three.
    pub n: u32,
    /// The stars in each row, column and region: 1 to 3.
    pub quota: u32,
    /// A GRIDLET_STARS_LEVEL, from EASY to EXPERT. HARD needs n to be at least 5, and EXPERT 7.
    pub level: u32,
    /// The number of fresh starts to make before giving up, or 0 for 100,000.
    pub max_attempts: u32,
    pub reserved: [u32; 5],
}

/// The state of a Star Battle generator.
#[repr(C)]
pub struct gridlet_stars_generator {
    opaque: [u64; 288],
}

impl State for gridlet_stars_generator {
    type Engine = WithMap<Generation>;
    const TAG: [u8; 4] = *b"Sgen";
}

/// Takes up a request.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_STARS, NO_SUCH_LEVEL, BAD_OPTION,
/// UNKNOWN_VERSION, WORKSPACE_TOO_SMALL.
/// Memory: the state, and a workspace of gridlet_stars_workspace(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_generator_init(
    generator: *mut gridlet_stars_generator,
    workspace: *mut c_void,
    workspace_len: usize,
    request: *const gridlet_stars_request,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (slot, given) = (Slot::new(generator)?, input(request)?);
        check_reserved(&given.reserved)?;
        let level = level_from(given.level).ok_or(Failure(GRIDLET_ERROR_BAD_OPTION))?;
        let mut request = Request::new(
            given.version,
            given.seed,
            saturated(given.n),
            saturated(given.quota),
            level,
        );
        request.number = given.number;
        if given.max_attempts != 0 {
            request.max_attempts = given.max_attempts;
        }
        request.check()?;
        let words = coach_workspace_words(request.n);
        let workspace = required_workspace(workspace, workspace_len, words, words)?;
        let state =
            slot.fill(const { WithMap { seal: Seal::NONE, n: 0, engine: Generation::new() } });
        state.engine.start(&request, workspace)?;
        (state.seal, state.n) = (Seal::new(workspace, words), request.n as u8);
        Ok(GRIDLET_OK)
    })
}

/// Goes on generating. A unit of budget tries one technique in one place, or draws one square.
/// `regions` takes n * n bytes, and `solution` n masks.
///
/// Returns PAUSED; then OK or GAVE_UP; and FINISHED after that. The board has connected regions, none
/// of them a single square, and exactly one solution, which the coach reaches at the level asked for.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_stars_generator_step(
    generator: *mut gridlet_stars_generator,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    regions: *mut u8,
    regions_len: usize,
    solution: *mut u32,
    solution_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let WithMap { seal, n, engine: generation } = resume(generator)?;
        let size = usize::from(*n);
        let regions = Buffer::new(regions, regions_len, size * size)?;
        let solution = Rows::new(solution, solution_len, size)?;
        let workspace = sealed_workspace(workspace, workspace_len, seal)?;
        let mut map = map_in(*n, workspace)?;
        let status = match generation.advance(&mut map, &mut Budget::new(budget)) {
            Step::Found(Ok(())) => {
                regions.write(map.regions());
                solution.write(generation.solution());
                GRIDLET_OK
            }
            Step::Found(Err(_)) => GRIDLET_GAVE_UP,
            step => step_status(step.map(drop)),
        };
        *seal = Seal::new(workspace, workspace.len());
        Ok(status)
    })
}
