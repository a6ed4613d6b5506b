//! Solving and proving unique, against the `sudoku` crate.

mod support;

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};

use gridlet::sudoku::{BATCH_WORKSPACE_WORDS, Grid, Outcome, SOLVER_WORKSPACE_WORDS};
use gridlet::unstable::{Cpu, solve_batch_on, solver_on};
use gridlet::{Budget, Step};
use sudoku::Sudoku;
use support::{digest, entry, race};

/// Makes this program the peer's command: it only reads, solves and prints.
const PEER_FLAG: &str = "--solve-with-peer";

fn main() {
    if let [_, flag, path] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == PEER_FLAG
    {
        return solve_file_with_peer(path);
    }
    if std::env::var_os("GRIDLET_DATA").is_none() {
        let cells: Vec<_> = (0..2000).map(|_| Sudoku::generate().to_bytes()).collect();
        race_solvers("random minimal puzzles", &cells);
        return race_commands("random minimal puzzles", &cells);
    }
    for (name, count) in [("kaggle", 1), ("17clue", 1), ("top1465", 5000), ("hardest", 1)] {
        let cells = support::permuted_sudokus(name, count).unwrap();
        race_solvers(name, &cells);
        race_commands(name, &cells);
    }
    race_solvers("multiple", &support::permuted_sudokus("multiple", 10_000).unwrap());
}

fn race_solvers(name: &str, cells: &[[u8; 81]]) {
    let grids = &Vec::from_iter(cells.iter().map(|cells| Grid::new(cells).unwrap()));
    let peers: Vec<_> = cells.iter().map(|&cells| Sudoku::from_bytes(cells).unwrap()).collect();
    // The crate gives a solution only if it is unique.
    let solve_with_peer = |(index, puzzle): (usize, &Sudoku)| {
        puzzle.solution().map_or(index as u64, |solution| digest(index, &solution.to_bytes()))
    };
    let mut contestants =
        vec![entry("the sudoku crate", || peers.iter().enumerate().map(solve_with_peer).sum())];
    for cpu in Cpu::all() {
        let family = cpu.name();
        contestants.extend([
            entry(&format!("batch, {family}"), move || solve_batch(cpu, cells)),
            entry(&format!("one at a time, {family}"), move || solve_each(cpu, grids)),
            entry(&format!("in steps, {family}"), move || step_through_each(cpu, grids)),
        ]);
    }
    race(&format!("solve {name}"), if name == "hardest" { 3 } else { 9 }, cells.len(), contestants);
}

fn race_commands(name: &str, cells: &[[u8; 81]]) {
    let title = format!("the whole command on {name}");
    if support::is_selected(&title) {
        let copies = if matches!(name, "hardest" | "top1465") { 2 } else { 20 };
        let text: String =
            cells.iter().map(|cells| format!("{}\n", Grid::new(cells).unwrap())).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text.repeat(copies)).unwrap();
        let path = file.path().to_str().unwrap();
        race(
            &title,
            5,
            copies * cells.len(),
            vec![
                entry("the sudoku crate", || {
                    Printed::by(
                        Command::new(std::env::current_exe().unwrap()).args([PEER_FLAG, path]),
                    )
                }),
                entry("gridlet sudoku solve --threads 1", || {
                    Printed::by(Command::new(env!("CARGO_BIN_EXE_gridlet")).args([
                        "sudoku",
                        "solve",
                        "--threads",
                        "1",
                        path,
                    ]))
                }),
            ],
        );
    }
}

/// A command's output in a file, which is compared only after the clock has stopped.
#[derive(Debug)]
struct Printed(tempfile::NamedTempFile);

impl Printed {
    fn by(command: &mut Command) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(
            command
                .stdout(file.reopen().unwrap())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
        Self(file)
    }
}

impl PartialEq for Printed {
    fn eq(&self, other: &Self) -> bool {
        std::fs::read(&self.0).unwrap() == std::fs::read(&other.0).unwrap()
    }
}

fn digest_outcome(index: usize, outcome: Outcome<'_>) -> u64 {
    match outcome {
        Outcome::Unique(solution) => digest(index, solution.cells()),
        Outcome::Multiple(first, second) if first != second => index as u64,
        _ => panic!("puzzle {index} has no solution"),
    }
}

fn solve_each(cpu: Cpu, puzzles: &[Grid]) -> u64 {
    let (mut solver, mut workspace) = (solver_on(cpu), [0; SOLVER_WORKSPACE_WORDS]);
    (0..)
        .zip(puzzles)
        .map(|(index, puzzle)| digest_outcome(index, solver.solve(puzzle, &mut workspace)))
        .sum()
}

/// Steps keep to the backtracker, so this is the baseline for sharing a puzzle among the lanes.
fn step_through_each(cpu: Cpu, puzzles: &[Grid]) -> u64 {
    let (mut solver, mut workspace) = (solver_on(cpu), [0; SOLVER_WORKSPACE_WORDS]);
    let solve = |(index, puzzle)| {
        solver.start(puzzle);
        let mut next =
            || solver.step(&mut workspace, &mut Budget::new(u32::MAX)).map(|found| *found);
        match (next(), next()) {
            (Step::Found(only), Step::Finished) => digest(index, only.cells()),
            (Step::Found(first), Step::Found(second)) if first != second => index as u64,
            _ => panic!("puzzle {index} has no solution"),
        }
    };
    puzzles.iter().enumerate().map(solve).sum()
}

fn solve_batch(cpu: Cpu, puzzles: &[[u8; 81]]) -> u64 {
    let mut sum = 0;
    let workspace = &mut vec![0; BATCH_WORKSPACE_WORDS];
    solve_batch_on(cpu, puzzles, workspace, |index, outcome| {
        sum += digest_outcome(index, outcome.unwrap())
    });
    sum
}

fn solve_file_with_peer(path: &str) {
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let (mut file, mut line) = (BufReader::new(std::fs::File::open(path).unwrap()), String::new());
    while file.read_line(&mut line).unwrap() != 0 {
        let solution = Sudoku::from_str_line(line.trim_end()).unwrap().solution().unwrap();
        out.write_all(solution.to_str_line().as_bytes())
            .and_then(|()| out.write_all(b"\n"))
            .unwrap();
        line.clear();
    }
}
