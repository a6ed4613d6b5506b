//! Checking and solving Star Battle.

use std::ops::ControlFlow;

use gridlet::queens::Square;
use gridlet::queens::stars::{
    Board, BoardBuf, Conflict, Kind, Outcome, Solver, Unit, fast_solver_workspace_words,
    solver_workspace_words,
};
use gridlet::unstable::stars_with_allowance;
use gridlet::{Error, Verification};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::star_boards::{self, Sample, warped_rows};
use crate::support::{data, dirty, seeded, sliced};

const QUARTERS: &str = "AABB/AABB/CCDD/CCDD";

fn boards() -> impl Strategy<Value = Sample> {
    let shapes = prop_oneof![4 => (1..=7_usize, Just(1)), 1 => (7..=9_usize, Just(2))];
    let warped = (shapes, vec(any::<(usize, bool)>(), 0..90))
        .prop_map(|((n, quota), changes)| warped_rows(n, quota, &changes));
    let scattered = (1..=7_u8).prop_flat_map(|n| {
        let rest = vec(0..n, usize::from(n * n - n));
        rest.prop_map(move |rest| Sample::of_regions(1, (0..n).chain(rest).collect()))
    });
    prop_oneof![3 => warped, 1 => scattered]
}

fn listed(sample: &Sample, board: &Board<'_>, words: usize) -> Vec<Vec<usize>> {
    sorted(sample, Solver::new(board, &mut dirty(words)).unwrap())
}

fn sorted(sample: &Sample, mut solver: Solver<'_>) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    let tally = solver.enumerate(|stars| {
        found.push(sample.cells_of(stars));
        ControlFlow::Continue(())
    });
    assert_eq!(tally.found, found.len() as u64);
    found.sort();
    found
}

proptest! {
    #![proptest_config(seeded(130))]

    #[test]
    fn the_solutions_are_those_of_a_naive_search(
        sample in boards(),
        stars in vec(0..81_usize, 0..3),
        crosses in vec(0..81_usize, 0..6),
    ) {
        let on_board = |cells: Vec<usize>| Vec::from_iter(cells.iter().map(|cell| cell % sample.regions.len()));
        let (stars, crosses) = (on_board(stars), on_board(crosses));
        let mut expected = sample.naive_solutions();
        for words in [solver_workspace_words(sample.n), fast_solver_workspace_words(sample.n)] {
            prop_assert_eq!(&listed(&sample, &sample.board(), words), &expected);
        }

        expected.retain(|solution| {
            stars.iter().all(|star| solution.contains(star))
                && !crosses.iter().any(|cross| solution.contains(cross))
        });
        let (stars, crosses) = (sample.rows_of(&stars), sample.rows_of(&crosses));
        let board = sample.board().with_stars(&stars)?.with_crosses(&crosses)?;
        prop_assert_eq!(&listed(&sample, &board, fast_solver_workspace_words(sample.n)), &expected);
        match Solver::new(&board, &mut dirty(fast_solver_workspace_words(sample.n)))?.solve() {
            Outcome::Unique(found) => prop_assert_eq!(expected, [sample.cells_of(&found)]),
            Outcome::Multiple(found) => {
                prop_assert!(expected.len() > 1 && expected.contains(&sample.cells_of(&found)));
            }
            Outcome::Conflict(found) => prop_assert!(expected.is_empty() && board.conflict() == Some(found)),
            Outcome::NoSolution => prop_assert!(expected.is_empty() && board.conflict().is_none()),
        }
    }

    #[test]
    fn slicing_the_budget_changes_nothing(sample in boards(), slices in vec(1..20_u32, 1..4)) {
        let mut workspace = dirty(solver_workspace_words(sample.n));
        let mut run = |slices: &[u32]| {
            let mut solver = Solver::new(&sample.board(), &mut workspace).unwrap();
            sliced(slices, |budget| solver.step(budget).map(Clone::clone))
        };
        prop_assert_eq!(run(&slices), run(&[u32::MAX]));
    }

    #[test]
    fn learning_changes_no_answer(
        sample in boards(),
        crosses in vec(0..81_usize, 0..9),
        allowance in 1..6_u32,
        spare in prop_oneof![0..4000_usize, Just(50_000)],
        slices in vec(1..20_u32, 1..4),
    ) {
        let crosses = Vec::from_iter(crosses.iter().map(|cell| cell % sample.regions.len()));
        let mut expected = sample.naive_solutions();
        expected.retain(|solution| !crosses.iter().any(|cross| solution.contains(cross)));
        let crosses = sample.rows_of(&crosses);
        let board = sample.board().with_crosses(&crosses)?;
        let mut workspace = dirty(solver_workspace_words(sample.n) + spare);
        let mut run = |slices: &[u32]| {
            let mut solver = stars_with_allowance(Solver::new(&board, &mut workspace).unwrap(), allowance);
            sliced(slices, |budget| solver.step(budget).map(|stars| sample.cells_of(stars)))
        };
        let mut found = run(&slices);
        prop_assert_eq!(&found, &run(&[u32::MAX]));
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn the_check_agrees_with_a_naive_one(sample in boards(), cells in vec(0..81_usize, 0..6)) {
        let cells = std::collections::BTreeSet::from_iter(cells.iter().map(|cell| cell % sample.regions.len()));
        let cells = Vec::from_iter(cells);
        let is_legal = (0..cells.len()).all(|at| sample.allows(&cells[..at], cells[at]));
        let rows = sample.rows_of(&cells);
        let board = sample.board().with_stars(&rows)?;
        let at_fault = (0..cells.len()).find(|&at| !sample.allows(&cells[..at], cells[at]));
        let cell = |square: Square| usize::from(square.row) * sample.n + usize::from(square.column);
        let pair = board.conflicting_pair();
        prop_assert_eq!(board.conflict().is_none(), is_legal);
        prop_assert_eq!(pair.map(|pair| cell(pair.second)), at_fault.map(|at| cells[at]));
        if let Some(pair) = pair.filter(|_| sample.quota == 1) {
            let clashes = |&star: &usize| !sample.allows(&[star], cell(pair.second));
            prop_assert_eq!(Some(cell(pair.first)), cells.iter().copied().find(clashes));
        }
        prop_assert_eq!(board.verify() == Verification::Solved, is_legal && cells.len() == sample.n * sample.quota);
        let is_conflicting = |&star: &usize| {
            let others = Vec::from_iter(cells.iter().copied().filter(|&other| other != star));
            !sample.allows(&others, star)
        };
        let expected = Vec::from_iter(cells.iter().copied().filter(is_conflicting));
        prop_assert_eq!(sample.cells_of(&board.conflicting_stars()), expected);
    }
}

/// `learning_changes_no_answer` would also pass if nothing were ever handed over.
#[test]
#[cfg_attr(small, ignore = "chips have no learning search")]
fn the_learning_search_takes_over_and_lists_in_another_order() {
    let sample = warped_rows(7, 1, &[]);
    let [plain, mut learned] = [0, 4000].map(|spare| {
        let mut workspace = dirty(solver_workspace_words(7) + spare);
        let solver = Solver::new(&sample.board(), &mut workspace).unwrap();
        let mut solver = stars_with_allowance(solver, 1);
        sliced(&[u32::MAX], |budget| solver.step(budget).map(|stars| sample.cells_of(stars)))
    });
    assert_ne!(learned, plain);
    learned.sort();
    assert_eq!(learned, sample.naive_solutions());
}

#[test]
fn a_conflict_names_the_first_star_at_fault() {
    let sample = Sample::new(1, QUARTERS);
    let conflict = |stars: &[usize], crosses: &[usize]| {
        let (stars, crosses) = (sample.rows_of(stars), sample.rows_of(crosses));
        sample.board().with_stars(&stars).unwrap().with_crosses(&crosses).unwrap().conflict()
    };
    let at = |row, column| Square { row, column };
    assert_eq!(conflict(&[1, 6, 7], &[]), Some(Conflict::Touching(at(0, 1), at(1, 2))));
    let column = Unit { kind: Kind::Column, index: 1 };
    assert_eq!(conflict(&[1, 13], &[]), Some(Conflict::Overfull(at(3, 1), column)));
    assert_eq!(conflict(&[1, 7], &[7]), Some(Conflict::Crossed(at(1, 3))));
    assert_eq!(conflict(&[1, 7], &[2]), None);
}

#[test]
fn a_conflicting_pair_has_its_rule() {
    let pair = |line: &str| {
        let game: BoardBuf = line.parse().unwrap();
        game.board().conflicting_pair().map_or("none".into(), |pair| pair.to_string())
    };
    let cases = [
        ("marks=..../.*../..../...*", "none"),
        ("marks=**../..../..../....", "the queens at r1c1 and r1c2 share a row"),
        ("marks=*.../..../*.../....", "the queens at r1c1 and r3c1 share a column"),
        ("marks=.*../..*./..../....", "the queens at r1c2 and r2c3 touch"),
        ("marks=.*../..../..../...*", "the queens at r1c2 and r4c4 share a region"),
        ("marks=.*../..../!.../....", "the queen at r3c1 is on a blocked square"),
        ("marks=*..*/..*./..../.... stars=2", "the queens at r1c4 and r2c3 touch"),
        ("marks=*.../..../*.../*... stars=2", "the queens at r1c1 and r4c1 share a column"),
    ];
    for (marks, expected) in cases {
        assert_eq!(pair(&format!("AABB/CCBB/CCDD/CCDA {marks}")), expected);
    }
}

#[test]
fn the_largest_board_is_solved_with_one_star_and_with_six() {
    let mut workspace = dirty(fast_solver_workspace_words(32));
    let (one, six) = (warped_rows(32, 1, &[]), warped_rows(32, 6, &[]));
    // Each row starts 13 columns on from the one above, and has a star on every other square.
    let planted: Vec<_> = (0..32).map(|row| 0x555_u32.rotate_left(row * 13 % 32)).collect();
    let mut given = planted.clone();
    given[28..].fill(0);
    for (board, empty) in
        [(one.board(), one.board()), (six.board().with_stars(&given).unwrap(), six.board())]
    {
        let mut solver = Solver::new(&board, &mut workspace).unwrap();
        let found = solver.next_solution().unwrap();
        assert_eq!(empty.with_stars(found.rows()).unwrap().verify(), Verification::Solved);
    }
}

#[test]
fn bad_input_is_an_error() {
    let regions = Sample::new(1, QUARTERS).regions;
    assert_eq!(Board::new(0, 1, &[]), Err(Error::SizeTooSmall { min: 1 }));
    assert_eq!(Board::new(33, 1, &[]), Err(Error::SizeTooLarge { max: 32 }));
    assert_eq!(Board::new(4, 0, &regions), Err(Error::BadStars { max: 6 }));
    assert_eq!(Board::new(4, 7, &regions), Err(Error::BadStars { max: 6 }));
    assert_eq!(Board::new(5, 1, &regions), Err(Error::BufferTooShort));
    assert_eq!(Board::new(2, 1, &[0; 4]), Err(Error::BadRegions));
    let board = Board::new(4, 1, &regions).unwrap();
    assert_eq!(board.with_stars(&[0, 0, 16, 0]), Err(Error::OffBoard { row: 2 }));
    assert_eq!(board.with_crosses(&[0; 3]), Err(Error::BufferTooShort));

    let mut short = dirty(solver_workspace_words(4) - 1);
    assert_eq!(Solver::new(&board, &mut short).err(), Some(Error::WorkspaceTooSmall));
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn published_boards_have_their_published_solutions() {
    let mut samples = star_boards::star_battle(&data("queens/star_battle.txt"));
    samples.extend(star_boards::coloured(&data("queens/regions.txt")));
    for sample in samples {
        let found = listed(&sample, &sample.board(), fast_solver_workspace_words(sample.n));
        assert_eq!(found.len() as u64, sample.solutions, "{}", sample.id);
        assert!(sample.cells.is_empty() || found == [sample.cells.clone()], "{}", sample.id);
        if sample.n < 17 {
            let mut workspace = dirty(fast_solver_workspace_words(sample.n));
            let eager =
                stars_with_allowance(Solver::new(&sample.board(), &mut workspace).unwrap(), 1);
            assert_eq!(sorted(&sample, eager), found, "{}", sample.id);
        }
    }
}
