//! Making minimal puzzles, against the `sudoku` crate.

mod support;

use gridlet::sudoku::{Generator, Grid, Outcome, Request, Solver};
use sudoku::{Sudoku, Symmetry};
use support::{entry, race};

const COUNT: usize = 2000;

/// Puzzles, which are judged only after the clock has stopped. Two lots agree if both are sound.
#[derive(Debug)]
struct Puzzles(Vec<[u8; 81]>);

impl PartialEq for Puzzles {
    fn eq(&self, other: &Self) -> bool {
        let is_unique = |cells: &[u8; 81]| {
            matches!(Solver::new().solve(&Grid::new(cells).unwrap(), &mut []), Outcome::Unique(_))
        };
        let is_minimal = |cells: &[u8; 81]| {
            (0..81).all(|clue| {
                cells[clue] == 0
                    || !is_unique(&std::array::from_fn(
                        |cell| if cell == clue { 0 } else { cells[cell] },
                    ))
            })
        };
        self.0.iter().chain(&other.0).all(|cells| is_unique(cells) && is_minimal(cells))
    }
}

fn main() {
    let mut generator = Generator::new();
    let mut generate = |seed| {
        generator.start(&Request::new(1, seed as u64)).unwrap();
        *generator.generate().unwrap().puzzle.cells()
    };
    race(
        "generate minimal puzzles",
        5,
        COUNT,
        vec![
            entry("the sudoku crate", || {
                Puzzles(
                    (0..COUNT)
                        .map(|_| Sudoku::generate_with_symmetry(Symmetry::None).to_bytes())
                        .collect(),
                )
            }),
            entry("gridlet", || Puzzles((0..COUNT).map(&mut generate).collect())),
        ],
    );
}
