//! The textbook search, a row at a time on three bit masks, held to one unit.
//!
//! It takes from the join only a unit's definition, and judges that on whole solutions.

use crate::queens::count::join::{Middle, Ranks, Side, Unit};

const TRIES_BETWEEN_QUESTIONS: u64 = 1 << 20;

pub(super) struct PlainSearch<'a, Stop> {
    n: usize,
    unit: &'a Unit,
    should_stop: Stop,
    /// For each row, a bit for each column in which it may have its queen.
    open: [u32; 32],
    columns: [usize; 32],
    found: u64,
    /// The queens that it has placed.
    pub(super) tries: u64,
    /// The ways that it has found to fill the top half.
    pub(super) tops: usize,
}

impl<'a, Stop: FnMut() -> bool> PlainSearch<'a, Stop> {
    pub(super) fn new(n: usize, unit: &'a Unit, should_stop: Stop) -> Self {
        let (region, mut open) = (&unit.region, [0; 32]);
        for (row, open) in open.iter_mut().enumerate().take(n) {
            let columns = match region.middle {
                Middle::QueenAt { offset } if row == n / 2 => 1 << (n / 2 - usize::from(offset)),
                _ if row < n.div_ceil(2) => region.column_set(Side::Top),
                _ => region.column_set(Side::Bottom),
            };
            let closed: u32 =
                (0..n).map(|column| (region.closed[column] >> row & 1) << column).sum();
            *open = columns & !closed;
        }
        Self { n, unit, should_stop, open, columns: [0; 32], found: 0, tries: 0, tops: 0 }
    }

    /// The unit's result, or `None` if it was stopped.
    pub(super) fn count(&mut self) -> Option<u64> {
        self.place(0, 0, 0, 0).map(|()| self.found * self.unit.weight)
    }

    fn place(&mut self, row: usize, taken: u32, rightward: u32, leftward: u32) -> Option<()> {
        if row == self.n {
            self.found += u64::from(self.has_its_middle() && self.has_its_ranks());
            return Some(());
        }
        self.tops += usize::from(row == self.n.div_ceil(2));
        let mut open = self.open[row] & !(taken | rightward | leftward);
        while open != 0 {
            if self.tries.is_multiple_of(TRIES_BETWEEN_QUESTIONS) && (self.should_stop)() {
                return None;
            }
            let queen = open & open.wrapping_neg();
            (open, self.tries) = (open ^ queen, self.tries + 1);
            self.columns[row] = queen.trailing_zeros() as usize;
            self.place(row + 1, taken | queen, (rightward | queen) << 1, (leftward | queen) >> 1)?;
        }
        Some(())
    }

    /// Unless a queen is in the centre, the middle column's is above it, and nearer than the middle row's.
    fn has_its_middle(&self) -> bool {
        let centre = self.n / 2;
        match self.unit.region.middle {
            Middle::Absent | Middle::QueenAt { offset: 0 } => true,
            _ => (1..self.columns[centre].abs_diff(centre))
                .any(|up| self.columns[centre - up] == centre),
        }
    }

    fn has_its_ranks(&self) -> bool {
        let half = self.n / 2;
        let rank = |row_at: &dyn Fn(usize) -> usize| {
            let pattern = |is_left: bool| -> u16 {
                (0..half)
                    .map(|out| u16::from((self.columns[row_at(out)] < half) == is_left) << out)
                    .sum()
            };
            pattern(true).min(pattern(false))
        };
        let (top, bottom) = (rank(&|out| half - 1 - out), rank(&|out| half + out));
        match self.unit.region.ranks {
            Ranks::Any => true,
            Ranks::Below { high, low } => (top.max(bottom), top.min(bottom)) < (high, low),
            Ranks::Exactly(ranks) => [top, bottom] == ranks,
        }
    }
}
