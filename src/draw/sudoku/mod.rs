//! What each cell of a Sudoku shows, for a game, a solution or a hint.

mod shapes;
mod text;

use alloc::string::String;
use alloc::vec::Vec;

use super::shapes::Colour;
use crate::Stage;
use crate::host::sudoku::{Hint, House};
use crate::sudoku::variant::{
    Candidate, HouseKind, Puzzle, Reason, Rule, Shape, Technique, digit_bit,
};

/// A highlight's colour: one of a terminal's 256, and that in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tint(u8, Colour);

const HOUSE: Tint = Tint(189, Colour(0xdfeafa));
const COVER: Tint = Tint(253, Colour(0xedede6));
const PATTERN_CELL: Tint = Tint(230, Colour(0xfdf3c4));
const BLUE: Tint = Tint(117, Colour(0x8fc1f7));
const VIOLET: Tint = Tint(219, Colour(0xdcb8f0));
const GREEN: Tint = Tint(84, Colour(0x7fdc8b));
const RED: Tint = Tint(210, Colour(0xff8f87));

/// Why a pencil mark stands out. On a terminal a sign says so too, as colour may be off or unseen.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Role {
    tint: Tint,
    sign: char,
    meaning: &'static str,
}

const PATTERN: Role = Role { tint: BLUE, sign: '*', meaning: "pattern" };
const EXTRA: Role = Role { tint: VIOLET, sign: '^', meaning: "extra" };
const HELPER: Role = Role { tint: VIOLET, sign: '&', meaning: "helper" };
const TRUE: Role = Role { tint: BLUE, sign: '+', meaning: "would be true" };
const FALSE: Role = Role { tint: VIOLET, sign: '-', meaning: "would be false" };
const PLACED: Role = Role { tint: GREEN, sign: '=', meaning: "write in" };
const STRUCK: Role = Role { tint: RED, sign: 'x', meaning: "strike out" };

#[derive(Clone, Debug)]
pub struct SudokuGrid {
    shape: Shape,
    cells: Vec<Cell>,
    /// Whether it has rows, columns and boxes, and no other rule.
    is_plain: bool,
    has_diagonals: bool,
    has_cages: bool,
    /// Whether cells need room for pencil marks.
    has_marks: bool,
    is_hint: bool,
    /// The names of the rules that no drawing shows.
    pub unseen_rules: String,
    /// The candidates that a chain supposes.
    suppositions: Vec<Candidate>,
    /// A chain's steps: from a candidate to another, and whether that one is true.
    arrows: Vec<([Candidate; 2], bool)>,
}

#[derive(Clone, Debug, Default)]
struct Cell {
    region: u8,
    cage: Option<u16>,
    /// In the first cell of a cage.
    sum: Option<u16>,
    is_in_window: bool,
    /// The first of the puzzle's listed houses that it is in.
    listed_house: Option<u8>,
    /// Given or not, or 0.
    digit: u8,
    is_given: bool,
    /// A cell with a digit has none.
    marks: u32,
    tint: Option<Tint>,
    /// The marks that stand out. Of two roles for one digit, the later shows.
    roles: Vec<(u8, Role)>,
}

impl Cell {
    fn has_mark(&self, digit: u8) -> bool {
        self.marks & digit_bit(digit) != 0
    }

    fn role_of(&self, digit: u8) -> Option<Role> {
        self.roles.iter().rfind(|role| role.0 == digit).map(|role| role.1)
    }
}

impl SudokuGrid {
    /// The rules and the givens.
    fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let cell =
            |(&digit, &region)| Cell { region, digit, is_given: digit != 0, ..Cell::default() };
        let mut cells: Vec<_> = puzzle.givens().iter().zip(rules.regions()).map(cell).collect();
        for house in (0..rules.house_count()).rev() {
            let (name, members) =
                (rules.house_name(house), rules.house(house).iter().map(|&cell| usize::from(cell)));
            match name.kind {
                HouseKind::Window => members.for_each(|cell| cells[cell].is_in_window = true),
                HouseKind::Listed => {
                    members.for_each(|cell| cells[cell].listed_house = Some(name.number))
                }
                _ => {}
            }
        }
        for (number, cage) in (0..).zip(rules.cages()) {
            let first = cage.cells.iter().min();
            for member in cage.cells {
                let cell = &mut cells[usize::from(*member)];
                (cell.cage, cell.sum) = (Some(number), (Some(member) == first).then_some(cage.sum));
            }
        }
        let is_unseen =
            |rule: &&Rule| rules.has(**rule) && !matches!(rule, Rule::Diagonal | Rule::Windoku);
        let unseen: Vec<_> = Rule::ALL.iter().filter(is_unseen).map(|rule| rule.name()).collect();
        Self {
            shape: puzzle.shape(),
            cells,
            is_plain: rules.is_plain(),
            has_diagonals: rules.has(Rule::Diagonal),
            has_cages: rules.cage_count() != 0,
            has_marks: false,
            is_hint: false,
            unseen_rules: unseen.join(", "),
            suppositions: Vec::new(),
            arrows: Vec::new(),
        }
    }

    pub fn solved(puzzle: &Puzzle, digits: &[u8]) -> Self {
        let mut grid = Self::new(puzzle);
        for (cell, &digit) in grid.cells.iter_mut().zip(digits).filter(|(cell, _)| !cell.is_given) {
            cell.digit = digit;
        }
        grid
    }

    pub fn game(puzzle: &Puzzle) -> Self {
        let mut grid = Self::solved(puzzle, puzzle.entries());
        if puzzle.has_marks() || puzzle.has_notes() {
            grid.show_marks(puzzle, |marks| marks != puzzle.shape().all_digits());
        }
        grid
    }

    fn show_marks(&mut self, puzzle: &Puzzle, is_shown: impl Fn(u32) -> bool) {
        self.has_marks = true;
        for (cell, (marks, notes)) in
            self.cells.iter_mut().zip(puzzle.marks().iter().zip(puzzle.notes()))
        {
            if cell.digit == 0 && is_shown(marks & notes) {
                cell.marks = marks & notes;
            }
        }
    }

    pub fn hint(hint: &Hint, stage: Stage) -> Self {
        let puzzle = hint.puzzle.puzzle();
        let mut grid = Self { is_hint: true, ..Self::solved(&puzzle, puzzle.entries()) };
        grid.show_marks(&puzzle, |_| true);
        let shape = grid.shape;
        let fits =
            |at: &Candidate| at.cell < shape.cell_count() && (1..=shape.size()).contains(&at.digit);
        let is_result = stage == Stage::Result;

        if is_result {
            grid.tint_houses(&hint.covers, COVER);
        }
        // A chain leaves the house where it starts.
        if stage < Stage::Cells || hint.links.is_empty() {
            grid.tint_houses(&hint.houses, HOUSE);
        }

        // Nested links would bury the outermost ones.
        let links = hint.links.iter().filter(|link| link.depth == 1);
        let links = links.map(|link| (Candidate { cell: link.cell, digit: link.digit }, link));
        let linked = links.clone().map(|(at, link)| (at, if link.is_true { TRUE } else { FALSE }));
        let lists = [
            (&hint.pattern, PATTERN),
            (&hint.extras, EXTRA),
            (&hint.helpers, HELPER),
            (&hint.placements, PLACED),
            (&hint.eliminations, STRUCK),
        ];
        let listed =
            lists.into_iter().flat_map(|(list, role)| list.iter().map(move |&at| (at, role)));
        for (at, role) in linked.chain(listed).filter(|(at, _)| fits(at)) {
            let cell = &mut grid.cells[usize::from(at.cell)];
            if stage >= Stage::Cells && role != PLACED && role != STRUCK {
                cell.tint = Some(PATTERN_CELL);
            }
            if is_result && cell.has_mark(at.digit) {
                cell.roles.push((at.digit, role));
            }
        }

        // The hint's own puzzle has the player's mistake put right, which would give the answer away.
        for &Candidate { cell: at, digit } in hint.pattern.iter().filter(|at| fits(at)) {
            let cell = &mut grid.cells[usize::from(at)];
            match hint.technique {
                Technique::WrongNote if !is_result => cell.marks &= !digit_bit(digit),
                Technique::WrongEntry => {
                    let tint = if is_result { Some(RED) } else { cell.tint };
                    *cell = Cell { digit, marks: 0, tint, roles: Vec::new(), ..*cell };
                    for (other, cell) in (0..).zip(&mut grid.cells) {
                        if !is_result && puzzle.rules().sees(at, other) {
                            cell.marks &= !digit_bit(digit);
                        }
                    }
                }
                _ => {}
            }
        }

        for (at, link) in links.filter(|(at, _)| is_result && fits(at)) {
            match link.cause.filter(|cause| fits(cause) && *cause != at) {
                Some(cause) => grid.arrows.push(([cause, at], link.is_true)),
                None if link.reason == Reason::Supposed.name() => grid.suppositions.push(at),
                None => {}
            }
        }
        grid
    }

    fn tint_houses(&mut self, houses: &[House], tint: Tint) {
        for &cell in houses.iter().flat_map(|house| &house.cells) {
            if let Some(cell) = self.cells.get_mut(usize::from(cell)) {
                cell.tint = Some(tint);
            }
        }
    }

    fn size(&self) -> usize {
        self.shape.size().into()
    }

    /// The columns and rows in which a cell's pencil marks are set out.
    fn mark_layout(&self) -> (u8, u8) {
        let columns = (self.shape.size() - 1).isqrt() + 1;
        (columns, self.shape.size().div_ceil(columns))
    }
}
