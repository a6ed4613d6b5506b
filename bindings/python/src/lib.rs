//! `gridlet._core`: the native half of the Python package, over gridlet's `host`, `text` and `draw`.
//!
//! Records and options cross as JSON, and grids as bytes. Names, defaults, docstrings and result
//! classes are in the Python half, and `gridlet/_core.pyi` is the contract between the two.
//!
//! | File | Job |
//! |---|---|
//! | `queens`, `stars`, `sudoku` | The calls of each namespace |
//! | `batch` | NumPy arrays of Sudoku |
//! | `convert` | Texts, records and errors, to and from Python |
//! | `interrupt` | Running a job without the GIL, until it ends or Ctrl-C comes |
//! | `threads` | The same on several cores |

mod batch;
mod convert;
mod interrupt;
mod queens;
mod stars;
mod sudoku;
mod threads;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::batch::{
        sudoku_batch_cells, sudoku_count_batch, sudoku_generate_batch, sudoku_rate_batch,
        sudoku_solve_batch, sudoku_validate_batch, sudoku_verify_batch,
    };
    #[pymodule_export]
    use crate::convert::normalise;
    #[pymodule_export]
    use crate::queens::{
        QueensBoard, QueensSearch, queens_count, queens_count_units, queens_place,
        queens_solutions, queens_unique_from_total, queens_unit_count, queens_write,
    };
    #[pymodule_export]
    use crate::stars::{StarBattle, stars_generate, stars_hint_svg};
    #[pymodule_export]
    use crate::sudoku::{
        Sudoku, SudokuGenerator, sudoku_digits, sudoku_grid_svg, sudoku_hint_svg, sudoku_read_grid,
        sudoku_solve, sudoku_symbols, sudoku_techniques,
    };

    #[pyo3::pyfunction]
    fn allow_avx512(is_allowed: bool) -> bool {
        gridlet::allow_avx512(is_allowed)
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const STARS_ENGLISH: &str = gridlet::queens::stars::ENGLISH;
    #[pymodule_export]
    const SUDOKU_ENGLISH: &str = gridlet::sudoku::variant::ENGLISH;
}
