//! How fast the coach rates, by published rating. `tests/engines/coach/sweep.rs` checks the ratings themselves.

mod support;

use std::time::Instant;

use gridlet::sudoku::variant::{
    Coach, CoachOptions, PuzzleBuf, Solver, coach_workspace_words, solver_workspace_words,
};
use support::{data, is_selected};

/// Published ratings, and the mean milliseconds that skfr took for them on another machine.
/// docs/performance.md says how to scale those.
const BANDS: [(f64, f64, Option<f64>); 6] = [
    (4.5, 6.1, Some(0.8)),
    (6.2, 7.5, Some(4.2)),
    (7.6, 8.9, Some(29.0)),
    (9.0, 9.9, Some(94.0)),
    (10.0, 10.9, Some(334.0)),
    (11.0, 11.9, None),
];

/// Solves a grid and rates it, as the command does, and returns the rating.
fn rate(grid: &str, workspace: &mut Vec<u64>) -> f64 {
    let puzzle: PuzzleBuf = format!("box=3x3 givens={grid}").parse().unwrap();
    let mut for_solver = [0; solver_workspace_words(9)];
    let solution = Solver::new(&puzzle, &mut for_solver).unwrap().first_solution().unwrap();
    let options = CoachOptions::default();
    workspace.resize(coach_workspace_words(puzzle.rules(), options.techniques), 0);
    let report = Coach::new(&puzzle, solution, options, workspace).unwrap().rate();
    assert!(report.is_solved, "{grid}");
    f64::from(report.score) / 10.0
}

fn main() {
    let Some(text) = data("sudoku/rated_hard.txt") else { return println!("needs GRIDLET_DATA") };
    let lines = text.lines().map(|line| (&line[..81], line[82..].parse::<f64>().unwrap()));
    let mut workspace = Vec::new();
    for (low, high, skfr) in BANDS {
        let title = format!("rate {low:.1} to {high:.1}");
        if !is_selected(&title) {
            continue;
        }
        let band: Vec<_> = lines.clone().filter(|line| (low..=high).contains(&line.1)).collect();
        let start = Instant::now();
        let errors = band.iter().map(|&(grid, rating)| (rate(grid, &mut workspace) - rating).abs());
        let near = errors.filter(|&error| error < 0.35).count();
        let mean = 1e3 * start.elapsed().as_secs_f64() / band.len() as f64;
        let peer = skfr.map_or(String::new(), |time| format!(" (skfr, as recorded: {time})"));
        println!("{title}: {mean:.2} ms a puzzle{peer}; {near} of {} within 0.3", band.len());
    }
}
