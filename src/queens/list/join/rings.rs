//! Spares the search for a solution's transpose, and so nearly half of the work.
//!
//! Transposing swaps the middle columns with the middle rows. So a piece keeps only the solutions
//! whose queens of the middle rows come no nearer to the centre than those of the middle columns,
//! which it has pinned. Each stands for its transpose too, unless the two come equally near. A
//! queen on the centre is in both, and so does not count.

use super::piece::Piece;
use crate::queens::board::MAX_SIZE;

/// What a piece demands of the queens in the middle rows.
#[derive(Clone, Copy)]
pub(super) struct Rings {
    /// The middle rows or columns, which on an odd board are the same.
    middle: [u8; 2],
    /// The columns that are nearer to the centre than the pinned queens' rows are.
    nearer: u32,
    /// The columns that are just as near, or all if there is no pinned queen to compare with.
    tied: u32,
}

impl Rings {
    pub(super) fn new(&Piece { n, ref columns, .. }: &Piece) -> Self {
        let middle = [(n - 1) / 2, n / 2];
        let is_middle = |line: &u8| middle.contains(line);
        let ring = |depth: u8| 1 << (depth % 32) | 1 << ((n - 1 - depth) % 32);
        let pins = (0..n).zip(columns).filter(|(row, column)| is_middle(column) && !is_middle(row));
        let Some(depth) = pins.map(|(row, _)| row.min(n - 1 - row)).max() else {
            return Self { middle, nearer: 0, tied: u32::MAX };
        };
        let nearer = (depth + 1..middle[0]).fold(0, |nearer, depth| nearer | ring(depth));
        Self { middle, nearer, tied: ring(depth) }
    }

    /// The columns that a row's queen may take.
    pub(super) fn allowed(self, row: u8) -> u32 {
        if self.middle.contains(&row) { !self.nearer } else { u32::MAX }
    }

    /// Whether any solution can stand for its transpose.
    pub(super) fn spare_transposes(self) -> bool {
        self.tied != u32::MAX
    }

    /// Whether the search finds this solution's transpose too, so that it must not stand for it.
    #[inline(always)]
    pub(super) fn is_tied(self, solution: &[u8; MAX_SIZE]) -> bool {
        let column = |row: u8| 1 << (solution[usize::from(row) % MAX_SIZE] % 32);
        (column(self.middle[0]) | column(self.middle[1])) & self.tied != 0
    }
}
