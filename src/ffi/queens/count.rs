//! Counting: at once, in slices, or in units.

use core::ffi::c_void;
use core::ops::Range;

use super::{scope_from, size_from};
use crate::Budget;
use crate::ffi::pointer::*;
use crate::ffi::size::{bytes_of, saturated};
use crate::ffi::state::{Slot, State, resume};
use crate::ffi::status::*;
use crate::queens::count::units::count_in_units_on;
use crate::queens::{self, Counter, MAX_COUNT_SIZE, UnitVersion};
use crate::simd::cpu::Cpu;

/// The largest n whose count fits 64 bits.
pub const GRIDLET_QUEENS_MAX_COUNT_SIZE: u32 = 28;
/// The least workspace, in bytes, that gridlet_queens_count_in_units accepts.
pub const GRIDLET_QUEENS_MIN_UNIT_WORKSPACE: u32 = 65536;

const _: () = assert!(GRIDLET_QUEENS_MAX_COUNT_SIZE as usize == MAX_COUNT_SIZE);
const _: () =
    assert!(GRIDLET_QUEENS_MIN_UNIT_WORKSPACE / 8 == queens::MIN_UNIT_WORKSPACE_WORDS as u32);

/// Counts the solutions for n = 1 to 28 on one thread, with no budget. Its speed follows the
/// workspace: none gives a scalar search that suits a Cortex-M0, 18 KiB a batched search (with
/// vectors, n up to 18), and 64 KiB or more a join of half boards.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION.
/// Memory: any workspace. With one, it takes up to 16 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_count(
    workspace: *mut c_void,
    workspace_len: usize,
    n: u32,
    scope: u32,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (n, scope, count) =
            (size_from(n, MAX_COUNT_SIZE)?, scope_from(scope)?, Output::required(count)?);
        let workspace =
            fresh_workspace(workspace, workspace_len, queens::count_workspace_words(n))?;
        count.write(queens::count(n, scope, workspace)?);
        Ok(GRIDLET_OK)
    })
}

/// For hosts. The bytes of workspace that gridlet_queens_count and gridlet_queens_count_in_units would
/// like: 64 KiB up to n = 13, 128 KiB up to 15, 512 KiB up to 17, 4 MiB at 18, 8 MiB at 19,
/// 32 MiB up to 22, 64 MiB up to 25, then 128 MiB.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_count_workspace(n: u32) -> usize {
    bytes_of(queens::count_workspace_words(saturated(n)))
}

/// For hosts. The number of independent units, numbered from 0, that the count for n splits into,
/// or 0 if n is not 1 to 28.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_unit_count(n: u32) -> u64 {
    queens::unit_count(saturated(n)).unwrap_or(0)
}

/// For hosts. Counts the solutions in units `first` to `end - 1`, with no budget. The
/// results of all units add up to the number of solutions. The numbering and each unit's result
/// are the same on every CPU and in every release. Up to n = 19 neighbours share work, so ranges
/// of a few dozen run faster than single units.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_UNIT, WORKSPACE_TOO_SMALL.
/// Memory: a workspace of at least GRIDLET_QUEENS_MIN_UNIT_WORKSPACE, and up to 16 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_count_in_units(
    workspace: *mut c_void,
    workspace_len: usize,
    n: u32,
    first: u64,
    end: u64,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    unsafe { count_in_units(workspace, workspace_len, n, UnitVersion::V1, first..end, count) }
}

/// For hosts. gridlet_queens_unit_count for the units of gridlet_queens_count_in_units_v2.
#[unsafe(no_mangle)]
pub extern "C" fn gridlet_queens_unit_count_v2(n: u32) -> u64 {
    UnitVersion::V2.unit_count(saturated(n)).unwrap_or(0)
}

/// For hosts. gridlet_queens_count_in_units for version 2 of the units, which is faster from n = 17, and
/// most of all on even boards. Its results are just as fixed, but do not add up with those of version 1.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_UNIT, WORKSPACE_TOO_SMALL.
/// Memory: a workspace of at least GRIDLET_QUEENS_MIN_UNIT_WORKSPACE, and up to 16 KiB of stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_count_in_units_v2(
    workspace: *mut c_void,
    workspace_len: usize,
    n: u32,
    first: u64,
    end: u64,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    unsafe { count_in_units(workspace, workspace_len, n, UnitVersion::V2, first..end, count) }
}

unsafe fn count_in_units(
    workspace: *mut c_void,
    workspace_len: usize,
    n: u32,
    version: UnitVersion,
    units: Range<u64>,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (n, count) = (size_from(n, MAX_COUNT_SIZE)?, Output::required(count)?);
        let workspace =
            fresh_workspace(workspace, workspace_len, queens::count_workspace_words(n))?;
        count.write(count_in_units_on(Cpu::best(), n, version, units, workspace)?);
        Ok(GRIDLET_OK)
    })
}

/// Turns the sum of all units into the count for GRIDLET_QUEENS_UNIQUE. It has no budget, and takes
/// a small fraction of the time of the total.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_TOTAL. Memory: stack only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_unique_from_total(
    n: u32,
    total: u64,
    count: *mut u64,
) -> gridlet_status {
    respond(|| {
        // SAFETY: the header's contract.
        unsafe { Output::required(count) }?.write(queens::unique_from_total(saturated(n), total)?);
        Ok(GRIDLET_OK)
    })
}

/// The state of a pausable count.
#[repr(C)]
pub struct gridlet_queens_counter {
    opaque: [u64; 24],
}

impl State for gridlet_queens_counter {
    type Engine = Counter;
    const TAG: [u8; 4] = *b"Qcnt";
}

/// Starts a count for n = 1 to 28.
///
/// Returns OK. Errors: NULL, SIZE_TOO_SMALL, SIZE_TOO_LARGE, BAD_OPTION. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_counter_init(
    counter: *mut gridlet_queens_counter,
    n: u32,
    scope: u32,
) -> gridlet_status {
    respond(|| {
        // SAFETY: the header's contract.
        unsafe { Slot::new(counter) }?.fill(Counter::new(saturated(n), scope_from(scope)?)?);
        Ok(GRIDLET_OK)
    })
}

/// Goes on counting. A unit of budget tries one queen, takes one back, or looks at one placement
/// of the four edge queens.
///
/// Returns PAUSED, then OK with the count, and FINISHED after that.
/// Errors: NULL, BAD_STATE. Memory: the state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridlet_queens_counter_step(
    counter: *mut gridlet_queens_counter,
    budget: u32,
    count: *mut u64,
) -> gridlet_status {
    // SAFETY: the header's contract.
    respond(|| unsafe {
        let (counter, count) = (resume(counter)?, Output::required(count)?);
        Ok(step_status(counter.step(&mut Budget::new(budget)).map(|total| count.write(total))))
    })
}
