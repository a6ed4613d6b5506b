//! Making coloured puzzles.

use core::ffi::c_void;

use crate::ffi::pointer::*;
use crate::ffi::size::saturated;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::queens::generate::{Generation, workspace_words};
use crate::queens::{Generated, Request};
use crate::workspace::Seal;
use crate::{Budget, Step};

/// What to generate. The same request gives the same puzzle on every target and in every release.
#[repr(C)]
pub struct gridlet_queens_request {
    pub seed: u64,
    /// The version of the generator that the seed is for. This generator is version 1.
    pub version: u32,
    /// 5 to 12.
    pub n: u32,
    /// The number of random placements to try before giving up, or 0 for 100,000.
    pub max_attempts: u32,
    pub reserved: [u32; 5],
}

/// The state of a generator of coloured puzzles.
#[repr(C)]
pub struct gridlet_queens_generator {
    opaque: [u64; 112],
}

impl State for gridlet_queens_generator {
    type Engine = (Seal, Generation);
    const TAG: [u8; 4] = *b"Qgen";
}

#[inline(always)]
unsafe fn request_from(given: *const gridlet_queens_request) -> Checked<Request> {
    // SAFETY: the header's contract.
    let given = unsafe { input(given) }?;
    check_reserved(&given.reserved)?;
    let mut request = Request::new(given.version, given.seed, saturated(given.n));
    if given.max_attempts != 0 {
        request.max_attempts = given.max_attempts;
    }
    request.check()?;
    Ok(request)
}

/// Takes up a request.
///
/// Returns OK.
/// Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION, UNKNOWN_VERSION, WORKSPACE_TOO_SMALL.
/// Memory: the state, and a workspace of gridlet_queens_puzzle_workspace(n).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_generator_init(
    generator: *mut gridlet_queens_generator,
    workspace: *mut c_void,
    workspace_len: usize,
    request: *const gridlet_queens_request,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (slot, request) = (Slot::new(generator)?, request_from(request)?);
        let words = workspace_words(request.n);
        let workspace = required_workspace(workspace, workspace_len, words, words)?;
        let (seal, generation) = slot.fill(const { (Seal::NONE, Generation::FINISHED) });
        generation.start(&request);
        *seal = Seal::new(workspace, workspace.len());
        Ok(GRIDLET_OK)
    })
}

/// Goes on generating. A unit of budget is one step of the solver, or the choice of one square.
/// `regions` takes n * n bytes. `columns` takes the solution, and may be NULL.
///
/// Returns PAUSED; then OK or GAVE_UP; and FINISHED after that. The puzzle has connected regions, at
/// most one of them a single square, and exactly one solution.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT, WRONG_WORKSPACE.
/// Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_generator_step(
    generator: *mut gridlet_queens_generator,
    workspace: *mut c_void,
    workspace_len: usize,
    budget: u32,
    regions: *mut u8,
    regions_len: usize,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (seal, generation) = resume(generator)?;
        let outputs = Outputs::new(generation.size(), regions, regions_len, columns, columns_len)?;
        let workspace = sealed_workspace(workspace, workspace_len, seal)?;
        let step = generation.advance(workspace, &mut Budget::new(budget));
        *seal = Seal::new(workspace, workspace.len());
        Ok(match step {
            Step::Found(Ok(())) => outputs.write(generation.generated(workspace)),
            Step::Found(Err(_)) => GRIDLET_GAVE_UP,
            step => step_status(step.map(drop)),
        })
    })
}

/// Where a puzzle and its solution go.
struct Outputs {
    regions: Output<u8>,
    columns: Output<u8>,
}

impl Outputs {
    #[inline(always)]
    unsafe fn new(
        n: usize,
        regions: *mut u8,
        regions_len: usize,
        columns: *mut u8,
        columns_len: usize,
    ) -> Checked<Self> {
        if !columns.is_null() {
            room(columns_len, n)?;
        }
        // SAFETY: the header's contract.
        let (regions, columns) =
            unsafe { (Output::required(regions)?, Output::optional(columns)?) };
        room(regions_len, n * n).map(|_| Self { regions, columns })
    }

    #[inline(always)]
    fn write(&self, generated: Generated<'_>) -> gridlet_status {
        // SAFETY: `new` checked that there is room for a puzzle of this size.
        unsafe {
            self.regions.write_bytes(generated.regions);
            self.columns.write_bytes(generated.solution);
        }
        GRIDLET_OK
    }
}

/// Initialises `generator` and runs it to the end, with no budget.
///
/// Returns OK or GAVE_UP. Errors and memory: those of the two functions above.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_generate(
    generator: *mut gridlet_queens_generator,
    workspace: *mut c_void,
    workspace_len: usize,
    request: *const gridlet_queens_request,
    regions: *mut u8,
    regions_len: usize,
    columns: *mut u8,
    columns_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (slot, request) = (Slot::new(generator)?, request_from(request)?);
        let outputs = Outputs::new(request.n, regions, regions_len, columns, columns_len)?;
        let words = workspace_words(request.n);
        let workspace = required_workspace(workspace, workspace_len, words, words)?;
        let (_, generation) = slot.fill(const { (Seal::NONE, Generation::FINISHED) });
        generation.start(&request);
        let result = Budget::unlimited(|budget| generation.advance(workspace, budget));
        let is_made = result == Some(Ok(()));
        Ok(if is_made { outputs.write(generation.generated(workspace)) } else { GRIDLET_GAVE_UP })
    })
}
