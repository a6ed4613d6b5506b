//! Making puzzles to order.

use core::ffi::c_void;

use super::generate::{gridlet_variant_request, report};
use super::solve::optional_grid_buffer;
use super::{PuzzleSeal, narrow, puzzle_from, puzzle_mut};
use crate::Budget;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::ffi::words::level_from;
use crate::sudoku::variant::generate::setter::Setting;
use crate::sudoku::variant::{Order, Request, Setter, Technique};

/// The demands on a puzzle. It must meet all that are not zero.
#[repr(C)]
pub struct gridlet_variant_order {
    /// Its exact GRIDLET_SUDOKU_LEVEL_, as the coach grades it.
    pub level: u32,
    /// The number of a technique that applies at some point where no easier one does. Unless the
    /// level or the ratings allow more, the puzzle needs nothing harder.
    pub technique: u32,
    /// The least and greatest rating, in tenths.
    pub min_rating: u32,
    pub max_rating: u32,
    /// The least and greatest number of givens.
    pub min_clues: u32,
    pub max_clues: u32,
    pub reserved: [u32; 6],
}

impl gridlet_variant_order {
    fn parse(&self) -> Option<Order> {
        let range = |min: u32, max: u32| {
            (min | max != 0).then(|| (narrow(min), if max == 0 { u16::MAX } else { narrow(max) }))
        };
        let tenths = |rating: u16| u8::try_from(rating).unwrap_or(u8::MAX);
        let mut order = Order::ANY;
        if self.level != 0 {
            order.level = Some(level_from(self.level)?);
        }
        if self.technique != 0 {
            order.requires = Some(Technique::from_number(self.technique)?);
        }
        order.ratings =
            range(self.min_rating, self.max_rating).map(|(min, max)| tenths(min)..=tenths(max));
        order.clues = range(self.min_clues, self.max_clues).map(|(min, max)| min..=max);
        check_reserved(&self.reserved).ok().map(|()| order)
    }
}

unsafe fn demands_from(
    request: *const gridlet_variant_request,
    order: *const gridlet_variant_order,
) -> Checked<(Request, Order)> {
    // SAFETY: the header's contract.
    let (request, order) = unsafe { (input(request)?, input(order)?) };
    request.parse().zip(order.parse()).ok_or(Failure(GRIDLET_ERROR_BAD_OPTION))
}

/// The state of a setter: a generator that also takes an order, and so brings in the coach.
#[repr(C)]
pub struct gridlet_variant_setter {
    opaque: [u64; 256],
}

impl State for gridlet_variant_setter {
    type Engine = (Setting, PuzzleSeal);
    const TAG: [u8; 4] = *b"Vset";
}

/// For hosts. The bytes of workspace that an order needs with these rules, or 0 if any argument is
/// bad. For 9 x 9 that is about 23 KiB, or 1.5 MiB if it asks for nested chains.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_setter_workspace(
    puzzle: *const u32,
    request: *const gridlet_variant_request,
    order: *const gridlet_variant_order,
) -> usize {
    // SAFETY: the header's contract.
    match unsafe { (puzzle_from(puzzle), demands_from(request, order)) } {
        (Ok(puzzle), Ok((request, order))) => {
            PuzzleSeal::bytes_for(Setter::workspace_words(puzzle.rules(), &request, &order))
        }
        _ => 0,
    }
}

/// For hosts. As gridlet_variant_generator_init, for a puzzle that also meets `order`.
///
/// Returns OK. Errors: NULL, BAD_STATE, BAD_OPTION (also for demands that contradict each other),
/// UNKNOWN_VERSION, WORKSPACE_TOO_SMALL. Memory: the state and the workspace.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_setter_init(
    setter: *mut gridlet_variant_setter,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *const u32,
    request: *const gridlet_variant_request,
    order: *const gridlet_variant_order,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (slot, puzzle) = (Slot::new(setter)?, puzzle_from(puzzle)?);
        let (request, order) = demands_from(request, order)?;
        Setting::check(&request, &order, puzzle, usize::MAX)?;
        let words = [Setter::workspace_words, Setter::fast_workspace_words]
            .map(|words| words(puzzle.rules(), &request, &order));
        let workspace = PuzzleSeal::workspace(workspace, workspace_len, words)?;
        let (setting, seal) = slot.fill((const { Setting::new() }, PuzzleSeal::NONE));
        seal.start(workspace, puzzle);
        setting.start(&request, &order, puzzle);
        Ok(GRIDLET_OK)
    })
}

/// For hosts. As gridlet_variant_generator_step, with the same statuses. A unit of budget is one of
/// the generator's, the solver's or the coach's.
///
/// Memory: the state, the workspace, and under 2 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_variant_setter_step(
    setter: *mut gridlet_variant_setter,
    workspace: *mut c_void,
    workspace_len: usize,
    puzzle: *mut u32,
    budget: u32,
    solution: *mut u8,
    solution_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let ((setting, seal), puzzle) = (resume(setter)?, puzzle_mut(puzzle)?);
        let solution = optional_grid_buffer(puzzle, solution, solution_len)?;
        let workspace = seal.resume(workspace, workspace_len, puzzle)?;
        let step = setting.advance(puzzle, workspace, &mut Budget::new(budget));
        seal.fingerprint = puzzle.fingerprint();
        Ok(report(step, puzzle, workspace, solution))
    })
}
