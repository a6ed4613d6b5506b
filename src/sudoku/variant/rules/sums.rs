//! The sets of digits that make up a sum. Stored seeds depend on what this yields.

use crate::bits::{lowest_index, members, ones};

/// The sets of so many distinct digits, out of a pool, that have a given sum.
///
/// It chooses digits from the lowest up. The set so far says where to back up to, so there is no
/// stack.
#[derive(Clone, Debug)]
pub(crate) struct Combinations {
    pool: u32,
    chosen: u32,
    /// The part of the pool that may still join them.
    options: u32,
    missing_digits: u32,
    missing_sum: u32,
}

impl Combinations {
    pub(crate) fn new(pool: u32, digits: u32, sum: u32) -> Self {
        let options = if digits == 0 { 0 } else { pool };
        Self { pool, chosen: 0, options, missing_digits: digits, missing_sum: sum }
    }

    /// Whether the lowest options are not too much and the highest not too little.
    #[inline(always)]
    fn is_in_reach(&self) -> bool {
        if self.missing_digits == 2 {
            // To try the lowest option costs less than to add them all up.
            return 2 * (lowest_index(self.options) + 1) < self.missing_sum;
        }
        let Some(spare) = ones(self.options).checked_sub(self.missing_digits) else { return false };
        let (mut least, mut most) = (0, 0);
        for (rank, index) in (0..).zip(members(self.options)) {
            least += if rank < self.missing_digits { index as u32 + 1 } else { 0 };
            most += if rank >= spare { index as u32 + 1 } else { 0 };
        }
        (least..=most).contains(&self.missing_sum)
    }
}

impl Iterator for Combinations {
    type Item = u32;

    /// A set is never empty.
    #[cfg_attr(small, inline(never))]
    #[cfg_attr(not(small), inline)]
    fn next(&mut self) -> Option<u32> {
        loop {
            if self.missing_digits == 1 {
                let last = 1_u32.checked_shl(self.missing_sum).unwrap_or(0) >> 1;
                if core::mem::take(&mut self.options) & last != 0 {
                    return Some(self.chosen | last);
                }
            } else if self.options != 0 && self.is_in_reach() {
                let index = lowest_index(self.options);
                self.options ^= 1 << index;
                self.chosen |= 1 << index;
                self.missing_digits -= 1;
                self.missing_sum -= index + 1;
                continue;
            }
            let index = self.chosen.checked_ilog2()?;
            self.chosen ^= 1 << index;
            self.options = self.pool & (!1 << index);
            self.missing_digits += 1;
            self.missing_sum += index + 1;
        }
    }
}

#[test]
fn every_combination_comes_once() {
    let sum = |set: u32| members(set).map(|index| index as u32 + 1).sum::<u32>();
    for pool in [0, 0b1_1111_1111, 0b1_0110_1011, 0b1010_1010] {
        for (digits, total) in (1..=9).flat_map(|digits| (0..50).map(move |total| (digits, total)))
        {
            let mut times = [0; 512];
            Combinations::new(pool, digits, total).for_each(|set| times[set as usize] += 1);
            for (set, &times) in (0..).zip(&times) {
                let fits = set & !pool == 0 && ones(set) == digits && sum(set) == total;
                assert_eq!(times, u32::from(fits));
            }
        }
    }
}
