//! Duplicates, finished grids and candidates.

use super::grid_from;
use crate::ffi::pointer::*;
use crate::ffi::status::*;
use crate::sudoku::{self, Cell, Conflict, Fault, HouseKind};

/// A kind of house.
pub const GRIDLET_SUDOKU_ROW: u8 = 0;
/// A kind of house.
pub const GRIDLET_SUDOKU_COLUMN: u8 = 1;
/// A kind of house.
pub const GRIDLET_SUDOKU_BOX: u8 = 2;
/// In place of a kind of house, from gridlet_sudoku_verify alone: a given has been changed. The
/// conflict names that cell twice, and its `digit` is the given.
pub const GRIDLET_SUDOKU_GIVEN: u8 = 3;

/// A digit that appears twice in a house.
#[repr(C)]
pub struct gridlet_sudoku_conflict {
    /// The earlier cell, 0 to 80.
    pub first_cell: u8,
    /// The first cell in reading order that repeats an earlier one.
    pub second_cell: u8,
    pub digit: u8,
    /// GRIDLET_SUDOKU_ROW, _COLUMN or _BOX: the first of these in which `second_cell` clashes.
    pub house_kind: u8,
    /// Which row, column or box, 0 to 8. Boxes count in reading order.
    pub house_number: u8,
    pub reserved: [u8; 3],
}

impl Output<gridlet_sudoku_conflict> {
    /// Writes a conflict and returns its status.
    #[inline]
    pub(super) fn report(&self, conflict: Conflict) -> gridlet_status {
        self.write(gridlet_sudoku_conflict {
            first_cell: conflict.first.index() as u8,
            second_cell: conflict.second.index() as u8,
            digit: conflict.digit,
            house_kind: match conflict.house.kind() {
                HouseKind::Row => GRIDLET_SUDOKU_ROW,
                HouseKind::Column => GRIDLET_SUDOKU_COLUMN,
                HouseKind::Box => GRIDLET_SUDOKU_BOX,
            },
            house_number: conflict.house.number(),
            reserved: [0; 3],
        });
        GRIDLET_CONFLICT
    }

    fn report_given(&self, cell: Cell, given: u8) -> gridlet_status {
        self.write(gridlet_sudoku_conflict {
            first_cell: cell.index() as u8,
            second_cell: cell.index() as u8,
            digit: given,
            house_kind: GRIDLET_SUDOKU_GIVEN,
            house_number: 0,
            reserved: [0; 3],
        });
        GRIDLET_CONFLICT
    }
}

/// Checks that no digit appears twice in a row, column or box. Only filled cells count, so an
/// empty grid is valid, and so is one without duplicates that has no solution. A NULL grid is an
/// error, not a valid grid. `conflict` may be NULL.
///
/// Returns OK or CONFLICT. Errors: NULL, BAD_CELL (even if there is also a conflict).
/// Memory: at most 256 bytes of stack on a microcontroller.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_validate(
    cells: *const u8,
    conflict: *mut gridlet_sudoku_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (cells, conflict) = (input(cells.cast())?, Output::optional(conflict)?);
        Ok(sudoku::validate(cells)?.map_or(GRIDLET_OK, |found| conflict.report(found)))
    })
}

/// For hosts. Validates `count` grids that lie end to end. `statuses[i]` gets what
/// gridlet_sudoku_validate would return for grid i, so one bad grid affects only its own result.
///
/// Returns OK. Errors: NULL. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_validate_batch(
    grids: *const u8,
    count: usize,
    statuses: *mut gridlet_status,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let grids = input_slice(grids.cast::<[u8; 81]>(), count)?;
        Output::required(statuses)?.write_all(grids.iter().map(|cells| {
            respond(|| Ok(sudoku::validate(cells)?.map_or(GRIDLET_OK, |_| GRIDLET_CONFLICT)))
        }));
        Ok(GRIDLET_OK)
    })
}

/// Checks that `cells` are a complete and right answer, true to the `givens`: that a player has
/// finished. A changed given is reported before any duplicate. `conflict` may be NULL.
///
/// Returns OK, CONFLICT, or INCOMPLETE if nothing is wrong but some cell is blank.
/// Errors: NULL, BAD_CELL. Memory: stack only.
/// cbindgen:ptrs-as-arrays=[[givens;81], [cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_verify(
    givens: *const u8,
    cells: *const u8,
    conflict: *mut gridlet_sudoku_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (givens, cells): (&[u8; 81], _) = (input(givens.cast())?, input(cells.cast())?);
        let conflict = Output::optional(conflict)?;
        Ok(verification_status(sudoku::verify(givens, cells)?, |fault| match fault {
            Fault::Given(cell) => conflict.report_given(cell, givens[cell.index()]),
            Fault::Duplicate(found) => conflict.report(found),
        }))
    })
}

/// Sets `conflicting` to 1 for every cell whose digit appears again in one of its houses, and to 0
/// for the others.
///
/// Returns OK or CONFLICT; both write. Errors: NULL, BAD_CELL. Memory: stack only.
/// cbindgen:ptrs-as-arrays=[[cells;81], [conflicting;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_conflicts(
    cells: *const u8,
    conflicting: *mut u8,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let found = grid_from(cells)?.conflicting_cells();
        Output::required(conflicting)?
            .write_all(Cell::all().map(|cell| found.contains(cell).into()));
        Ok(if found.is_empty() { GRIDLET_OK } else { GRIDLET_CONFLICT })
    })
}

/// For each blank cell, sets bit d for each digit d that none of its houses holds. A filled cell
/// gets 0.
///
/// Returns OK. Errors: NULL, BAD_CELL. Memory: stack only.
/// cbindgen:ptrs-as-arrays=[[cells;81], [candidates;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_candidates(
    cells: *const u8,
    candidates: *mut u16,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let grid = grid_from(cells)?;
        Output::required(candidates)?
            .write_all(Cell::all().map(|cell| grid.candidates(cell).bits()));
        Ok(GRIDLET_OK)
    })
}
