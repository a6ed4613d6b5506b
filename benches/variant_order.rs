//! Making expert puzzles of other sizes and rules, against Simon Tatham's Solo (Debian's sgt-puzzles).
//!
//! Both run as commands on one thread. Solo makes its "advanced" level, whose clues have half-turn
//! symmetry, so gridlet is asked for the same symmetry.

mod support;

use std::process::Command;

use gridlet::sudoku::variant::{PuzzleBuf, Solver, fast_solver_workspace_words};
use support::{entry, gridlet, output, race};

/// The options of gridlet and of Solo, and the puzzles to make.
const KINDS: [(&str, &str, usize); 5] = [
    // Solo's "advanced" needs subsets or fish, and an expert puzzle needs more than subsets.
    ("--difficulty expert --size 6", "2x3da", 2),
    ("--difficulty expert --rules diagonal", "3x3xda", 40),
    ("--difficulty expert --jigsaw", "9jda", 15),
    ("--difficulty expert --size 12", "3x4da", 10),
    ("--difficulty expert --size 16", "4x4da", 6),
];

fn count_lines(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'\n').count()
}

fn assert_unique(lines: &[u8]) {
    let mut workspace = vec![0; fast_solver_workspace_words(25)];
    for line in str::from_utf8(lines).unwrap().lines() {
        let puzzle: PuzzleBuf = line.parse().unwrap();
        assert_eq!(Solver::new(&puzzle, &mut workspace).unwrap().count(2).found, 1, "{line}");
    }
}

fn main() {
    for (options, solo_options, count) in KINDS {
        let arguments = format!(
            "sudoku generate {options} --symmetry half-turn --seed 1 --count {count} --threads 1"
        );
        let mut solo = Command::new("/usr/games/sgt-solo");
        solo.args(["--generate", &count.to_string(), &format!("{solo_options}#1")]);
        let mut made = Vec::new();
        let ours = || {
            made = gridlet(&arguments.split(' ').collect::<Vec<_>>());
            count_lines(&made)
        };
        let contestants =
            vec![entry("Solo", || count_lines(&output(&mut solo))), entry("gridlet", ours)];
        race(&format!("generate {options}"), 3, count, contestants);
        assert_unique(&made);
    }
}
