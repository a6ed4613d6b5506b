//! The sizes that firmware is promised.

/// Functions that firmware uses together.
pub struct Feature {
    pub name: &'static str,
    /// Their names, less `gridlet_`.
    pub functions: &'static str,
    pub m0_flash_limit: u32,
}

const fn feature(name: &'static str, m0_flash_limit: u32, functions: &'static str) -> Feature {
    Feature { name, functions, m0_flash_limit }
}

pub const FEATURES: &[Feature] = &[
    feature("list queens and validate Sudoku", 1536, "queens_solve sudoku_validate"),
    feature("queens, pausable", 2048, "queens_search_init queens_search_step"),
    feature("queens, stateless", 1536, "queens_first queens_next"),
];

/// Limits on what the C tests report from the Cortex-M0.
pub const FIGURE_LIMITS: &[(&str, u32)] = &[];

pub fn stack_limit(function: &str) -> u32 {
    if matches!(function, "gridlet_queens_solve" | "gridlet_sudoku_validate") { 256 } else { 512 }
}
