//! A paused search beside every other user of its workspace: it gives the right answer or an error.

use std::ops::ControlFlow::Continue;

use gridlet::queens::{self, Puzzle, Scope};
use gridlet::sudoku::{self, Grid};
use gridlet::{Budget, Error, Step};

use crate::support::{self, dirty, naive_sudoku};

const WORDS: usize = 2 * queens::MIN_UNIT_WORKSPACE_WORDS;
/// The first six rows of a puzzle, and little else.
const LOOSE: &str =
    "6..38...59...67..28.245..1.5......2....213......89..7..9..4.7.8...9..............";

fn loose() -> Grid {
    LOOSE.parse().unwrap()
}

type Intruder = (&'static str, fn(&mut [u64]));

const INTRUDERS: [Intruder; 9] = [
    ("batched count", |words| _ = queens::count(10, Scope::All, &mut words[..4096]).unwrap()),
    ("join", |words| _ = queens::count_in_units(10, 0..9, words).unwrap()),
    ("fast listing", |words| {
        _ = queens::solve_fast(9, Scope::All, words, |_| Continue(())).unwrap()
    }),
    ("completion", |words| {
        queens::Solver::new().solve(&Puzzle::classic(9).unwrap(), words).unwrap();
    }),
    ("queens generator", |words| {
        let mut generator = queens::Generator::new();
        generator.start(&queens::Request::new(1, 5, 6)).unwrap();
        generator.generate(words).unwrap().unwrap();
    }),
    ("sudoku solver", |words| _ = sudoku::Solver::new().count(&Grid::EMPTY, 3, words)),
    ("sudoku batch", |words| sudoku::solve_batch(&[*loose().cells(); 20], words, |_, _| {})),
    ("one word", |words| words[3] = !words[3]),
    ("two words exchanged", |words| words.swap(0, 4)),
];

/// Runs `trial` with a workspace at each alignment, and each intruder on all of it and on its tail.
fn against_every_intruder(mut trial: impl FnMut(&mut [u64], &dyn Fn(&mut [u64]), &str)) {
    let mut memory = dirty(WORDS);
    for (name, intruder) in INTRUDERS {
        for (offset, skipped) in (0..8).flat_map(|offset| [0, 1, 9].map(|skip| (offset, skip))) {
            let case = format!("{name} from word {skipped}, at offset {offset}");
            trial(&mut memory[offset..], &|words| intruder(&mut words[skipped..]), &case);
        }
    }
}

#[test]
fn a_paused_sudoku_solver_never_minds() {
    let expected = naive_sudoku::solutions(loose().cells(), 10_000).len();
    assert!((100..10_000).contains(&expected), "{expected}");
    against_every_intruder(|workspace, intrude, case| {
        let (mut solver, mut found) = (sudoku::Solver::new(), 0);
        solver.start(&loose());
        loop {
            match solver.step(workspace, &mut Budget::new(40)) {
                Step::Found(_) => found += 1,
                Step::Paused => continue,
                Step::Finished => break,
            }
            if found == 7 || found == 50 {
                intrude(workspace);
            }
        }
        assert_eq!(found, expected, "{case}");
    });
}

/// Pauses a search, intrudes, and expects an error exactly if its `own` words changed. It then puts
/// them back, so the search must go on to its end as if nothing had happened.
fn results_despite<T>(
    workspace: &mut [u64],
    own: usize,
    intrude: &dyn Fn(&mut [u64]),
    mut step: impl FnMut(&mut [u64], &mut Budget) -> Result<Step<T>, Error>,
) -> Vec<T> {
    assert!(matches!(step(workspace, &mut Budget::new(3)), Ok(Step::Paused)));
    let left = workspace[..own].to_vec();
    intrude(workspace);
    let expected = (workspace[..own] != left).then_some(Error::WrongWorkspace);
    assert_eq!(step(workspace, &mut Budget::new(0)).err(), expected);
    workspace[..own].copy_from_slice(&left);
    support::sliced(&[1000], |budget| step(workspace, budget).unwrap())
}

#[test]
fn a_paused_queens_solver_notices() {
    against_every_intruder(|workspace, intrude, case| {
        let mut solver = queens::Solver::new();
        solver.start(&Puzzle::classic(8).unwrap(), workspace).unwrap();
        let own = queens::solver_workspace_words(8);
        let found = results_despite(workspace, own, intrude, |words, budget| {
            Ok(solver.step(words, budget)?.map(drop))
        });
        assert_eq!(found.len(), 92, "{case}");
    });
}

#[test]
fn a_paused_queens_generator_notices() {
    let (request, own) = (queens::Request::new(1, 3, 7), queens::solver_workspace_words(7));
    let mut generator = queens::Generator::new();
    generator.start(&request).unwrap();
    let expected = generator.generate(&mut dirty(own)).unwrap().unwrap().regions.to_vec();
    against_every_intruder(|workspace, intrude, case| {
        generator.start(&request).unwrap();
        // Wherever it pauses, it refuses a changed workspace or has no use for its contents.
        let (mut made, mut was_changed, mut was_refused) = (None, false, false);
        for turn in 0.. {
            let left = workspace[..own].to_vec();
            if turn < 12 {
                intrude(workspace);
            }
            let is_changed = workspace[..own] != left;
            was_changed |= is_changed;
            match generator.step(workspace, &mut Budget::new(7)) {
                Ok(Step::Found(result)) => made = Some(result.unwrap().regions.to_vec()),
                Ok(Step::Paused) => {}
                Ok(Step::Finished) => break,
                Err(error) => {
                    assert!(is_changed && error == Error::WrongWorkspace, "{case}");
                    workspace[..own].copy_from_slice(&left);
                    assert_eq!(generator.step(workspace, &mut Budget::new(7)), Ok(Step::Paused));
                    was_refused = true;
                }
            }
        }
        assert_eq!(made.as_ref(), Some(&expected), "{case}");
        assert_eq!(was_refused, was_changed, "{case}");
    });
}
