//! The coach on the whole of each data set: how far it reaches, and how near and fast it rates.

mod support;

use std::time::Instant;

use gridlet::sudoku::variant::{
    Coach, CoachOptions, PuzzleBuf, Report, Solver, coach_workspace_words,
    fast_solver_workspace_words,
};
use rayon::prelude::*;
use support::{data, is_selected};

/// Published ratings in tenths, and the mean milliseconds that skfr takes for them on a Zen 3.
const BANDS: [(u8, u8, Option<f64>); 6] = [
    (45, 61, Some(0.8)),
    (62, 75, Some(4.2)),
    (76, 89, Some(29.0)),
    (90, 99, Some(94.0)),
    (100, 109, Some(334.0)),
    (110, 119, None),
];

/// The report on a puzzle line or a classic grid, and the milliseconds that the coach took.
fn ask(line: &str, question: fn(&mut Coach<'_>) -> Report) -> (Report, f64) {
    let classic = || format!("box=3x3 givens={}", &line[..81]).parse();
    let puzzle: PuzzleBuf = if line.contains('=') { line.parse() } else { classic() }.unwrap();
    let mut workspace = vec![0; fast_solver_workspace_words(puzzle.shape().size())];
    let solution = Solver::new(&puzzle, &mut workspace).unwrap().first_solution().unwrap();
    let options = CoachOptions::default();
    let mut desk = vec![0; coach_workspace_words(puzzle.rules(), options.techniques)];
    let start = Instant::now();
    let report = question(&mut Coach::new(&puzzle, solution, options, &mut desk).unwrap());
    (report, 1e3 * start.elapsed().as_secs_f64())
}

fn reach(set: &str, is_wanted: fn(&str) -> bool) {
    let title = format!("reach, {set}");
    let Some(text) = data(&format!("sudoku/{set}.txt")).filter(|_| is_selected(&title)) else {
        return;
    };
    let lines: Vec<&str> = text.lines().filter(|line| is_wanted(line)).collect();
    let stuck =
        lines.par_iter().filter(|line| !ask(line, |coach| coach.grade()).0.is_solved).count();
    println!("{title}: {stuck} of {} need a reveal", lines.len());
}

/// Each value's place in the sorted list, with ties sharing their mean.
fn ranks(values: &[u8]) -> Vec<f64> {
    let count = |is_counted: &dyn Fn(u8) -> bool| values.iter().filter(|&&v| is_counted(v)).count();
    values.iter().map(|&own| (count(&|v| v < own) + count(&|v| v <= own)) as f64 / 2.0).collect()
}

fn spearman(left: &[u8], right: &[u8]) -> f64 {
    let (mean, left, right) = (left.len() as f64 / 2.0, ranks(left), ranks(right));
    let product =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    product(&left, &right) / (product(&left, &left) * product(&right, &right)).sqrt()
}

fn ratings(text: &str) {
    let published = |line: &str| (10.0 * line[82..].parse::<f64>().unwrap()).round() as u8;
    let (mut theirs, mut ours) = (Vec::new(), Vec::new());
    for (low, high, skfr) in BANDS {
        let title = format!("ratings, {} to {}", f64::from(low) / 10.0, f64::from(high) / 10.0);
        let lines: Vec<&str> =
            text.lines().filter(|line| (low..=high).contains(&published(line))).collect();
        if !is_selected(&title) {
            continue;
        }
        let rated: Vec<_> = lines.iter().map(|line| ask(line, |coach| coach.rate())).collect();
        let mean = rated.iter().map(|(_, time)| time).sum::<f64>() / lines.len() as f64;
        let peer = skfr.map_or(String::new(), |time| format!(" (skfr, as recorded: {time} ms)"));
        let stuck = rated.iter().filter(|(report, _)| !report.is_solved).count();
        println!("{title}: {mean:.2} ms a puzzle{peer}; {stuck} of {} need a reveal", lines.len());
        theirs.extend(lines.iter().map(|line| published(line)));
        ours.extend(rated.iter().map(|(report, _)| report.score));
    }
    if !ours.is_empty() {
        let near = ours.iter().zip(&theirs).filter(|&(a, b)| a.abs_diff(*b) <= 3).count();
        println!("Spearman {:.4}; {near} of {} within 0.3", spearman(&ours, &theirs), ours.len());
    }
}

fn main() {
    data("sudoku/rated_hard.txt").inspect(|text| ratings(text));
    for set in ["17clue", "top1465", "hardest"] {
        reach(set, |_| true);
    }
    reach("variants", |line| {
        let is_small = line.parse::<PuzzleBuf>().unwrap().shape().size() <= 9;
        is_small
            && line.contains("solutions=1")
            && ["id=sgt-", "id=made-"].iter().any(|id| line.starts_with(id))
    });
}
