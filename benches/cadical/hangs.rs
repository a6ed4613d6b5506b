//! Boards that plain backtracking cannot decide. Each should take under a tenth of a second.

use std::time::{Duration, Instant};

use gridlet::queens::{Puzzle, Solver, fast_solver_workspace_words, stars};

use crate::star_boards::{Sample, grown};

const LIMIT: Duration = Duration::from_millis(100);

fn timed(count: impl FnOnce() -> u64) -> (u64, Duration) {
    let start = Instant::now();
    (count(), start.elapsed())
}

fn as_queens(puzzle: &Puzzle<'_>) -> (u64, Duration) {
    let mut workspace = vec![0; fast_solver_workspace_words(puzzle.size())];
    timed(|| Solver::new().count(puzzle, 2, &mut workspace).unwrap().found)
}

/// The times of `queens::Solver` and of `stars::Solver`, which must agree.
fn both(sample: &Sample) -> [Duration; 2] {
    let (expected, first) = as_queens(&Puzzle::coloured(sample.n, &sample.regions).unwrap());
    let mut workspace = vec![0; stars::fast_solver_workspace_words(sample.n)];
    let (count, second) =
        timed(|| stars::Solver::new(&sample.board(), &mut workspace).unwrap().count(2).found);
    assert_eq!(count, expected, "the solvers disagree");
    [first, second]
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

pub fn run() {
    let report = |name: &str, times: &[Duration]| {
        let is_met = times.iter().all(|&time| time <= LIMIT);
        println!("hangs: {name} {times:.2?}, target {LIMIT:?}: {}", verdict(is_met));
    };
    for rows in [
        include_str!("../../tests/slow/regions18_unsolvable.txt"),
        include_str!("../../tests/slow/regions20_unsolvable.txt"),
    ] {
        let sample = Sample::new(1, &rows.replace('\n', "/"));
        report(&format!("regions{}", sample.n), &both(&sample));
    }
    let blocked = |row: &str| row.match_indices('x').map(|(column, _)| 1 << column).sum();
    let rows = Vec::from_iter(
        include_str!("../../tests/slow/complete32_blocked_corner.txt").lines().map(blocked),
    );
    report(
        "blocked corner",
        &[as_queens(&Puzzle::classic(32).unwrap().with_blocked(&rows).unwrap()).1],
    );

    let times =
        Vec::from_iter((0..1000).map(|seed| both(&grown(16 + seed as usize % 17, 1, seed))));
    for (solver, name) in ["queens", "stars"].into_iter().enumerate() {
        let mut times = Vec::from_iter(times.iter().map(|pair| pair[solver]));
        times.sort();
        let [median, most, worst] = [499, 989, 999].map(|rank| times[rank]);
        println!(
            "hangs: 1,000 random boards, {name}: median {median:.2?}, 99% within {most:.2?}, worst {worst:.2?}, target {LIMIT:?}: {}",
            verdict(most <= LIMIT)
        );
    }
}
