//! Boards that plain backtracking cannot decide, and the learning search behind the solvers.
//!
//! The limits are in units of budget, so they do not depend on the machine.

use gridlet::queens::{Puzzle, Solver, fast_solver_workspace_words, solver_workspace_words, stars};
use gridlet::unstable::set_queens_allowance;
use gridlet::{Budget, Error, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::star_boards::{Sample, grown};
use crate::support::{dirty, naive_queens, seeded, sliced};

const UNITS: u32 = 50_000;

fn slow_regions() -> [Sample; 2] {
    [
        include_str!("../slow/regions18_unsolvable.txt"),
        include_str!("../slow/regions20_unsolvable.txt"),
    ]
    .map(|rows| Sample::new(1, &rows.replace('\n', "/")))
}

/// The blocked squares of a board in which some rows have too few columns between them.
fn blocked_corner() -> Vec<u64> {
    let blocked = |row: &str| row.match_indices('x').map(|(column, _)| 1 << column).sum();
    include_str!("../slow/complete32_blocked_corner.txt").lines().map(blocked).collect()
}

/// Whether a coloured board has a solution. The verdict must come soon, and be the same for the
/// board's transpose, on which the search goes another way.
fn is_solvable(sample: &Sample) -> bool {
    let n = sample.n;
    let transposed = (0..n * n).map(|cell| sample.regions[cell % n * n + cell / n]).collect();
    let [straight, across] = [sample, &Sample::of_regions(1, transposed)].map(|sample| {
        let mut workspace = vec![0; stars::fast_solver_workspace_words(n)];
        let mut solver = stars::Solver::new(&sample.board(), &mut workspace).unwrap();
        match solver.step(&mut Budget::new(UNITS)) {
            Step::Paused => panic!("no verdict on {}", sample.id),
            Step::Finished => false,
            Step::Found(stars) => {
                let solved = sample.board().with_stars(stars.rows()).unwrap();
                assert_eq!(solved.verify(), gridlet::Verification::Solved);
                true
            }
        }
    });
    assert_eq!(straight, across, "{}", sample.id);
    straight
}

#[test]
fn boards_that_are_doomed_by_counting_are_refuted() {
    assert!(!slow_regions().iter().any(is_solvable));
    let (mut solver, mut workspace) = (Solver::new(), dirty(fast_solver_workspace_words(32)));
    let rows = blocked_corner();
    solver
        .start(&Puzzle::classic(32).unwrap().with_blocked(&rows).unwrap(), &mut workspace)
        .unwrap();
    assert_eq!(solver.step(&mut workspace, &mut Budget::new(UNITS)), Ok(Step::Finished));
}

#[test]
fn random_connected_boards_are_decided() {
    let solvable = (0..170).filter(|&seed| is_solvable(&grown(16 + seed as usize % 17, 1, seed)));
    assert!((20..150).contains(&solvable.count()));
}

#[test]
fn damage_to_what_was_learned_is_noticed() {
    let rows = blocked_corner();
    let (mut solver, mut workspace) = (Solver::new(), dirty(fast_solver_workspace_words(32)));
    let (least, spare) = (solver_workspace_words(32), workspace.len() - solver_workspace_words(32));
    solver
        .start(&Puzzle::classic(32).unwrap().with_blocked(&rows).unwrap(), &mut workspace)
        .unwrap();
    set_queens_allowance(&mut solver, 1, spare);
    while workspace[least] == dirty(least + 1)[least] {
        assert_eq!(solver.step(&mut workspace, &mut Budget::new(1)), Ok(Step::Paused));
    }
    let mut budget = Budget::new(UNITS);
    assert_eq!(solver.step(&mut workspace[..least], &mut budget), Err(Error::WrongWorkspace));
    workspace[least + 100] ^= 1;
    assert_eq!(solver.step(&mut workspace, &mut budget), Err(Error::WrongWorkspace));
    workspace[least + 100] ^= 1;
    assert_eq!(solver.step(&mut workspace, &mut budget), Ok(Step::Finished));
}

/// The solutions in the order found, with `spare` words for the learning search.
fn listed(puzzle: &Puzzle<'_>, allowance: u32, spare: usize, slices: &[u32]) -> Vec<Vec<u8>> {
    let mut workspace = dirty(solver_workspace_words(puzzle.size()) + spare);
    let mut solver = Solver::new();
    solver.start(puzzle, &mut workspace).unwrap();
    set_queens_allowance(&mut solver, allowance, spare);
    sliced(slices, |budget| solver.step(&mut workspace, budget).unwrap().map(<[u8]>::to_vec))
}

/// `learning_changes_no_answer` would also pass if nothing were ever handed over.
#[test]
fn the_learning_search_takes_over_and_lists_in_another_order() {
    let puzzle = Puzzle::classic(8).unwrap();
    let [plain, mut learned] = [0, 2500].map(|spare| listed(&puzzle, 1, spare, &[u32::MAX]));
    assert_ne!(learned, plain);
    learned.sort();
    assert_eq!(learned, naive_queens::solutions(8));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The small search is the oracle here. Other tests hold it to a naive one.
    #[test]
    fn learning_changes_no_answer(
        n in 4..=8_usize,
        blocked in vec(any::<[u64; 3]>(), 8),
        allowance in 1..9_u32,
        spare in 0..2500_usize,
        slices in vec(1..40_u32, 1..4),
    ) {
        let blocked = Vec::from_iter(blocked.iter().map(|[a, b, c]| (a & b & c) % (1 << n)));
        let puzzle = Puzzle::classic(n)?.with_blocked(&blocked)?;
        let run = |spare, slices: &[u32]| listed(&puzzle, allowance, spare, slices);
        let (mut expected, mut found) = (run(0, &[u32::MAX]), run(spare, &slices));
        prop_assert_eq!(&found, &run(spare, &[u32::MAX]));
        expected.sort();
        found.sort();
        prop_assert_eq!(found, expected);
    }
}
