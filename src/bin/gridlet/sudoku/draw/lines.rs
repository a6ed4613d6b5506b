//! The lines between cells, for a terminal.
//!
//! Regions have heavy lines. Cells have light ones between them, except inside a cage. Where a cage
//! crosses a heavy line, that is dashed.

use super::Board;

/// The joint of four lines, by the weights of the upper and the lower, then of the left and right.
const JOINTS: [[&str; 3]; 3] = [
    [" ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"],
    ["╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"],
    ["╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"],
];

/// The line between two cells.
#[derive(Clone, Copy)]
pub enum Edge {
    None,
    Light,
    Heavy,
    Dashed,
}

impl Edge {
    fn weight(self) -> usize {
        (self as usize).min(Self::Heavy as usize)
    }

    pub fn across(self) -> char {
        [' ', '─', '━', '╍'][self as usize]
    }

    pub fn down(self) -> char {
        [' ', '│', '┃', '╏'][self as usize]
    }
}

impl Board<'_> {
    /// The cell in a row and column, which may be one step off the grid.
    fn cell(&self, row: u8, column: u8) -> Option<u16> {
        let shape = self.puzzle.shape();
        (row < shape.size() && column < shape.size()).then(|| shape.cell(row, column))
    }

    fn edge(&self, one: Option<u16>, other: Option<u16>) -> Edge {
        let rules = self.puzzle.rules();
        let (one, other) = match (one, other) {
            (Some(one), Some(other)) => (one, other),
            (None, None) => return Edge::None,
            _ => return Edge::Heavy,
        };
        let share_a_cage =
            rules.cage_of(one).is_some() && rules.cage_of(one) == rules.cage_of(other);
        match (rules.region_of(one) == rules.region_of(other), share_a_cage) {
            (true, true) => Edge::None,
            (true, false) => Edge::Light,
            (false, true) => Edge::Dashed,
            (false, false) => Edge::Heavy,
        }
    }

    pub(super) fn edge_above(&self, row: u8, column: u8) -> Edge {
        self.edge(self.cell(row.wrapping_sub(1), column), self.cell(row, column))
    }

    pub(super) fn edge_before(&self, row: u8, column: u8) -> Edge {
        self.edge(self.cell(row, column.wrapping_sub(1)), self.cell(row, column))
    }

    /// Where the lines meet at the top left of a cell.
    pub(super) fn joint(&self, row: u8, column: u8) -> Option<char> {
        let [up, down] = [row.wrapping_sub(1), row].map(|row| self.edge_before(row, column));
        let [left, right] = [column.wrapping_sub(1), column].map(|at| self.edge_above(row, at));
        JOINTS[up.weight()][down.weight()].chars().nth(3 * left.weight() + right.weight())
    }
}
