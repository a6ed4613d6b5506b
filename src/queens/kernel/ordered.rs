//! The row-by-row search, leftmost column first, in 64 bytes.
//!
//! The textbook search keeps three masks per row on the call stack. Here the diagonal masks are 64
//! bits wide, so moving down a row loses nothing, and moving back up recomputes everything from
//! the column that the row's queen stood in. Each turn works out both moves and then picks one
//! without a branch, since the choice is as good as random.

use core::hint::select_unpredictable;

use crate::queens::board::{MAX_SIZE, first_rows, low_bits};
use crate::{Budget, Step};

/// The search's place: a row, and what the queens above leave open in it.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    row: u32,
    untried: u32,
    free_columns: u32,
    rightward: u64,
    leftward: u64,
}

impl Cursor {
    #[inline(always)]
    fn new(row: u32, free_columns: u32, rightward: u64, leftward: u64) -> Self {
        let untried = free_columns & !((rightward | leftward) as u32);
        Self { row, untried, free_columns, rightward, leftward }
    }

    /// The next row down, once `queen` is placed.
    #[inline(always)]
    fn below(self, queen: u32) -> Self {
        let rightward = (self.rightward | u64::from(queen)) << 1;
        let leftward = (self.leftward | u64::from(queen)).rotate_right(1);
        Self::new(self.row + 1, self.free_columns ^ queen, rightward, leftward)
    }

    /// The row above, once its `queen` is taken back, with the squares right of her untried.
    #[inline(always)]
    fn above(self, queen: u32) -> Self {
        let rightward = (self.rightward >> 1) ^ u64::from(queen);
        let leftward = self.leftward.rotate_left(1) ^ u64::from(queen);
        let above =
            Self::new(self.row.wrapping_sub(1), self.free_columns ^ queen, rightward, leftward);
        Self { untried: above.untried & (queen.wrapping_neg() << 1), ..above }
    }

    /// Whether this row has an open square and so has the next, if there is a next.
    #[inline(always)]
    fn is_promising(self) -> bool {
        let is_last = self.free_columns & self.free_columns.wrapping_sub(1) == 0;
        self.untried.min(self.below(0).untried | u32::from(is_last)) != 0
    }

    /// Field by field, so that the choice stays in registers.
    #[inline(always)]
    fn or_if(self, take_other: bool, other: Self) -> Self {
        Self {
            row: select_unpredictable(take_other, other.row, self.row),
            untried: select_unpredictable(take_other, other.untried, self.untried),
            free_columns: select_unpredictable(take_other, other.free_columns, self.free_columns),
            rightward: select_unpredictable(take_other, other.rightward, self.rightward),
            leftward: select_unpredictable(take_other, other.leftward, self.leftward),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    cursor: Cursor,
    n: u8,
    columns: [u8; MAX_SIZE],
}

impl Walk {
    #[inline(always)]
    pub(crate) fn new(n: u8) -> Self {
        Self { cursor: Cursor::new(0, low_bits(n.into()), 0, 0), n, columns: [0; MAX_SIZE] }
    }

    /// The solution last found.
    #[inline(always)]
    pub(crate) fn columns(&self) -> &[u8] {
        first_rows(&self.columns, self.n)
    }

    pub(crate) fn is_past_middle(&self) -> bool {
        self.columns[0] * 2 >= self.n
    }

    pub(crate) fn finish(&mut self) {
        (self.cursor.row, self.cursor.untried) = (0, 0);
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Step<()> {
        let (mut here, mut left) = (self.cursor, budget.clone());
        let step = loop {
            if here.untried | here.row == 0 {
                break Step::Finished;
            }
            if !left.spend() {
                break Step::Paused;
            }
            let row = here.row as usize;
            let is_exhausted = here.untried == 0;
            let above =
                here.above(1_u32.wrapping_shl(self.columns[row.wrapping_sub(1) % MAX_SIZE].into()));

            let queen = here.untried & here.untried.wrapping_neg();
            self.columns[row % MAX_SIZE] = here.untried.trailing_zeros() as u8;
            here.untried ^= queen;
            let below = here.below(queen);
            if below.free_columns == 0 {
                break Step::Found(());
            }
            here = here.or_if(below.is_promising(), below).or_if(is_exhausted, above);
        };
        (self.cursor, *budget) = (here, left);
        step
    }
}
