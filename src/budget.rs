//! How searches pause, and how they report where they stand.

use core::ops::ControlFlow;

/// An allowance of work, counted in small deterministic units.
///
/// A step takes units from the budget and pauses when none are left. What remains after a step
/// can go to the next one, so one budget can bound a whole turn of a main loop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Budget(u32);

impl Budget {
    /// An allowance of `units`. Any budget above zero makes progress.
    pub const fn new(units: u32) -> Self {
        Self(units)
    }

    /// The units not yet spent.
    pub const fn remaining(&self) -> u32 {
        self.0
    }

    /// Takes one unit, if there is one.
    #[inline(always)]
    pub(crate) fn spend(&mut self) -> bool {
        let affordable = self.0 != 0;
        if affordable {
            self.0 -= 1;
        }
        affordable
    }

    /// Takes so many units, if there are as many.
    #[cfg(all(vectors, not(small)))]
    #[inline(always)]
    pub(crate) fn spend_all(&mut self, units: u32) -> bool {
        self.0.checked_sub(units).map(|left| self.0 = left).is_some()
    }

    /// Lets `work` spend up to `most` of the units.
    #[cfg(all(vectors, not(small)))]
    #[inline(always)]
    pub(crate) fn lend<T>(&mut self, most: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(self.0.min(most));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }

    /// Takes so many units for work that has been done, or all that are left.
    #[inline(always)]
    pub(crate) fn spend_up_to(&mut self, units: u32) {
        self.0 = self.0.saturating_sub(units);
    }

    /// Repeats `step` with fresh budgets until it no longer pauses.
    #[inline(always)]
    pub(crate) fn unlimited<T>(mut step: impl FnMut(&mut Self) -> Step<T>) -> Option<T> {
        loop {
            match step(&mut Self(u32::MAX)) {
                Step::Found(found) => return Some(found),
                Step::Paused => {}
                Step::Finished => return None,
            }
        }
    }
}

/// Why a step returned. These three cases are all there will ever be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub enum Step<T> {
    /// Here is a result. Step again for the next one.
    Found(T),
    /// The budget ran out. Step again to go on.
    Paused,
    /// There are no more results. Further steps say the same.
    Finished,
}

impl<T> Step<T> {
    /// Converts the result, if there is one.
    #[inline(always)]
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Found(found) => Step::Found(convert(found)),
            Self::Paused => Step::Paused,
            Self::Finished => Step::Finished,
        }
    }
}

/// How an enumeration or a limited count ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Tally {
    /// The solutions found, including the one that it stopped at.
    pub found: u64,
    /// Whether the callback or the limit stopped it. There may then be more solutions.
    pub stopped: bool,
}

impl Tally {
    /// Counts the calls of `find_next` that succeed, up to `limit`.
    #[inline(always)]
    pub(crate) fn up_to(limit: u64, mut find_next: impl FnMut() -> bool) -> Self {
        let mut found = 0;
        while found < limit && find_next() {
            found += 1;
        }
        Self { found, stopped: found == limit }
    }

    /// Notes one solution and the caller's reply to it.
    #[inline(always)]
    pub(crate) fn record(&mut self, reply: ControlFlow<()>) -> ControlFlow<()> {
        self.found = self.found.wrapping_add(1);
        self.stopped = reply.is_break();
        reply
    }
}
