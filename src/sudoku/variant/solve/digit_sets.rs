//! A table of the sets of digits up to 9 that have a given sum.

use crate::lookup::Lookup;

/// The digits that the table covers: 1 to 9.
pub(super) const TABLED_DIGITS: u32 = 0x1FF;
const TABLED_SETS: usize = 512;
/// A *kind* is a size of set with a sum that it can have. These are where each size's kinds start.
const FIRST_KINDS: [u8; 10] = [0, 1, 10, 25, 44, 65, 86, 105, 120, 129];
const KINDS: usize = 130;
/// Lets the widest vector be loaded at any set.
const PADDING: usize = if cfg!(small) { 0 } else { 32 };

/// A size's kinds are in the order of their sums.
const fn kind(count: usize, sum: i32) -> Option<usize> {
    if count > 9 {
        return None;
    }
    let above_least = (sum - (count * (count + 1) / 2) as i32) as usize;
    if above_least <= count * (9 - count) {
        Some(FIRST_KINDS[count] as usize + above_least)
    } else {
        None
    }
}

/// All sets of tabled digits by kind, and where each kind starts.
static TABLE: ([u16; TABLED_SETS + PADDING], [u16; KINDS + 1]) = {
    const fn kind_of(set: usize) -> usize {
        let (mut sum, mut digit) = (0, 1);
        while digit <= 9 {
            sum += (set >> (digit - 1) & 1) * digit;
            digit += 1;
        }
        kind(set.count_ones() as usize, sum as i32).unwrap()
    }
    // A counting sort: each count becomes its kind's end, and filling moves it to the start.
    let (mut sets, mut starts) = ([0; TABLED_SETS + PADDING], [0; KINDS + 1]);
    let (mut set, mut next) = (0, 1);
    while set < TABLED_SETS {
        starts[kind_of(set)] += 1;
        set += 1;
    }
    while next <= KINDS {
        starts[next] += starts[next - 1];
        next += 1;
    }
    while set > 0 {
        set -= 1;
        starts[kind_of(set)] -= 1;
        sets[starts[kind_of(set)] as usize] = set as u16;
    }
    (sets, starts)
};

/// The sets of `count` of the [`TABLED_DIGITS`] that add up to `sum`.
#[inline(always)]
pub(super) fn tabled(count: usize, sum: i32) -> &'static [u16] {
    let (table, len) = tabled_and_later(count, sum);
    table.span(0..len)
}

/// The rest of the table from those sets on, and their number.
#[inline(always)]
pub(super) fn tabled_and_later(count: usize, sum: i32) -> (&'static [u16], usize) {
    let (sets, starts) = &TABLE;
    let Some(kind) = kind(count, sum) else { return (&[], 0) };
    let (start, end) = (starts.at(kind), starts.at(kind + 1));
    (sets.span(start.into()..sets.len()), (end - start).into())
}

#[test]
fn the_table_has_every_set() {
    use crate::sudoku::variant::rules::sums::Combinations;
    for (count, sum) in (1..12).flat_map(|count| (0..70).map(move |sum| (count, sum))) {
        let (sets, expected) =
            (tabled(count, sum), Combinations::new(TABLED_DIGITS, count as u32, sum as u32));
        assert_eq!(sets.len(), expected.clone().count());
        assert!(expected.into_iter().all(|set| sets.contains(&(set as u16))));
    }
}
