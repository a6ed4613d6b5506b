//! Completion, the generator of coloured Queens and the closed formula, against naive searches.

use std::ops::ControlFlow::Continue;

use gridlet::queens::{
    self, Generator, Outcome, Puzzle, Request, Rule, Solver, solver_workspace_words,
};
use gridlet::unstable::{Cpu, queens_solver_on};
use gridlet::{Budget, Error, GaveUp, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::star_boards::Sample;
use crate::support::{self, dirty, naive_queens as naive, queens_data, seeded, sliced};

fn assert_solutions(puzzle: &Puzzle<'_>, expected: &[Vec<u8>], slices: &[u32]) {
    for cpu in Cpu::all() {
        let (mut solver, mut found, workspace) =
            (queens_solver_on(cpu), Vec::new(), &mut dirty(solver_workspace_words(puzzle.size())));
        solver
            .enumerate(puzzle, workspace, |columns| {
                found.push(columns.to_vec());
                Continue(())
            })
            .unwrap();
        solver.start(puzzle, workspace).unwrap();
        assert_eq!(
            sliced(slices, |budget| solver.step(workspace, budget).unwrap().map(<[u8]>::to_vec)),
            found
        );
        assert_eq!(solver.first_solution(puzzle, workspace), Ok(found.first().map(Vec::as_slice)));
        found.sort();
        assert_eq!(found, expected);
        assert_eq!(solver.count(puzzle, 2, workspace).unwrap().found, expected.len().min(2) as u64);
        match solver.solve(puzzle, workspace).unwrap() {
            Outcome::Conflict(pair) => {
                assert!(expected.is_empty() && puzzle.conflict() == Some(pair))
            }
            Outcome::NoSolution => assert!(expected.is_empty() && puzzle.conflict().is_none()),
            Outcome::Unique(only) => assert_eq!(expected, [only]),
            Outcome::Multiple(one) => {
                assert!(expected.len() > 1 && expected.contains(&one.to_vec()))
            }
        }
    }
}

fn generate(seed: u64, n: usize) -> (Vec<u8>, Vec<u8>) {
    let mut generator = Generator::new();
    generator.start(&Request::new(1, seed, n)).unwrap();
    let made = generator.generate(&mut dirty(solver_workspace_words(n))).unwrap().unwrap();
    (made.regions.to_vec(), made.solution.to_vec())
}

#[test]
fn queens_at_b4_and_d5_leave_two_solutions() {
    let puzzle =
        Puzzle::classic(8).unwrap().with_queens(&[0, 0, 0, 1 << 1, 1 << 3, 0, 0, 0]).unwrap();
    assert_eq!(Solver::new().count(&puzzle, u64::MAX, &mut dirty(84)).unwrap().found, 2);
}

#[test]
fn empty_boards_of_every_size_are_solved() {
    for n in 4..=64 {
        let (mut solver, workspace) = (Solver::new(), &mut dirty(solver_workspace_words(n)));
        let solution =
            solver.first_solution(&Puzzle::classic(n).unwrap(), workspace).unwrap().unwrap();
        assert!(
            solution.len() == n && naive::is_solution(solution.iter().map(|&column| column.into()))
        );
        assert!(8 * workspace.len() <= 8 * n * n + 20 * n + 4, "the header's bound");
    }
    assert_eq!([8, 9, 12, 64].map(|n| 8 * solver_workspace_words(n)), [672, 832, 1392, 34048]);
}

#[test]
fn a_conflict_names_its_pair_and_rule() {
    let classic = Puzzle::classic(4).unwrap();
    for (puzzle, queens, expected) in [
        (classic, [5, 0, 0, 0], Some((Rule::Row, "r1c1 r1c3"))),
        (classic, [0, 2, 0, 8], Some((Rule::Diagonal, "r2c2 r4c4"))),
        (
            classic.with_blocked(&[0, 0, 4, 0]).unwrap(),
            [0, 0, 4, 0],
            Some((Rule::Blocked, "r3c3 r3c3")),
        ),
        (classic, [1, 0, 1, 0], Some((Rule::Column, "r1c1 r3c1"))),
        (classic, [2, 8, 0, 0], None),
    ] {
        let found = puzzle
            .with_queens(&queens)
            .unwrap()
            .conflict()
            .map(|c| (c.rule, format!("{} {}", c.first, c.second)));
        assert_eq!(found, expected.map(|(rule, squares)| (rule, squares.into())));
    }
}

#[test]
fn bad_input_is_refused() {
    let (puzzle, mut solver, mut workspace) =
        (Puzzle::classic(8).unwrap(), Solver::new(), dirty(84));
    assert_eq!(Puzzle::classic(65), Err(Error::SizeTooLarge { max: 64 }));
    assert_eq!(puzzle.with_blocked(&[0; 7]), Err(Error::BufferTooShort));
    assert_eq!(puzzle.with_queens(&[0, 256, 0, 0, 0, 0, 0, 0]), Err(Error::OffBoard { row: 1 }));
    assert_eq!(solver.start(&puzzle, &mut workspace[1..]), Err(Error::WorkspaceTooSmall));
    assert_eq!(solver.step(&mut workspace, &mut Budget::new(1)), Ok(Step::Finished));
    solver.start(&puzzle, &mut workspace).unwrap();
    let mut stale = workspace.clone();
    assert!(solver.step(&mut workspace, &mut Budget::new(1)).is_ok());
    assert_eq!(solver.step(&mut stale, &mut Budget::new(1)), Err(Error::WrongWorkspace));

    let (mut generator, mut request) = (Generator::new(), Request::new(1, 0, 12));
    assert_eq!(generator.start(&Request::new(1, 0, 4)), Err(Error::SizeTooSmall { min: 5 }));
    assert_eq!(generator.start(&Request::new(255, 0, 8)), Err(Error::UnknownVersion));
    request.max_attempts = 1;
    generator.start(&request).unwrap();
    assert_eq!(generator.generate(&mut dirty(100)), Err(Error::WorkspaceTooSmall));
    assert_eq!(generator.generate(&mut dirty(300)), Ok(Err(GaveUp)));
}

#[test]
fn the_formula_is_valid_for_every_size_tried() {
    for n in [1].into_iter().chain(4..=2000).chain([1_000_000]) {
        assert!(
            naive::is_solution((0..n).map(|row| queens::place(n, row).unwrap().unwrap() as usize)),
            "{n}"
        );
    }
    for n in u32::MAX - 6..=u32::MAX {
        let rows = [0, 1, n / 2 - 1, n / 2, n / 2 + 1, n / 2 + 2, n - 3, n - 2, n - 1];
        let queens = rows.map(|row| (row, queens::place(n, row).unwrap().unwrap()));
        assert!(queens.iter().all(|a| {
            a.1 < n
                && queens
                    .iter()
                    .all(|b| a == b || a.1 != b.1 && a.0.abs_diff(b.0) != a.1.abs_diff(b.1))
        }));
    }
    assert_eq!(
        [queens::place(2, 0), queens::place(3, 2), queens::place(8, 8)],
        [Ok(None), Ok(None), Err(Error::OffBoard { row: 8 })]
    );
}

/// Stored seeds: these lines may be added to, but never changed.
#[test]
fn version_1_seeds_give_the_puzzles_that_they_always_have() {
    for fields in support::golden(include_str!("../golden/queens_seeds.inc")) {
        let (regions, _) = generate(fields[0].parse().unwrap(), fields[1].parse().unwrap());
        assert!(regions.iter().map(|region| b'A' + region).eq(fields[2].bytes()));
    }
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_verdicts_and_counts() {
    let mut quick = queens_data::blocked(&support::data("queens/blocked.txt"));
    quick.retain(|instance| instance.blocked.len() < 48);
    quick.extend(
        queens_data::excluded_diagonals(&support::data("queens/excluded_diagonals.txt"))
            .into_iter()
            .filter(|instance| instance.blocked.len() <= 15),
    );
    quick.iter().for_each(|instance| assert_eq!(instance.count(), instance.expected));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn completion_matches_the_naive_search(
        n in 1..=8_usize,
        marks in vec(prop_oneof![30 => Just('.'), 6 => Just('x'), 1 => Just('Q')], 64),
        slices in vec(1..20_u32, 1..4),
    ) {
        let masks = |mark| (0..n).map(|row| (0..n).map(|column| u64::from(marks[row * 8 + column] == mark) << column).sum()).collect::<Vec<u64>>();
        let (queens, blocked) = (masks('Q'), masks('x'));
        let expected = naive::solutions_where(n, &|row, column| marks[row * 8 + column] != 'x' && [0, 1 << column].contains(&queens[row]));
        assert_solutions(&Puzzle::classic(n).unwrap().with_queens(&queens).unwrap().with_blocked(&blocked).unwrap(), &expected, &slices);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_generated_puzzle_is_connected_and_unique_however_it_is_sliced(seed: u64, n in 5..=12_usize, slices in vec(1..20_u32, 1..4)) {
        let (regions, solution) = generate(seed, n);
        let mut reached: Vec<_> = (0..n).map(|row| row * n + solution[row] as usize).collect();
        assert_eq!(Sample::of_regions(1, regions.clone()).naive_solutions(), [reached.clone()]);
        let joins = |a: usize, b: usize| regions[a] == regions[b] && (a / n).abs_diff(b / n) + (a % n).abs_diff(b % n) == 1;
        while let Some(next) = (0..n * n).find(|square| !reached.contains(square) && reached.iter().any(|&other| joins(*square, other))) {
            reached.push(next);
        }
        assert_eq!(reached.len(), n * n);
        assert!((0..n as u8).filter(|region| regions.iter().filter(|&other| other == region).count() == 1).count() <= 1);

        let (mut generator, workspace) = (Generator::new(), &mut dirty(solver_workspace_words(n)));
        generator.start(&Request::new(1, seed, n)).unwrap();
        assert_eq!(sliced(&slices, |budget| generator.step(workspace, budget).unwrap().map(|made| made.unwrap().regions.to_vec())), [regions]);
    }
}
