//! Harley and Seal's population count: carry-save adders keep a three-bit counter for every bit
//! position, so only one set in eight needs a real count.

use super::ops::Ops;

pub(super) struct BitCounter<O: Ops> {
    /// The counters' ones, twos and fours.
    digits: [O::Set; 3],
    /// The last carry out of them. It is counted a turn late, when nothing has to wait for it.
    eights: O::Set,
    /// The real counts of each word.
    sums: O::Set,
}

impl<O: Ops> BitCounter<O> {
    #[inline(always)]
    pub(super) fn new(ops: O) -> Self {
        let none = ops.set_of(0);
        Self { digits: [none; 3], eights: none, sums: none }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, set: O::Set) {
        self.sums = self.sums + O::count_ones(set);
    }

    /// Adds `set(0)` to `set(7)`. Each is asked for only when it is needed, to spare registers.
    #[inline(always)]
    pub(super) fn add_eight(&mut self, set: impl Fn(usize) -> O::Set) {
        self.sums = self.sums + (O::count_ones(self.eights) << 3);
        let fours = [self.carry_four(&set, 0), self.carry_four(&set, 4)];
        self.eights = self.carry(2, fours);
    }

    #[inline(always)]
    fn carry_four(&mut self, set: &impl Fn(usize) -> O::Set, first: usize) -> O::Set {
        let twos = self.carry(0, [set(first), set(first + 1)]);
        let more_twos = self.carry(0, [set(first + 2), set(first + 3)]);
        self.carry(1, [twos, more_twos])
    }

    /// Adds two sets into one digit, and returns the carry to the next.
    #[inline(always)]
    fn carry(&mut self, digit: usize, [a, b]: [O::Set; 2]) -> O::Set {
        let (old, either) = (self.digits[digit], a ^ b);
        self.digits[digit] = old ^ either;
        a & b | old & either
    }

    #[inline(always)]
    pub(super) fn total(mut self) -> u64 {
        let [ones, twos, fours] = self.digits;
        for (power, digit) in (0..).zip([ones, twos, fours, self.eights]) {
            self.sums = self.sums + (O::count_ones(digit) << power);
        }
        O::sum_words(self.sums)
    }
}
