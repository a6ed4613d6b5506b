//! When a plain search should hand over.

/// Learning pays where dead ends far outnumber solutions. So a plain search gets an allowance of
/// dead ends, and as many again for each solution that it finds.
#[derive(Clone, Debug)]
pub(crate) struct DeadEndAllowance {
    per_solution: u32,
    left: u32,
}

impl DeadEndAllowance {
    pub(crate) const ENDLESS: Self = Self::new(0);

    pub(crate) const fn new(dead_ends: u32) -> Self {
        Self { per_solution: dead_ends, left: dead_ends }
    }

    #[inline(always)]
    pub(crate) fn note_solution(&mut self) {
        if cfg!(not(small)) && self.left != 0 {
            self.left = self.left.saturating_add(self.per_solution);
        }
    }

    /// Says whether this dead end used up the allowance, which happens only once. It never does with
    /// `cfg(small)`, so chips are spared the learning search's code.
    #[inline(always)]
    pub(crate) fn note_dead_end(&mut self) -> bool {
        cfg!(not(small)) && {
            let is_last = self.left == 1;
            self.left = self.left.saturating_sub(1);
            is_last
        }
    }
}
