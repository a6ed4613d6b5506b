//! Draws a puzzle of any rules as it would be printed.
//!
//! | File | Job |
//! |---|---|
//! | `text`, `lines` | For a terminal |
//! | `picture` | As SVG |

mod lines;
pub mod picture;
mod text;

use gridlet::sudoku::variant::{HouseKind, Puzzle, Rule, Shape};

/// A highlight's colour, on a terminal and in a picture.
#[derive(Clone, Copy)]
pub struct Tint {
    /// A pale one of the 256. The first 16 will not do, as themes change them beyond recognition.
    pub terminal: u8,
    pub picture: &'static str,
}

/// Why a pencil mark stands out. On a terminal a sign says so too, as colour may be off or unseen.
#[derive(Clone, Copy)]
pub struct Role {
    pub tint: Tint,
    pub sign: char,
    pub meaning: &'static str,
}

/// A puzzle, and what to show on it.
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    /// The digit in each cell, given or not, or 0.
    pub digits: Vec<u8>,
    /// The pencil marks of each blank cell, if any are to be shown.
    pub marks: Option<Vec<u32>>,
    /// Backgrounds for cells. Of two for one cell, the later shows.
    pub cell_tints: Vec<(u16, Tint)>,
    /// Pencil marks that stand out, each named by its cell and digit. Again the later shows.
    pub roles: Vec<(u16, u8, Role)>,
    /// Whether words go with it, which name its rows and columns.
    pub is_labelled: bool,
}

impl<'a> Board<'a> {
    /// The puzzle as it stands, with the player's entries. A cell shows its marks if some are out.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let all = puzzle.shape().all_digits();
        let marks = (puzzle.marks().iter().zip(puzzle.notes()))
            .map(|(marks, notes)| Some(marks & notes).filter(|&left| left != all).unwrap_or(0));
        Self {
            puzzle,
            digits: (0..puzzle.shape().cell_count()).map(|cell| puzzle.digit(cell)).collect(),
            marks: (puzzle.has_marks() || puzzle.has_notes()).then(|| marks.collect()),
            cell_tints: Vec::new(),
            roles: Vec::new(),
            is_labelled: false,
        }
    }

    pub fn solved(puzzle: &'a Puzzle, solution: &[u8]) -> Self {
        Self { digits: solution.to_vec(), marks: None, ..Self::of(puzzle) }
    }

    fn digit(&self, cell: u16) -> u8 {
        self.digits[usize::from(cell)]
    }

    fn is_given(&self, cell: u16) -> bool {
        self.puzzle.givens()[usize::from(cell)] != 0
    }

    /// The marks that a cell shows.
    fn marks_of(&self, cell: u16) -> u32 {
        let marks = self.marks.as_ref().filter(|_| self.digit(cell) == 0);
        marks.map_or(0, |marks| marks[usize::from(cell)])
    }

    fn cell_tint(&self, cell: u16) -> Option<Tint> {
        self.cell_tints.iter().rfind(|tinted| tinted.0 == cell).map(|tinted| tinted.1)
    }

    fn role(&self, cell: u16, digit: u8) -> Option<Role> {
        self.roles.iter().rfind(|cast| (cast.0, cast.1) == (cell, digit)).map(|cast| cast.2)
    }

    /// The number of a house of this kind that the cell is in.
    fn house_of(&self, cell: u16, kind: HouseKind) -> Option<u8> {
        let rules = self.puzzle.rules();
        let mut names = rules.houses_of(cell).map(|house| rules.house_name(house));
        names.find(|name| name.kind == kind).map(|name| name.number)
    }

    /// The sum of the cage whose first cell this is.
    fn sum_at(&self, cell: u16) -> Option<u16> {
        let rules = self.puzzle.rules();
        let cage = rules.cage(rules.cage_of(cell)?);
        (cage.cells.iter().min() == Some(&cell)).then_some(cage.sum)
    }

    /// The names of the rules that no drawing shows.
    fn caption(&self) -> String {
        let unseen = [Rule::AntiKnight, Rule::AntiKing, Rule::NonConsecutive];
        let names = unseen.into_iter().filter(|&rule| self.puzzle.rules().has(rule));
        names.map(Rule::name).collect::<Vec<_>>().join(", ")
    }
}

/// The columns and rows in which a cell's pencil marks are set out.
fn keypad(shape: Shape) -> (u8, u8) {
    let columns = (shape.size() - 1).isqrt() + 1;
    (columns, shape.size().div_ceil(columns))
}
