//! Hints and grades.

use core::ffi::c_char;

use super::grid_from;
use super::technique::GRIDLET_SUDOKU_TECHNIQUE_NONE;
use super::validate::gridlet_sudoku_conflict;
use crate::ffi::pointer::*;
use crate::ffi::state::{Slot, State, inspect, resume};
use crate::ffi::status::*;
use crate::sudoku::{Cell, Flaw, Grade, Hint, House, MAX_SENTENCE_LEN, Tutor};
use crate::{Budget, Step};

/// Bytes that always hold a hint's sentence and its NUL.
pub const GRIDLET_SUDOKU_SENTENCE_LEN: usize = 512;

const _: () = assert!(GRIDLET_SUDOKU_SENTENCE_LEN == MAX_SENTENCE_LEN + 1);

/// The state of a tutor, which gives hints on a puzzle or grades it.
#[repr(C)]
pub struct gridlet_sudoku_tutor {
    opaque: [u64; 168],
}

impl State for gridlet_sudoku_tutor {
    type Engine = Tutor;
    const TAG: [u8; 4] = *b"Stut";
}

/// Candidates that a cell loses.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct gridlet_sudoku_elimination {
    pub cell: u8,
    pub reserved: u8,
    /// Bit d for each digit d.
    pub digits: u16,
}

/// One step: a placement, some eliminations, or a mistake.
#[repr(C)]
pub struct gridlet_sudoku_hint {
    /// A GRIDLET_SUDOKU_TECHNIQUE_ value.
    pub technique: u32,
    /// The houses that the pattern lies in: bits 0 to 8 for rows, 9 to 17 for columns, 18 to 26 for boxes.
    pub houses: u32,
    /// For pointing, claiming and fish, the crossing houses that lose candidates.
    pub cover_houses: u32,
    /// The digits of the pattern, with bit d for the digit d. For a mistake, the wrong digit.
    pub digits: u16,
    /// The digit to write in `cells[0]`, or 0 if this is not a placement.
    pub placed_digit: u8,
    pub cell_count: u8,
    /// The cells to highlight. A wing's pivot comes first, and so do the two ends of a skyscraper,
    /// a kite or a W-wing.
    pub cells: [u8; 24],
    pub elimination_count: u32,
    pub eliminations: [gridlet_sudoku_elimination; 24],
    pub reserved: [u32; 4],
}

impl gridlet_sudoku_hint {
    fn fill(&mut self, hint: &Hint) {
        let add = |set: u32, house: House| set | 1 << house.index();
        (self.technique, self.digits) = (hint.technique() as u32, hint.digits().bits());
        (self.houses, self.cover_houses) =
            (hint.houses().fold(0, add), hint.cover_houses().fold(0, add));
        self.placed_digit = hint.placement().map_or(0, |placement| placement.digit);
        (self.cell_count, self.elimination_count) =
            (hint.cells().len() as u8, hint.eliminations().len() as u32);
        self.cells.iter_mut().zip(hint.cells()).for_each(|(slot, cell)| *slot = cell.index() as u8);
        for (slot, lost) in self.eliminations.iter_mut().zip(hint.eliminations()) {
            (slot.cell, slot.digits) = (lost.cell.index() as u8, lost.digits.bits());
        }
    }
}

/// How hard a puzzle is.
#[repr(C)]
pub struct gridlet_sudoku_rating {
    /// A GRIDLET_SUDOKU_LEVEL_ value.
    pub level: u32,
    /// The highest-scoring technique of that level that was used.
    pub technique: u32,
    /// The highest score of any step on Sudoku Explainer's scale, in tenths; 70 beyond the tutor.
    pub score: u32,
    pub reserved: [u32; 3],
}

impl Output<gridlet_sudoku_rating> {
    fn report(&self, grade: Result<Grade, Flaw>) -> gridlet_status {
        grade.map_or_else(flaw_status, |grade| {
            let technique =
                grade.technique.map_or(GRIDLET_SUDOKU_TECHNIQUE_NONE, |technique| technique as u32);
            self.write(gridlet_sudoku_rating {
                level: grade.level() as u32,
                technique,
                score: grade.score.into(),
                reserved: [0; 3],
            });
            GRIDLET_OK
        })
    }
}

fn flaw_status(flaw: Flaw) -> gridlet_status {
    match flaw {
        Flaw::Conflict(_) => GRIDLET_CONFLICT,
        Flaw::NoSolution => GRIDLET_NO_SOLUTION,
        Flaw::Multiple => GRIDLET_MULTIPLE,
    }
}

/// Takes up a puzzle. The work of solving it falls to the first hint or grade. `conflict` may be NULL.
///
/// Returns OK, or CONFLICT, which every hint and grade then returns too.
/// Errors: NULL, BAD_CELL. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
#[inline(never)]
pub unsafe extern "C" fn gridlet_sudoku_tutor_init(
    tutor: *mut gridlet_sudoku_tutor,
    cells: *const u8,
    conflict: *mut gridlet_sudoku_conflict,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (puzzle, conflict) = (grid_from(cells)?, Output::optional(conflict)?);
        Slot::new(tutor)?.fill(const { Tutor::new() }).start(&puzzle);
        Ok(puzzle.conflict().map_or(GRIDLET_OK, |found| conflict.report(found)))
    })
}

/// Looks for the next hint for a player who has made these `entries`, which may repeat the givens or
/// leave them blank. A mistake comes first; then the first step in the tutor's order; then a
/// revealed cell. Eliminations are remembered from hint to hint until an entry is erased or changed,
/// so a player who enters each placement always finishes. A unit of budget is one step of the
/// solver, or one look for one technique in one place; pass UINT32_MAX not to pause.
///
/// Returns OK (see `hint`), PAUSED, FINISHED (the puzzle is solved), or for a puzzle with no
/// solution CONFLICT or NO_SOLUTION.
/// Errors: NULL, BAD_STATE, BAD_CELL. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[entries;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_tutor_hint(
    tutor: *mut gridlet_sudoku_tutor,
    budget: u32,
    entries: *const u8,
    hint: *mut gridlet_sudoku_hint,
) -> gridlet_status {
    // SAFETY: the header's contract, and all zeros are a valid hint.
    respond(|| unsafe {
        let (tutor, entries, mut hint) = (resume(tutor)?, grid_from(entries)?, checked(hint)?);
        Ok(match tutor.hint_step(&entries, &mut Budget::new(budget)) {
            Step::Found(Err(flaw)) => flaw_status(flaw),
            step => step_status(step.map(|found| {
                hint.write_bytes(0, 1);
                found.into_iter().for_each(|found| hint.as_mut().fill(found));
            })),
        })
    })
}

/// Writes the hint that was just given as an English sentence or two, with a NUL at the end.
/// GRIDLET_SUDOKU_SENTENCE_LEN bytes are always enough.
///
/// Returns OK, or FINISHED if the tutor's last call gave no hint.
/// Errors: NULL, BAD_STATE, BUFFER_TOO_SHORT. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_tutor_explain(
    tutor: *const gridlet_sudoku_tutor,
    text: *mut c_char,
    text_len: usize,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (tutor, text) = (inspect(tutor)?, checked(text)?.cast::<u8>());
        let Some(hint) = tutor.last_hint() else { return Ok(GRIDLET_FINISHED) };
        // The last byte stays clear, as the NUL.
        hint.write_sentence(cleared_slice(
            text.as_ptr(),
            room(text_len, hint.sentence_len() + 1)?,
        )?)?;
        Ok(GRIDLET_OK)
    })
}

/// Writes the pencil marks as of the last hint that was not a mistake: bit d for each digit d.
///
/// Returns OK. Errors: NULL, BAD_STATE. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[candidates;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_tutor_candidates(
    tutor: *const gridlet_sudoku_tutor,
    candidates: *mut u16,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let tutor = inspect(tutor)?;
        Output::required(candidates)?
            .write_all(Cell::all().map(|cell| tutor.candidates(cell).bits()));
        Ok(GRIDLET_OK)
    })
}

/// Goes on grading the tutor's puzzle, with the same units of budget as a hint. It forgets earlier
/// eliminations.
///
/// Returns PAUSED; then OK (see `rating`), or for a puzzle that is not unique CONFLICT, NO_SOLUTION
/// or MULTIPLE; and FINISHED after that. Errors: NULL, BAD_STATE. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_tutor_grade(
    tutor: *mut gridlet_sudoku_tutor,
    budget: u32,
    rating: *mut gridlet_sudoku_rating,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (tutor, rating) = (resume(tutor)?, Output::required(rating)?);
        Ok(match tutor.grade_step(&mut Budget::new(budget)) {
            Step::Found(grade) => rating.report(grade),
            step => step_status(step.map(drop)),
        })
    })
}

/// Initialises `tutor` and grades the puzzle, with no budget.
///
/// Returns OK (see `rating`), or for a puzzle that is not unique CONFLICT, NO_SOLUTION or MULTIPLE.
/// Errors: NULL, BAD_CELL. Memory: the state.
/// cbindgen:ptrs-as-arrays=[[cells;81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_sudoku_grade(
    tutor: *mut gridlet_sudoku_tutor,
    cells: *const u8,
    rating: *mut gridlet_sudoku_rating,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let rating = Output::required(rating)?;
        match gridlet_sudoku_tutor_init(tutor, cells, core::ptr::null_mut()) {
            GRIDLET_OK => Ok(rating.report(resume(tutor)?.grade())),
            status => Ok(status),
        }
    })
}
