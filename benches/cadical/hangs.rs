//! Boards that plain backtracking cannot decide.

use std::time::{Duration, Instant};

use gridlet::queens::{Puzzle, Solver, fast_solver_workspace_words, stars};

use crate::star_boards::{Sample, grown};

/// The solutions that were found, and the time that it took.
type Timed = (u64, Duration);

fn timed(count: impl FnOnce() -> u64) -> Timed {
    let start = Instant::now();
    (count(), start.elapsed())
}

fn classic(puzzle: &Puzzle<'_>) -> Timed {
    let mut workspace = vec![0; fast_solver_workspace_words(puzzle.size())];
    timed(|| Solver::new().count(puzzle, 2, &mut workspace).unwrap().found)
}

fn coloured(sample: &Sample) -> Timed {
    let mut workspace = vec![0; stars::fast_solver_workspace_words(sample.n)];
    timed(|| stars::Solver::new(&sample.board(), &mut workspace).unwrap().count(2).found)
}

fn report_unsolvable(name: &str, (found, time): Timed) {
    assert_eq!(found, 0, "{name} has no solution");
    println!("hangs: {name} {time:.2?}");
}

pub fn run() {
    for rows in [
        include_str!("../../tests/slow/regions18_unsolvable.txt"),
        include_str!("../../tests/slow/regions20_unsolvable.txt"),
    ] {
        let sample = Sample::new(1, &rows.replace('\n', "/"));
        report_unsolvable(&format!("regions{}", sample.n), coloured(&sample));
    }
    let blocked = |row: &str| row.match_indices('x').map(|(column, _)| 1 << column).sum();
    let rows = Vec::from_iter(
        include_str!("../../tests/slow/complete32_blocked_corner.txt").lines().map(blocked),
    );
    let corner = Puzzle::classic(32).unwrap().with_blocked(&rows).unwrap();
    report_unsolvable("blocked corner", classic(&corner));

    let mut times =
        Vec::from_iter((0..1000).map(|seed| coloured(&grown(16 + seed as usize % 17, 1, seed)).1));
    times.sort();
    let [median, most, worst] = [499, 989, 999].map(|rank| times[rank]);
    println!(
        "hangs: 1,000 random boards: median {median:.2?}, 99% within {most:.2?}, worst {worst:.2?}"
    );
}
