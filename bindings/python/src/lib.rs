//! `gridlet._core`: the native half of the Python package.
//!
//! It runs the engines without the GIL, and gives back tuples and dictionaries. Names, defaults,
//! docstrings and result classes are in the Python half, and `gridlet/_core.pyi` is the contract
//! between the two.
//!
//! | File | Job |
//! |---|---|
//! | `queens`, `stars`, `sudoku` | The calls of each namespace |
//! | `watch` | Running a search until it ends or Ctrl-C comes |
//! | `threads` | The same on several cores |
//! | `workspace` | The engines' memory |
//! | `errors` | The core's errors as exceptions |

mod errors;
mod queens;
mod stars;
mod sudoku;
mod threads;
mod watch;
mod workspace;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::queens::{
        QueensCompletions, QueensSearch, queens_attacks, queens_conflict, queens_count,
        queens_count_units, queens_place, queens_unique_from_total, queens_unit_count,
    };
    #[pymodule_export]
    use crate::stars::{
        coach::{StarsHints, stars_grade},
        game::{stars_conflict, stars_conflicts, stars_is_solved},
        generate::{stars_generate_1, stars_generate_2},
        solve::{StarsSolutions, stars_count},
    };
    #[pymodule_export]
    use crate::sudoku::{
        batch::{
            sudoku_count_batch, sudoku_generate_batch, sudoku_rate_batch, sudoku_solve_batch,
            sudoku_validate_batch,
        },
        coach::{SudokuHints, sudoku_grade, sudoku_rate, sudoku_techniques},
        generate::sudoku_generate,
        inspect::{
            sudoku_candidates, sudoku_canonical, sudoku_conflict, sudoku_conflicts, sudoku_houses,
            sudoku_is_solved,
        },
        solve::{SudokuSolutions, sudoku_count, sudoku_solve},
        text::{sudoku_is_classic, sudoku_line, sudoku_read, sudoku_usual_box},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const STARS_ENGLISH: &str = gridlet::queens::stars::ENGLISH;
    #[pymodule_export]
    const SUDOKU_ENGLISH: &str = gridlet::sudoku::variant::ENGLISH;
}
