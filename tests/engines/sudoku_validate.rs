//! Validation and the plain text forms, against the hash-set validator.

use gridlet::sudoku::{Cell, Fault, Grid, House};
use gridlet::unstable::{Cpu, validate_on};
use gridlet::{Error, Verification};
use proptest::prelude::*;

use crate::support::{naive_sudoku as naive, seeded};

fn assert_kernels_match_the_oracle(cells: &[u8; 81]) {
    for cpu in Cpu::all() {
        let found = validate_on(cpu, cells).unwrap();
        let place = found.map(|c| (c.first.index(), c.second.index(), c.house.kind() as usize));
        assert_eq!(place, naive::conflict(cells), "{cpu:?}");
        if let Some(found) = found {
            assert_eq!(found.digit, cells[found.second.index()]);
            assert!(found.first.houses().contains(&found.house));
        }
    }
}

#[test]
fn every_pair_of_cells_is_judged_rightly_for_every_digit() {
    assert_kernels_match_the_oracle(&[0; 81]);
    for (a, b) in (0..81).flat_map(|b| (0..b).map(move |a| (a, b))) {
        for digit in 1..=9 {
            let mut cells = [0; 81];
            (cells[a], cells[b]) = (digit, digit);
            assert_kernels_match_the_oracle(&cells);
        }
    }
}

#[test]
fn every_bad_value_is_reported_in_every_cell_before_any_conflict() {
    for (index, value) in (0..81).flat_map(|index| (10..=255).map(move |value| (index, value))) {
        for mut cells in [[0; 81], [5; 81]] {
            cells[index as usize] = value;
            assert!(
                Cpu::all().all(|cpu| validate_on(cpu, &cells) == Err(Error::BadCell { index }))
            );
            assert_eq!(Grid::new(&cells), Err(Error::BadCell { index }));
        }
    }
}

#[test]
fn houses_and_cells_agree() {
    for house in House::all() {
        let members = Cell::all().filter(|cell| {
            naive::houses(cell.index())[house.index() / 9] == house.number() as usize
        });
        assert!(house.cells().eq(members), "{house}");
        assert!(house.cells().all(|cell| cell.houses().contains(&house)));
    }
}

#[test]
fn bad_text_is_refused_with_its_offset() {
    let rows = format!("{:#}", Grid::EMPTY);
    for (text, offset) in [
        (String::new(), 0),
        (".".repeat(80), 80),
        (".".repeat(82), 81),
        (format!("..x{}", ".".repeat(78)), 2),
        (rows[..79].to_owned(), 79),
        (format!("{}.{}", &rows[..15], &rows[15..]), 19),
    ] {
        assert_eq!(text.parse::<Grid>(), Err(Error::BadText { offset }), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_kernel_reports_the_same_conflict(cells in prop_oneof![naive::puzzles(0..=0), naive::puzzles(0..=81)]) {
        assert_kernels_match_the_oracle(&cells);
    }

    #[test]
    fn conflicting_cells_and_candidates_match_the_definition(cells in naive::puzzles(0..=81)) {
        let grid = Grid::new(&cells).unwrap();
        let conflicting = grid.conflicting_cells();
        for (cell, a) in Cell::all().zip(0..) {
            let clashes = cells[a] != 0 && (0..81).any(|b| naive::are_peers(a, b) && cells[a] == cells[b]);
            assert_eq!(conflicting.contains(cell), clashes);
            assert_eq!(grid.candidates(cell).iter().collect::<Vec<_>>(), naive::candidates(&cells, a));
        }
    }

    #[test]
    fn text_reads_back(cells in naive::puzzles(0..=81)) {
        let grid = Grid::new(&cells).unwrap();
        let (line, rows) = (grid.to_string(), format!("{grid:#}\n"));
        for text in [line.replace('.', "0"), line, rows.replace('\n', "\r\n"), rows] {
            assert_eq!(text.parse(), Ok(grid));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_the_whole_and_true_answer_verifies(
        solution in naive::full_grids(),
        givens in any::<u128>(),
        edits in proptest::collection::vec((0..81_usize, 0..=9_u8), 0..3),
    ) {
        let puzzle = std::array::from_fn(|cell| solution[cell] * (givens >> cell & 1) as u8);
        let mut answer = solution;
        edits.iter().for_each(|&(cell, digit)| answer[cell] = digit);
        let is_changed = (0..81).any(|cell| puzzle[cell] != 0 && ![0, puzzle[cell]].contains(&answer[cell]));
        let both = std::array::from_fn(|cell| answer[cell].max(puzzle[cell]));
        let is_right = !is_changed && naive::conflict(&both).is_none();
        match Grid::new(&puzzle)?.verify(&Grid::new(&answer)?) {
            Verification::Solved => prop_assert!(naive::solves(&answer, &puzzle)),
            Verification::Incomplete => prop_assert!(is_right && answer.contains(&0)),
            Verification::Conflict(Fault::Given(_)) => prop_assert!(is_changed),
            Verification::Conflict(_) => prop_assert!(!is_changed && !is_right),
        }
    }
}
