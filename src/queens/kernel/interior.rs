//! The scalar, pausable search of the rows that a [`Border`] leaves free.
//!
//! The loop has no branch that depends on the board. Every turn tries one queen, pushes her row
//! if it has more to try, and then takes either her child or the top of the stack.

use core::hint::select_unpredictable;

use super::border::Border;
use crate::queens::board::MAX_SIZE;
use crate::{Budget, Step};

/// One free row.
#[derive(Clone, Copy, Debug, Default)]
struct Row {
    /// Squares of the next free row that the edge queens attack.
    blocked_below: u32,
    /// The distance down to the next free row.
    gap: u8,
    number: u8,
    /// The interior column of the queen last tried here.
    column: u8,
}

/// A row of the search that has squares left to try.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    untried: u32,
    free_columns: u32,
    rightward: u32,
    leftward: u32,
    depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Interior {
    node: Node,
    height: u8,
    row_count: u8,
    rows: [Row; MAX_SIZE],
    /// The lowest entry has nothing to try, so popping it ends the search.
    stack: [Node; MAX_SIZE],
}

impl Interior {
    /// A search that has finished.
    pub(crate) const IDLE: Self = {
        let node = Node { untried: 0, free_columns: 0, rightward: 0, leftward: 0, depth: 0 };
        let row = Row { blocked_below: 0, gap: 0, number: 0, column: 0 };
        Self { node, height: 0, row_count: 0, rows: [row; MAX_SIZE], stack: [node; MAX_SIZE] }
    };

    pub(crate) fn start(&mut self, border: Border) {
        let free_columns = border.free_columns();
        self.node = Node { free_columns, ..Node::default() };
        (self.height, self.row_count) = (1, 0);
        for number in border.free_rows() {
            let blocked = border.blocked(number);
            if let Some(above) = self.rows.get_mut(usize::from(self.row_count).wrapping_sub(1)) {
                (above.blocked_below, above.gap) = (blocked, number - above.number);
            } else {
                self.node.untried = free_columns & !blocked;
            }
            self.rows[usize::from(self.row_count) % MAX_SIZE].number = number;
            self.row_count += 1;
        }
    }

    /// Writes the interior queens of the solution last found.
    pub(crate) fn write_queens(&self, columns: &mut [u8; MAX_SIZE]) {
        for row in self.rows.iter().take(self.row_count.into()) {
            columns[usize::from(row.number) % MAX_SIZE] = row.column + 1;
        }
    }

    /// Searches for the next solution. A unit of budget tries one queen.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Step<()> {
        let (mut node, mut height, mut left) =
            (self.node, usize::from(self.height), budget.clone());
        let step = loop {
            if node.untried == 0 {
                break Step::Finished;
            }
            if !left.spend() {
                break Step::Paused;
            }
            let row = &mut self.rows[node.depth as usize % MAX_SIZE];
            let queen = node.untried & node.untried.wrapping_neg();
            row.column = node.untried.trailing_zeros() as u8;
            let child = node.child(queen, row);
            node.untried ^= queen;
            self.stack[height % MAX_SIZE] = node;
            height += usize::from(node.untried != 0);

            let is_dead_end = child.untried == 0;
            node = child.or_if(is_dead_end, self.stack[(height - 1) % MAX_SIZE]);
            height -= usize::from(is_dead_end);
            if child.free_columns == 0 {
                break Step::Found(());
            }
        };
        (self.node, self.height, *budget) = (node, height as u8, left);
        step
    }
}

impl Node {
    #[inline(always)]
    fn child(self, queen: u32, row: &Row) -> Self {
        let free_columns = self.free_columns ^ queen;
        let rightward = (self.rightward | queen).wrapping_shl(row.gap.into());
        let leftward = (self.leftward | queen).wrapping_shr(row.gap.into());
        let untried = free_columns & !row.blocked_below & !(rightward | leftward);
        Self { untried, free_columns, rightward, leftward, depth: self.depth + 1 }
    }

    /// Field by field, so that the choice stays in registers.
    #[inline(always)]
    fn or_if(self, take_other: bool, other: Self) -> Self {
        let pick = |ours, theirs| select_unpredictable(take_other, theirs, ours);
        Self {
            untried: pick(self.untried, other.untried),
            free_columns: pick(self.free_columns, other.free_columns),
            rightward: pick(self.rightward, other.rightward),
            leftward: pick(self.leftward, other.leftward),
            depth: pick(self.depth, other.depth),
        }
    }
}
