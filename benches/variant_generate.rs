//! Making puzzles of other sizes and rules, against Simon Tatham's Solo (Debian's sgt-puzzles).
//!
//! Solo's "basic" level is singles, like gridlet's default, and its "trivial" level is easier still.
//! Its clues have half-turn symmetry, so gridlet's do too. Both write each puzzle as text.

mod support;

use std::process::Command;

use gridlet::sudoku::Symmetry;
use gridlet::sudoku::variant::{
    Generator, Killer, PuzzleBuf, Request, Solver, fast_solver_workspace_words,
};
use support::{entry, output, race};

/// A name, gridlet's rules and Solo's, and the puzzles to make.
const KINDS: [(&str, &str, &str, u64); 7] = [
    ("6x6", "box=3x2", "2x3", 1000),
    ("diagonal", "box=3x3 rules=diagonal", "3x3x", 200),
    ("jigsaw", "box=3x3", "9j", 30),
    ("killer", "box=3x3", "3x3k", 100),
    ("12x12", "box=4x3", "3x4", 80),
    ("16x16", "box=4x4", "4x4", 30),
    ("25x25", "box=5x5", "5x5", 2),
];

fn solo(options: &str, count: u64) -> usize {
    let arguments = ["--generate", &count.to_string(), &format!("{options}#1")];
    let text = output(Command::new("/usr/games/sgt-solo").args(arguments));
    text.iter().filter(|&&byte| byte == b'\n').count()
}

fn generate(kind: &str, rules: &str, count: u64) -> Vec<String> {
    let mut request = Request::new(2, 1);
    (request.symmetry, request.jigsaw) = (Symmetry::HalfTurn, kind == "jigsaw");
    request.killer = if kind == "killer" { Killer::CagesOnly } else { Killer::No };
    let mut puzzle: PuzzleBuf = rules.parse().unwrap();
    let mut workspace = vec![0; request.fast_workspace_words(puzzle.shape().size())];
    let line = |number| {
        request.number = number;
        let generator = Generator::new(&mut puzzle, &request, &mut workspace).unwrap();
        generator.generate().unwrap().puzzle.to_string()
    };
    (0..count).map(line).collect()
}

fn main() {
    let mut workspace = vec![0; fast_solver_workspace_words(25)];
    for (kind, rules, options, count) in KINDS {
        let mut lines = Vec::new();
        let gridlet = || {
            lines = generate(kind, rules, count);
            lines.len()
        };
        let contestants = vec![
            entry("Solo, trivial", || solo(&format!("{options}dt"), count)),
            entry("Solo, basic", || solo(&format!("{options}db"), count)),
            entry("gridlet", gridlet),
        ];
        race(&format!("generate {kind}"), 3, count as usize, contestants);
        for line in lines {
            let puzzle: PuzzleBuf = line.parse().unwrap();
            assert_eq!(Solver::new(&puzzle, &mut workspace).unwrap().count(2).found, 1, "{line}");
        }
    }
}
