//! Boards that plain backtracking cannot decide. Each should take under a tenth of a second.

use std::time::{Duration, Instant};

use gridlet::queens::{Puzzle, Solver, fast_solver_workspace_words, stars};

use crate::star_boards::{Sample, grown};

const LIMIT: Duration = Duration::from_millis(100);

fn timed(count: impl FnOnce() -> u64) -> Duration {
    let start = Instant::now();
    std::hint::black_box(count());
    start.elapsed()
}

fn classic(puzzle: &Puzzle<'_>) -> Duration {
    let mut workspace = vec![0; fast_solver_workspace_words(puzzle.size())];
    timed(|| Solver::new().count(puzzle, 2, &mut workspace).unwrap().found)
}

fn coloured(sample: &Sample) -> Duration {
    let mut workspace = vec![0; stars::fast_solver_workspace_words(sample.n)];
    timed(|| stars::Solver::new(&sample.board(), &mut workspace).unwrap().count(2).found)
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

pub fn run() {
    let report = |name: &str, time: Duration| {
        println!("hangs: {name} {time:.2?}, target {LIMIT:?}: {}", verdict(time <= LIMIT));
    };
    for rows in [
        include_str!("../../tests/slow/regions18_unsolvable.txt"),
        include_str!("../../tests/slow/regions20_unsolvable.txt"),
    ] {
        let sample = Sample::new(1, &rows.replace('\n', "/"));
        report(&format!("regions{}", sample.n), coloured(&sample));
    }
    let blocked = |row: &str| row.match_indices('x').map(|(column, _)| 1 << column).sum();
    let rows = Vec::from_iter(
        include_str!("../../tests/slow/complete32_blocked_corner.txt").lines().map(blocked),
    );
    report("blocked corner", classic(&Puzzle::classic(32).unwrap().with_blocked(&rows).unwrap()));

    let mut times =
        Vec::from_iter((0..1000).map(|seed| coloured(&grown(16 + seed as usize % 17, 1, seed))));
    times.sort();
    let [median, most, worst] = [499, 989, 999].map(|rank| times[rank]);
    println!(
        "hangs: 1,000 random boards: median {median:.2?}, 99% within {most:.2?}, worst {worst:.2?}, target {LIMIT:?}: {}",
        verdict(most <= LIMIT)
    );
}
