//! A hint as the dictionary that `sudoku.Hint.from_data` takes.

use gridlet::sudoku::variant::{self, Candidates, PuzzleBuf, PuzzleError, Reason, Rules};
use gridlet::{Phrasebook, Stage};
use pyo3::prelude::*;

use super::coach::decimal;
use super::inspect::House;
use super::text::line_of;

#[derive(IntoPyObject)]
pub struct Hint {
    technique: String,
    level: String,
    score: f64,
    text: String,
    stages: Vec<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    pattern: Vec<Candidate>,
    extras: Vec<Candidate>,
    helpers: Vec<Candidate>,
    houses: Vec<House>,
    covers: Vec<House>,
    cage: Option<u16>,
    links: Vec<Link>,
    puzzle: String,
}

impl Hint {
    pub fn new(
        puzzle: &PuzzleBuf,
        hint: &variant::Hint<'_>,
        book: Phrasebook<'_>,
    ) -> Result<Self, PuzzleError> {
        let rules = puzzle.rules();
        let list = |candidates: Candidates<'_>| candidates.map(Candidate::from).collect();
        Ok(Self {
            technique: hint.technique().to_string(),
            level: hint.technique().level().to_string(),
            score: decimal(hint.score()),
            text: hint.text(Stage::Result, book).to_string(),
            stages: Stage::ALL.iter().map(|&stage| hint.text(stage, book).to_string()).collect(),
            placements: list(hint.placements()),
            eliminations: list(hint.eliminations()),
            pattern: list(hint.pattern()),
            extras: list(hint.extras()),
            helpers: list(hint.helpers()),
            houses: hint.houses().map(|house| House::new(rules, house)).collect(),
            covers: hint.covers().map(|house| House::new(rules, house)).collect(),
            cage: hint.cage(),
            links: hint.links().map(|link| Link::new(rules, link)).collect(),
            puzzle: line_of(&game_before(puzzle, hint)?),
        })
    }
}

/// The coach's own board, with its digits as entries and its candidates as notes.
fn game_before(puzzle: &PuzzleBuf, hint: &variant::Hint<'_>) -> Result<PuzzleBuf, PuzzleError> {
    let mut game = puzzle.clone();
    game.restart();
    for (cell, (&digit, &candidates)) in (0..).zip(hint.digits().iter().zip(hint.candidates())) {
        if digit == 0 { game.set_notes(cell, candidates)? } else { game.set_entry(cell, digit)? }
    }
    Ok(game)
}

#[derive(IntoPyObject)]
struct Candidate {
    cell: u16,
    digit: u8,
}

impl From<variant::Candidate> for Candidate {
    fn from(variant::Candidate { cell, digit }: variant::Candidate) -> Self {
        Self { cell, digit }
    }
}

#[derive(IntoPyObject)]
enum Unit {
    Cell { cell: u16 },
    Places { house: House, digit: u8 },
}

#[derive(IntoPyObject)]
struct Link {
    cell: u16,
    digit: u8,
    #[pyo3(item("true"))]
    is_true: bool,
    depth: u8,
    reason: &'static str,
    from: Vec<Candidate>,
    units: Vec<Unit>,
    cause: Option<Candidate>,
}

impl Link {
    fn new(rules: Rules<'_>, link: variant::Link) -> Self {
        let (from, units) = match link.reason {
            Reason::Excluded(one) | Reason::Contradiction(one) => (vec![one], vec![]),
            Reason::Ends(one, other) | Reason::Cycle(one, other) => (vec![one, other], vec![]),
            Reason::Last(unit, last) => (vec![last], vec![unit]),
            Reason::Cases(unit) => (vec![], vec![unit]),
            Reason::NoRoom(one, other) => (vec![], vec![one, other]),
            _ => (vec![], vec![]),
        };
        let units = units.into_iter().map(|unit| match unit {
            variant::Unit::Cell(cell) => Unit::Cell { cell },
            variant::Unit::Places { house, digit } => {
                Unit::Places { house: House::new(rules, house), digit }
            }
        });
        Self {
            cell: link.candidate.cell,
            digit: link.candidate.digit,
            is_true: link.is_true,
            depth: link.depth,
            reason: link.reason.name(),
            from: from.into_iter().map(Candidate::from).collect(),
            units: units.collect(),
            cause: link.cause().map(Candidate::from),
        }
    }
}
