//! The scalar search: row by row, leftmost column first, in about 64 bytes.
//!
//! The textbook search keeps three masks per row on the call stack. Here the diagonal masks are 64
//! bits wide and rotate, so moving down a row loses nothing, and moving back up recomputes
//! everything from the column that the row's queen stood in. Each turn works out both moves and
//! then picks one without a branch, since the choice is as good as random.

use core::hint::select_unpredictable;

use super::border::Border;
use crate::bits::lowest_index;
use crate::queens::board::{MAX_SIZE, first_rows, low_bits};
use crate::{Budget, Step};

/// The rows that a walk fills.
pub(crate) trait Rows {
    /// How many further rows are checked for an open square before a row is entered. Each spares
    /// some dead ends, and adds work to every step.
    const LOOKAHEAD: usize;

    /// The distance from the row at `depth` down to the next. Where there is no next, a lookahead
    /// needs it to be 0.
    fn gap(&self, depth: u32) -> u32;

    /// The depth at which the walk is over.
    #[inline(always)]
    fn exit(&self) -> u32 {
        ABOVE_TOP
    }
}

/// Every row of the board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Whole {
    /// The top rows whose queens are never taken back.
    #[cfg(not(small))]
    fixed: u8,
}

impl Rows for Whole {
    const LOOKAHEAD: usize = 0;

    #[inline(always)]
    fn gap(&self, _: u32) -> u32 {
        1
    }

    #[cfg(not(small))]
    #[inline(always)]
    fn exit(&self) -> u32 {
        ABOVE_TOP.wrapping_add(self.fixed.into())
    }
}

/// The rows that a [`Border`] leaves free.
#[derive(Clone, Debug)]
pub(crate) struct Interior([u8; MAX_SIZE]);

impl Rows for Interior {
    const LOOKAHEAD: usize = 2;

    #[inline(always)]
    fn gap(&self, depth: u32) -> u32 {
        self.0[depth as usize % MAX_SIZE].into()
    }
}

/// The depth of a search that has backed out of its first row.
const ABOVE_TOP: u32 = u32::MAX;

/// The search's place: a row, and what the other queens leave open in it.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    depth: u32,
    untried: u32,
    free_columns: u32,
    rightward: u64,
    leftward: u64,
}

impl Cursor {
    #[inline(always)]
    const fn new(depth: u32, free_columns: u32, rightward: u64, leftward: u64) -> Self {
        let untried = free_columns & !((rightward | leftward) as u32);
        Self { depth, untried, free_columns, rightward, leftward }
    }

    /// The row `gap` further down, once `queen` is placed.
    #[inline(always)]
    fn below(self, queen: u32, gap: u32) -> Self {
        let rightward = (self.rightward | u64::from(queen)).rotate_left(gap);
        let leftward = (self.leftward | u64::from(queen)).rotate_right(gap);
        Self::new(self.depth + 1, self.free_columns ^ queen, rightward, leftward)
    }

    /// The row `gap` further up, once its `queen` is taken back, with the squares right of her
    /// untried.
    #[inline(always)]
    fn above(self, queen: u32, gap: u32) -> Self {
        let rightward = self.rightward.rotate_right(gap) ^ u64::from(queen);
        let leftward = self.leftward.rotate_left(gap) ^ u64::from(queen);
        let above =
            Self::new(self.depth.wrapping_sub(1), self.free_columns ^ queen, rightward, leftward);
        Self { untried: above.untried & (queen.wrapping_neg() << 1), ..above }
    }

    /// Whether this row and the next few all have an open square.
    #[inline(always)]
    fn is_promising<R: Rows>(self, rows: &R) -> bool {
        let (mut ahead, mut fewest) = (self, self.untried);
        for _ in 0..R::LOOKAHEAD {
            ahead = ahead.below(0, rows.gap(ahead.depth));
            fewest = fewest.min(ahead.untried);
        }
        fewest != 0
    }

    /// Field by field, so that the choice stays in registers. A small chip has too few of those,
    /// and loses nothing by branching.
    #[inline(always)]
    fn or_if(self, take_other: bool, other: Self) -> Self {
        if cfg!(small) {
            return if take_other { other } else { self };
        }
        Self {
            depth: select_unpredictable(take_other, other.depth, self.depth),
            untried: select_unpredictable(take_other, other.untried, self.untried),
            free_columns: select_unpredictable(take_other, other.free_columns, self.free_columns),
            rightward: select_unpredictable(take_other, other.rightward, self.rightward),
            leftward: select_unpredictable(take_other, other.leftward, self.leftward),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Walk<R> {
    cursor: Cursor,
    rows: R,
    row_count: u8,
    columns: [u8; MAX_SIZE],
}

impl Walk<Whole> {
    #[inline(always)]
    pub(crate) fn new(n: u8) -> Self {
        let cursor = Cursor::new(0, low_bits(n.into()), 0, 0);
        Self { cursor, rows: Whole::default(), row_count: n, columns: [0; MAX_SIZE] }
    }

    /// The columns of the queens above the row that is being tried.
    pub(crate) fn placed(&self) -> &[u8] {
        let depth = if self.is_finished() { 0 } else { self.cursor.depth };
        first_rows(&self.columns, depth as u8)
    }

    pub(crate) fn finish(&mut self) {
        self.cursor.depth = self.rows.exit();
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.cursor.depth == self.rows.exit()
    }
}

/// On a host, parts of a walk are handed to other threads and to the vector search.
#[cfg(not(small))]
impl Walk<Whole> {
    /// Gives away all that lies below the queens that are placed, and takes the last of them back.
    pub(crate) fn split_off(&mut self) -> Self {
        let branch = Self { rows: Whole { fixed: self.cursor.depth as u8 }, ..self.clone() };
        self.cursor.untried = 0;
        let _ = self.advance(&mut Budget::new(1));
        branch
    }

    /// Keeps the queens above row `top`, and places those of `path` below them, but for the last,
    /// whose square is the next to be tried.
    pub(crate) fn go_to(&mut self, top: usize, path: &[u8]) {
        self.columns.iter_mut().skip(top).zip(path).for_each(|(column, &given)| *column = given);
        let Some((next, above)) = first_rows(&self.columns, (top + path.len()) as u8).split_last()
        else {
            return;
        };
        let start = Self::new(self.row_count).cursor;
        self.cursor = above.iter().fold(start, |row, column| row.below(1 << (column % 32), 1));
        self.cursor.untried &= u32::MAX.unbounded_shl((*next).into());
    }
}

#[cfg(all(vectors, not(small)))]
impl Walk<Whole> {
    pub(crate) fn fixed_rows(&self) -> usize {
        self.rows.fixed.into()
    }

    /// For each row down to the one that is being tried, the columns that it has yet to come to.
    pub(crate) fn untried(&self) -> impl Iterator<Item = u32> {
        let above = self.placed().iter().map(|&column| !low_bits(u32::from(column) + 1));
        above.chain([self.cursor.untried])
    }

    /// Stands as if it had just found `solution`.
    pub(crate) fn go_past(&mut self, solution: &[u8]) {
        self.go_to(0, solution);
        self.cursor.untried = 0;
    }

    /// Takes back the queens from `row` down, and tries no more squares there.
    pub(crate) fn give_up_row(&mut self, row: usize) {
        self.go_to(row, &[0]);
        self.cursor.untried = 0;
    }
}

impl Walk<Interior> {
    pub(crate) const FINISHED: Self = Self {
        cursor: Cursor::new(ABOVE_TOP, 0, 0, 0),
        rows: Interior([0; MAX_SIZE]),
        row_count: 0,
        columns: [0; MAX_SIZE],
    };

    pub(crate) fn start(&mut self, border: Border) {
        self.rows.0 = [0; MAX_SIZE];
        let (mut count, mut top, mut above) = (0_usize, 0, 0);
        for row in border.free_rows() {
            match self.rows.0.get_mut(count.wrapping_sub(1)) {
                Some(gap) => *gap = row - above,
                None => top = row,
            }
            (count, above) = (count + 1, row);
        }
        let (rightward, leftward) = border.diagonals(top);
        self.cursor = Cursor::new(0, border.free_columns(), rightward, leftward);
        self.row_count = count as u8;
    }
}

impl<R: Rows> Walk<R> {
    /// The column of each row's queen in the solution last found.
    #[inline(always)]
    pub(crate) fn columns(&self) -> &[u8] {
        first_rows(&self.columns, self.row_count)
    }

    /// Searches for the next solution. A unit of budget tries one queen or takes one back.
    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Step<()> {
        let (mut here, mut left) = (self.cursor, budget.clone());
        let step = loop {
            if here.depth == self.rows.exit() {
                break Step::Finished;
            }
            if !left.spend() {
                break Step::Paused;
            }
            let up = here.depth.wrapping_sub(1);
            let taken_back = 1_u32.wrapping_shl(self.columns[up as usize % MAX_SIZE].into());
            let queen = here.untried & here.untried.wrapping_neg();
            self.columns[here.depth as usize % MAX_SIZE] = lowest_index(here.untried) as u8;
            here.untried ^= queen;
            let below = here.below(queen, self.rows.gap(here.depth));
            if below.free_columns == 0 {
                break Step::Found(());
            }
            let above = here.above(taken_back, self.rows.gap(up));
            let descends = below.is_promising(&self.rows) & (queen != 0);
            here = here.or_if(here.untried == 0, above).or_if(descends, below);
        };
        (self.cursor, *budget) = (here, left);
        step
    }
}
