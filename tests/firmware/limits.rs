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
    feature("list queens and validate Sudoku", 1689, "queens_solve sudoku_validate"),
    feature("queens, pausable", 2252, "queens_search_init queens_search_step"),
    feature("queens, stateless", 1689, "queens_first queens_next"),
    feature("count queens, pausable", 5632, "queens_counter_init queens_counter_step"),
    feature(
        "coloured Queens: check, solve and generate",
        6758,
        "stars_check stars_solve queens_generate",
    ),
    feature(
        "coloured Queens, pausable",
        7884,
        "stars_check stars_solver_init stars_solver_step queens_generator_init queens_generator_step",
    ),
    feature("Star Battle: check and solve", 6144, "stars_check stars_solve"),
    feature(
        "Star Battle: check, solve, generate and hint",
        22528,
        "stars_check stars_solve stars_generator_init stars_generator_step stars_coach_init stars_coach_hint",
    ),
    feature("Star Battle hints in English", 13312, "stars_coach_text"),
    feature("read any Sudoku layout", 20275, "sudoku_reader_init sudoku_reader_read"),
    feature("read and write plain Sudoku text", 1689, "sudoku_parse sudoku_format"),
    feature("generate Sudoku", 15160, "sudoku_generator_init sudoku_generator_step"),
    feature("Sudoku hints", 18022, "sudoku_tutor_init sudoku_tutor_hint"),
    feature("Sudoku hints in English", 3379, "sudoku_tutor_explain"),
    feature(
        "validate, solve, generate, grade and hint",
        18348,
        "sudoku_validate sudoku_solve sudoku_generator_init sudoku_generator_step sudoku_tutor_init sudoku_tutor_hint sudoku_grade",
    ),
    feature("solve Sudoku", 6758, "sudoku_solve"),
    feature("solve Sudoku, pausable", 6758, "sudoku_solver_init sudoku_solver_step"),
    feature("any rules: validate", 6144, "variant_init variant_validate"),
    feature("any rules: read and write the puzzle line", 13 * 1024, "variant_parse variant_format"),
    feature("coach: hints", 40 * 1024, "variant_coach_init variant_coach_hint variant_coach_list"),
    feature(
        "coach: hints, words, grades and ratings",
        62 * 1024,
        "variant_coach_init variant_coach_hint variant_coach_list variant_coach_links variant_coach_text variant_coach_follow variant_coach_grade variant_coach_rate",
    ),
    feature("any rules: solve", 17 * 1024, "variant_init variant_solve"),
    feature(
        "any rules: build, validate, solve and generate",
        32 * 1024,
        "variant_init variant_add_rule variant_set_regions variant_add_cage variant_set_givens variant_validate variant_solve variant_generator_init variant_generator_step",
    ),
];

/// The flash of each feature in the latest release, on the micro:bit, the MPS2 and RISC-V.
const RELEASED_FLASH: &[(&str, [u32; 3])] = &[
    ("list queens and validate Sudoku", [1420, 1392, 1496]),
    ("queens, pausable", [1256, 1192, 1256]),
    ("queens, stateless", [892, 1008, 688]),
    ("count queens, pausable", [4080, 4032, 4528]),
    ("coloured Queens: check, solve and generate", [6128, 6084, 7060]),
    ("coloured Queens, pausable", [6220, 6192, 7132]),
    ("read any Sudoku layout", [17940, 17400, 19964]),
    ("read and write plain Sudoku text", [944, 1028, 840]),
    ("generate Sudoku", [15160, 15852, 17984]),
    ("Sudoku hints", [14076, 14696, 16808]),
    ("Sudoku hints in English", [2728, 2860, 3068]),
    ("validate, solve, generate, grade and hint", [18348, 18672, 21776]),
    ("solve Sudoku", [5932, 6156, 6432]),
    ("solve Sudoku, pausable", [6132, 6348, 6608]),
];

pub fn released_flash(feature: &str, board: &str) -> Option<u32> {
    let column = ["microbit", "mps2", "riscv"].iter().position(|&name| name == board)?;
    RELEASED_FLASH.iter().find(|(name, _)| *name == feature).map(|(_, sizes)| sizes[column])
}

/// Limits on what the C tests report from the Cortex-M0.
pub const FIGURE_LIMITS: &[(&str, u32)] = &[
    ("solver state and workspace", 2048 - 512),
    ("solver, tutor and generator states", 4096),
    ("coloured 9x9, workspace and generator state", 2048),
    ("stars 10x10, states, workspace, hint and board", 6144),
    ("stars 9x9 generate easy, median", 10_000_000),
    ("stars 9x9 generate medium, median", 10_000_000),
    ("stars 12x12 generate medium, median", 100_000_000),
    ("generate easy, median", 5_000_000),
    ("generate medium, median", 5_000_000),
    ("generate hard, median", 50_000_000),
    ("any rules at 9x9: puzzle, state and workspace", 6144),
    ("coach: puzzle, state and workspace", 10 * 1024),
    ("generate 6x6, median", 1_000_000),
];

/// The most instructions that any search may take for one unit of budget, on any chip.
pub const STEP_LIMIT: u32 = 100_000;

/// Data sets, how far apart the sampled puzzles are, and the limit on the mean instructions.
pub const SOLVER_LIMITS: [(&str, usize, u32); 4] = [
    ("kaggle", 20, 18_000),
    ("17clue", 20, 27_000),
    ("top1465", 3, 138_000),
    ("hardest", 10, 1_340_000),
];

pub fn stack_limit(function: &str) -> u32 {
    match function {
        "gridlet_queens_solve" | "gridlet_sudoku_validate" => 256,
        "gridlet_variant_generator_step"
        | "gridlet_variant_solve"
        | "gridlet_variant_players_solution_step" => 640,
        "gridlet_stars_conflicts" => 1024,
        _ if function.starts_with("gridlet_variant_coach_") => 1024,
        _ => 512,
    }
}
