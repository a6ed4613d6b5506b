//! The choices that depend on the size of the board and of the workspace. They change only speed.

/// A promise of the public API. A test shows that the buffers of every size fit in it.
pub(crate) const MIN_WORKSPACE_WORDS: usize = kib(64);

/// The words in so many KiB, as far as a `usize` can count them.
pub(super) const fn kib(count: usize) -> usize {
    count.saturating_mul(1024 / 8)
}

/// Enough for nearly every half board to be listed in one piece, up to the size at which more
/// memory stops paying.
pub(crate) const fn workspace_words(n: u8) -> usize {
    match n {
        ..=13 => MIN_WORKSPACE_WORDS,
        14 | 15 => kib(128),
        16 | 17 => kib(512),
        18 | 19 => kib(4096),
        _ => kib(32 * 1024),
    }
}

/// With less than this the batched search is faster, since half boards are listed so many times.
/// On small boards it always is.
#[cfg(vectors)]
pub(crate) fn worthwhile_words(n: u8) -> usize {
    match n {
        ..=13 => usize::MAX,
        _ => (workspace_words(n) / 2).min(kib(1024)),
    }
}

/// Neighbouring units that share their heads list less, but their layout suits each less well, so
/// they look at more pairs. Pairs outgrow listing as boards grow, and this is where sharing stops.
const MAX_SHARING_SIZE: u8 = 19;
/// Merged units make an odd board from half as many half boards, but their tops have one row more,
/// so the lists that must fit the workspace are longer. This is where merging stops.
const MAX_MERGED_SIZE: u8 = 17;

#[derive(Clone, Copy)]
pub(super) struct Tuning {
    /// Neighbouring units share one layout and their heads. Otherwise each unit has the layout and
    /// the heads that suit it best.
    pub(super) is_sharing: bool,
    /// The board is counted in [`merged_units`](super::unit::merged_units).
    pub(super) is_merged: bool,
    /// The table takes half as many keys, to leave room for the heads.
    pub(super) has_small_table: bool,
    /// The most columns in a tail. Columns that neighbours share are best in the head, if it fits.
    pub(super) max_tail: usize,
}

impl Tuning {
    pub(super) fn choose(n: u8, is_whole_board: bool, words: usize) -> Self {
        // The middle row's queen closes squares, so the lists of an odd board are half as long.
        let (wanted, is_odd) = (workspace_words(n), n % 2 == 1);
        let enough = if is_odd { wanted / 2 } else { wanted };
        let is_sharing = cfg!(not(small)) && n <= MAX_SHARING_SIZE && words >= enough / 2;
        let is_merged =
            is_sharing && is_whole_board && is_odd && n <= MAX_MERGED_SIZE && words >= wanted;
        let has_small_table = is_sharing && words < 2 * MIN_WORKSPACE_WORDS;
        // A longer tail keeps the heads' levels small, and costs a pass over them for each tail.
        let max_tail = match n {
            ..=21 if !is_sharing => 4,
            _ if !is_sharing => 5,
            14.. if is_merged => 2,
            ..=17 if words >= enough => 1,
            _ => 2,
        };
        Self { is_sharing, is_merged, has_small_table, max_tail }
    }
}
