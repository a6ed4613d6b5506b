//! N-Queens and Sudoku without a heap. Where there is one, the features `alloc` and `formats` add
//! the modules `host`, `draw` and `text`, which make each job a line or two.
//!
//! ```
//! use gridlet::queens::{Scope, Search};
//! use gridlet::sudoku;
//!
//! let first = Search::new(4, Scope::All)?.next().unwrap();
//! assert_eq!(*first, [1, 3, 0, 2]);
//!
//! let mut cells = [0; 81];
//! cells[0] = 7;
//! assert_eq!(sudoku::validate(&cells)?, None);
//! # Ok::<(), gridlet::Error>(())
//! ```
//!
//! # What every engine shares
//!
//! 1. **The caller owns all memory.** Nothing allocates or recurses.
//! 2. **Searches can pause.** A search is a state with a `step` that takes a [`Budget`]. However
//!    the budget is sliced, the results are the same. Calls that have no budget say so.
//! 3. **More memory buys speed, never a different answer.** A workspace is a `&mut [u64]` with any
//!    contents, and a companion function says how many words a call would like. The answer means
//!    verdicts, counts and sets of solutions: which solution comes first and what a unit of budget
//!    buys may differ between CPUs and releases, unless a call promises an order.
//! 4. **Nothing panics.** Bad input is an [`Error`]. "No solution" is an outcome, not an error.
//!
//! # Layers
//!
//! Imports point only down, and [`queens`] and [`sudoku`] never import each other.
//!
//! | Layer | Where | Rule |
//! |---|---|---|
//! | Edges | The `gridlet` command, the Python and JavaScript packages | Their own habits, and no puzzle logic. |
//! | Formats | `text`, with the feature `formats` | Every reader and writer. It needs `std`. |
//! | Host | `host` and `draw`, with the feature `alloc` | Owned puzzles, whole answers and pictures. No I/O, clock or thread. |
//! | C edge | `ffi`, with the feature `ffi` | Over the engines alone. It holds searches apart from their borrows. |
//! | Engines | [`queens`], [`sudoku`] | Safe Rust, one folder per job. |
//! | Kernels | Inside the folder of their job | Private. A portable one, and beside it one for vectors of any width. |
//! | Values | boards, grids, sets | Valid by construction. |
//! | Base | budget, error, workspace, vectors, random numbers | Know nothing of puzzles. |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "formats")]
extern crate std;

mod bits;
mod budget;
#[cfg(feature = "alloc")]
pub mod draw;
mod error;
#[cfg(feature = "ffi")]
mod ffi;
#[cfg(feature = "alloc")]
pub mod host;
#[cfg(any(feature = "defmt", feature = "serde"))]
mod interop;
mod learn;
mod level;
mod lookup;
mod phrase_error;
pub mod queens;
mod rng;
mod simd;
pub mod sudoku;
#[cfg(feature = "formats")]
pub mod text;
mod verification;
mod words;
mod workspace;

pub use budget::{Budget, Step, Tally};
pub use error::{Error, GaveUp, UnknownName};
pub use phrase_error::{PhraseError, PhraseFault};
pub use simd::cpu::allow_avx512;
pub use verification::Verification;
pub use words::{Phrasebook, Stage};

/// The calls that choose a kernel, with the choice made by the caller. For this crate's tests and
/// benchmarks: any release may change them.
#[doc(hidden)]
pub mod unstable {
    pub use crate::queens::complete::solver::{
        set_allowance as set_queens_allowance, solver_on as queens_solver_on,
    };
    pub use crate::queens::count::counter::count_on;
    pub use crate::queens::count::units::count_in_units_on;
    pub use crate::queens::list::fast::solve_fast_on;
    pub use crate::queens::list::ordered::list_on as list_in_order_on;
    pub use crate::queens::stars::solve::solver::with_allowance as stars_with_allowance;
    pub use crate::simd::cpu::Cpu;
    pub use crate::sudoku::solve::batch::{count_batch_on, solve_batch_on};
    pub use crate::sudoku::solve::solver::solver_on;
    pub use crate::sudoku::solve::validate::validate_on;
    pub use crate::sudoku::variant::solve::solver::{
        with_allowance as sudoku_with_allowance, with_cpu as sudoku_with_cpu,
    };
}

#[cfg(all(doctest, feature = "formats"))]
#[doc = include_str!("../README.md")]
struct Readme;
