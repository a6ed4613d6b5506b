//! Every solving kernel, against the naive solver and the public data.

use std::ops::ControlFlow::Continue;
use std::sync::LazyLock;

use gridlet::sudoku::{BATCH_WORKSPACE_WORDS, Grid, Outcome, SOLVER_WORKSPACE_WORDS, Solver};
use gridlet::unstable::{Cpu, count_batch_on, solve_batch_on, solver_on};
use gridlet::{Budget, Error, Step};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::naive_sudoku::{self as naive, Cells};
use crate::support::{self, dirty, seeded, sliced};

const DOOMED: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// Made to be slow for a search that fills the cells in order.
const CLEVER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// Arto Inkala's hard puzzle, without its last given.
const LOOSE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9.......";

/// The naive solver takes seconds over these, so one test holds the portable kernel's list to it.
fn solutions_of_loose() -> Vec<Cells> {
    let mut solver = solver_on(Cpu::Portable);
    solver.start(&LOOSE.parse().unwrap());
    let mut all = sliced(&[500], |budget| solver.step(&mut [], budget).map(|found| *found.cells()));
    all.sort();
    all
}

/// Hard puzzles with no solution, one, two and more, each with its solutions in sorted order.
/// Each is `LOOSE` with one more given.
static HARD: LazyLock<Vec<(Cells, Vec<Cells>)>> = LazyLock::new(|| {
    let loose = cells(LOOSE);
    let all = solutions_of_loose();
    let mut puzzles = Vec::new();
    for cell in 0..81 {
        for digit in naive::candidates(&loose, cell) {
            let mut puzzle = loose;
            puzzle[cell] = digit;
            let solutions = all.iter().copied().filter(|solution| solution[cell] == digit);
            puzzles.push((puzzle, Vec::from_iter(solutions)));
        }
    }
    let few_with = |count| {
        let few = puzzles.iter().filter(|(_, solutions)| solutions.len().min(3) == count).take(4);
        Vec::from_iter(few.cloned())
    };
    let kinds = [0, 1, 2, 3].map(few_with);
    assert!(kinds.iter().all(|kind| kind.len() > 1));
    kinds.concat()
});

fn cells(text: &str) -> Cells {
    *text[..81].parse::<Grid>().unwrap().cells()
}

fn shown(outcome: Outcome<'_>) -> Vec<Grid> {
    match outcome {
        Outcome::Conflict(_) | Outcome::NoSolution => vec![],
        Outcome::Unique(only) => vec![*only],
        Outcome::Multiple(first, second) => vec![*first, *second],
    }
}

/// 0, 1 or 2 for the number of solutions, after checking what the outcome shows.
fn verified(outcome: Outcome<'_>, puzzle: &Cells) -> usize {
    let solutions = shown(outcome);
    assert_eq!(matches!(outcome, Outcome::Conflict(_)), naive::conflict(puzzle).is_some());
    assert!(solutions.iter().all(|solution| naive::solves(solution.cells(), puzzle)));
    assert!(solutions.len() < 2 || solutions[0] != solutions[1]);
    solutions.len()
}

/// Puts puzzles with known counts, exact up to `limit`, through every kernel.
fn assert_every_kernel_agrees(puzzles: &[Cells], counts: &[usize], limit: usize) {
    for cpu in Cpu::all() {
        let (mut solver, mut workspace) = (solver_on(cpu), dirty(SOLVER_WORKSPACE_WORDS));
        for (puzzle, &count) in puzzles.iter().zip(counts) {
            let grid = Grid::new(puzzle).unwrap();
            assert_eq!(
                verified(solver.solve(&grid, &mut workspace), puzzle),
                count.min(2),
                "{cpu:?} {grid}"
            );
        }
        let mut solved = Vec::new();
        solve_batch_on(cpu, puzzles, &mut dirty(BATCH_WORKSPACE_WORDS), |index, outcome| {
            solved.push((index, verified(outcome.unwrap(), &puzzles[index])));
        });
        assert_one_each(solved, counts, 2, cpu);
    }
    assert_counts_agree(puzzles, counts, limit);
}

fn assert_counts_agree(puzzles: &[Cells], counts: &[usize], limit: usize) {
    for cpu in Cpu::all() {
        let (mut counted, mut workspace) = (Vec::new(), dirty(BATCH_WORKSPACE_WORDS));
        count_batch_on(cpu, puzzles, limit as u64, &mut workspace, |index, tally| {
            counted.push((index, tally.unwrap().found as usize));
            assert_eq!(tally.unwrap().stopped, counts[index] >= limit);
        });
        assert_one_each(counted, counts, limit, cpu);
    }
}

fn assert_one_each(mut results: Vec<(usize, usize)>, counts: &[usize], limit: usize, cpu: Cpu) {
    results.sort();
    let expected: Vec<_> = counts.iter().map(|&count| count.min(limit)).enumerate().collect();
    assert_eq!(results, expected, "{cpu:?}");
}

#[test]
fn the_puzzles_that_fool_solvers_are_answered() {
    let puzzles = [cells(&format!("11{}", ".".repeat(79))), cells(DOOMED), cells(CLEVER), [0; 81]];
    assert_every_kernel_agrees(&puzzles.repeat(5), &[0, 0, 1, 100].repeat(5), 100);
}

#[test]
#[ignore = "the naive solver is slow"]
fn the_hard_puzzles_have_the_naive_solvers_solutions() {
    assert_eq!(solutions_of_loose(), naive::solutions(&cells(LOOSE), usize::MAX));
}

#[test]
fn hard_puzzles_are_counted() {
    let (puzzles, counts): (Vec<_>, Vec<_>) =
        HARD.iter().map(|(puzzle, solutions)| (*puzzle, solutions.len())).unzip();
    assert_every_kernel_agrees(&puzzles, &counts, 3);
    assert_every_kernel_agrees(&puzzles[3..10], &counts[3..10], 1);
}

/// Steps never use the lanes, which work on the stack beside a small workspace, and in a large one.
#[test]
fn the_lanes_leave_a_hard_puzzles_solutions_in_their_order() {
    for (cpu, (puzzle, expected)) in
        Cpu::all().flat_map(|cpu| HARD.iter().map(move |hard| (cpu, hard)))
    {
        let (mut solver, grid) = (solver_on(cpu), Grid::new(puzzle).unwrap());
        let mut workspace = dirty(BATCH_WORKSPACE_WORDS);
        solver.start(&grid);
        let mut order =
            sliced(&[500], |budget| solver.step(&mut workspace, budget).map(|found| *found));
        for words in [SOLVER_WORKSPACE_WORDS, BATCH_WORKSPACE_WORDS] {
            let (workspace, mut listed) = (&mut workspace[..words], Vec::new());
            solver.enumerate(&grid, workspace, |found| {
                listed.push(*found);
                Continue(())
            });
            assert_eq!(listed, order);
            assert_eq!(solver.first_solution(&grid, workspace), order.first());
            assert_eq!(solver.count(&grid, 2, workspace).found, order.len().min(2) as u64);
            assert_eq!(shown(solver.solve(&grid, workspace)), order[..order.len().min(2)]);
        }
        order.sort_by_key(|solution| *solution.cells());
        assert!(order.iter().map(Grid::cells).eq(expected), "{cpu:?} {grid}");
    }
}

/// The last puzzles of a batch get all the lanes, and those before a long run of others do not.
#[test]
fn a_batch_shows_the_same_solutions_at_any_width_and_at_its_end() {
    let at_the_end = Vec::from_iter(HARD.iter().map(|(puzzle, _)| *puzzle));
    let before_others = [at_the_end.clone(), vec![HARD[0].0; 16]].concat();
    let mut answers = Vec::new();
    for cpu in Cpu::all().filter(|&cpu| cpu != Cpu::Portable) {
        for puzzles in [&at_the_end, &before_others] {
            let mut answer = vec![Vec::new(); puzzles.len()];
            solve_batch_on(cpu, puzzles, &mut dirty(BATCH_WORKSPACE_WORDS), |index, outcome| {
                answer[index] = shown(outcome.unwrap());
            });
            answer.truncate(HARD.len());
            answers.push(answer);
        }
    }
    assert!(answers.iter().all(|answer| *answer == answers[0]));
}

#[test]
fn a_doomed_board_is_refuted_in_few_steps_however_it_is_relabelled() {
    let doomed = cells(DOOMED);
    for (shift, cpu) in (0..162).flat_map(|shift| Cpu::all().map(move |cpu| (shift, cpu))) {
        let moved: Cells = std::array::from_fn(|cell| {
            let (row, column) = ((cell / 9 + shift % 3 * 3) % 9, (cell + shift / 3 % 3 * 3) % 9);
            let digit = doomed[if shift < 81 { row * 9 + column } else { column * 9 + row }];
            if digit == 0 { 0 } else { (digit + shift as u8 / 9) % 9 + 1 }
        });
        let mut solver = solver_on(cpu);
        solver.start(&Grid::new(&moved).unwrap());
        assert_eq!(solver.step(&mut [], &mut Budget::new(3000)), Step::Finished);
    }
}

#[test]
fn a_bad_puzzle_spoils_only_its_own_result() {
    let mut puzzles = [[0; 81]; 20];
    puzzles[9][4] = 16;
    for (cpu, words) in
        Cpu::all().flat_map(|cpu| [0, 4000, BATCH_WORKSPACE_WORDS].map(|words| (cpu, words)))
    {
        let mut errors = [Some(Error::BadUnit); 20];
        solve_batch_on(cpu, &puzzles, &mut dirty(words), |index, outcome| {
            errors[index] = outcome.err()
        });
        assert!(
            (0..20)
                .all(|index| errors[index] == (index == 9).then_some(Error::BadCell { index: 4 }))
        );
    }
}

#[test]
fn a_batch_stops_at_any_limit() {
    let puzzles = [cells(&format!("11{}", ".".repeat(79))), cells(CLEVER), [0; 81]].repeat(3);
    for limit in [0, 1, 2, 3, 2100] {
        assert_counts_agree(&puzzles, &[0, 1, usize::MAX].repeat(3), limit);
    }
}

/// Only the lanes finish puzzles out of order, so this shows that they were not passed over.
#[test]
fn the_lanes_fit_the_batch_workspace_at_any_alignment() {
    let solution = *Solver::new().first_solution(&Grid::EMPTY, &mut []).unwrap().cells();
    let mut puzzles = [solution; 8];
    puzzles[0] = [0; 81];
    let mut workspace = dirty(BATCH_WORKSPACE_WORDS + 8);
    for (cpu, skipped) in Cpu::all().flat_map(|cpu| (0..8).map(move |skipped| (cpu, skipped))) {
        let (mut order, words) = (Vec::new(), &mut workspace[skipped..][..BATCH_WORKSPACE_WORDS]);
        solve_batch_on(cpu, &puzzles, words, |index, _| order.push(index));
        assert_eq!(order.last() == Some(&0), cpu != Cpu::Portable, "{cpu:?}");
    }
}

#[test]
#[ignore = "needs GRIDLET_DATA"]
fn data_verdicts_and_counts() {
    for (set, count) in
        [("kaggle", 1), ("17clue", 1), ("top1465", 1), ("hardest", 1), ("multiple", 2)]
    {
        let puzzles: Vec<_> =
            support::data(&format!("sudoku/{set}.txt")).lines().map(cells).collect();
        assert_every_kernel_agrees(&puzzles, &vec![count; puzzles.len()], 2);
    }
    let counted = support::data("sudoku/counted.txt");
    let (puzzles, counts): (Vec<_>, Vec<usize>) = counted
        .lines()
        .map(|line| (cells(line), line.split(':').nth(1).unwrap().parse::<usize>().unwrap()))
        .unzip();
    assert_every_kernel_agrees(&puzzles, &counts, usize::MAX);
    let rated: Vec<_> =
        support::data("sudoku/rated.txt").lines().map(|line| cells(&line[13..])).collect();
    assert_every_kernel_agrees(&rated, &vec![1; rated.len()], 2);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_kernel_counts_as_the_naive_solver_does(puzzles in vec(naive::puzzles(30..=54), 0..40)) {
        let counts: Vec<_> = puzzles.iter().map(|puzzle| naive::solutions(puzzle, 30).len()).collect();
        assert_every_kernel_agrees(&puzzles, &counts, 30);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_workspace_or_slicing_changes_the_solutions(
        puzzle in naive::puzzles(44..=53),
        words in prop_oneof![0..70_usize, Just(2000)],
        slices in vec(1..9_u32, 1..5),
    ) {
        let (grid, expected) = (Grid::new(&puzzle).unwrap(), naive::solutions(&puzzle, usize::MAX));
        for cpu in Cpu::all() {
            let (mut solver, mut at_once, mut workspace) = (solver_on(cpu), Vec::new(), dirty(words));
            solver.enumerate(&grid, &mut dirty(SOLVER_WORKSPACE_WORDS), |found| {
at_once.push(*found.cells());
Continue(())
});
            solver.start(&grid);
            assert_eq!(sliced(&slices, |budget| solver.step(&mut workspace, budget).map(|found| *found.cells())), at_once);
            at_once.sort();
            assert_eq!(at_once, expected);
        }
    }

    #[test]
    fn a_workspace_shared_with_another_search_changes_nothing(puzzle in naive::puzzles(48..=53), is_paused: bool) {
        let (mut solver, mut intruder, mut workspace) = (Solver::new(), Solver::new(), dirty(100));
        solver.start(&Grid::new(&puzzle).unwrap());
        intruder.start(&Grid::EMPTY);
        let mut found = sliced(&[3], |budget| {
            if is_paused {
                let _ = intruder.step(&mut workspace, &mut Budget::new(2));
            } else {
                intruder.first_solution(&Grid::EMPTY, &mut workspace);
            }
            solver.step(&mut workspace, budget).map(|found| *found.cells())
        });
        found.sort();
        assert_eq!(found, naive::solutions(&puzzle, usize::MAX));
    }
}
