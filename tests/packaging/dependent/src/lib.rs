//! Rust firmware that depends on gridlet.

#![no_std]

use gridlet::queens::{Scope, Search};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

pub fn count_solutions(n: usize) -> usize {
    Search::new(n, Scope::All).map_or(0, Iterator::count)
}

/// Compiles only if values can be stored and logged without `std`.
#[cfg(feature = "traits")]
pub fn has_traits() {
    use gridlet::{queens, sudoku};

    fn sendable<T: defmt::Format + serde::Serialize>() {}
    fn storable<T: defmt::Format + serde::Serialize + serde::de::DeserializeOwned>() {}

    storable::<(gridlet::Error, gridlet::Step<queens::Solution>, gridlet::Tally, queens::Request)>(
    );
    storable::<(sudoku::Grid, sudoku::Cell, sudoku::House, sudoku::CellSet, sudoku::DigitSet)>();
    storable::<(sudoku::Request, sudoku::Grade, sudoku::Flaw, sudoku::Problem)>();
    sendable::<(sudoku::Hint, sudoku::Outcome<'_>, queens::Outcome<'_>)>();
}
