//! The choices that depend on the size of the board and of the workspace. They change only speed.

use super::unit::UnitVersion;

/// A promise of the public API. A test shows that the buffers of every size fit in it.
pub(crate) const MIN_WORKSPACE_WORDS: usize = kib(64);

/// The words in so many KiB, as far as a `usize` can count them.
pub(super) const fn kib(count: usize) -> usize {
    count.saturating_mul(1024 / 8)
}

const fn mib(count: usize) -> usize {
    kib(count.saturating_mul(1024))
}

/// Up to n = 22, enough for nearly every half board to be listed in one piece. Above that, more memory
/// means fewer parts to list, and these are what a host can spare for each core.
pub(crate) const fn workspace_words(n: u8) -> usize {
    match n {
        ..=13 => MIN_WORKSPACE_WORDS,
        14 | 15 => kib(128),
        16 | 17 => kib(512),
        18 => mib(4),
        19 => mib(8),
        20..=22 => mib(32),
        23..=25 => mib(64),
        _ => mib(128),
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
/// From here half boards can have more lines than two planes hold, and most units are counted in parts.
/// Each part builds its levels again, and pins multiply that work, so the levels get more room.
const MIN_LARGE_SIZE: u8 = 23;
/// With shares of this length, the levels of a half of eleven rows mostly fit.
const SHARE_LEN: u32 = 1 << 14;
/// Sorting a key takes about as long as splitting on so many bits. On a Zen 3, two fewer lose about
/// 5% at n = 21.
const MIN_BUCKET_BITS: u32 = 9;
/// Below this, an even board takes longer to list by its sides than ranks save in pairs.
const MIN_RANKED_SIZE: u8 = 18;

/// The version of the units that counts a whole board soonest in a workspace.
pub(crate) fn fastest_version(n: u8, words: usize) -> UnitVersion {
    let is_large_enough = n % 2 == 1 || n >= MIN_RANKED_SIZE;
    // Its lists are longer, or it keeps more levels.
    let has_room = words >= workspace_words(n).min(mib(2));
    if cfg!(not(small)) && is_large_enough && has_room { UnitVersion::V2 } else { UnitVersion::V1 }
}

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// Neighbouring units share one layout and their heads. Otherwise each unit has the layout and
    /// the heads that suit it best.
    pub(super) is_sharing: bool,
    /// For each lister, the shares of the store for its heads and for its tails. Too few cost pins,
    /// and too many leave no room for keys.
    pub(super) shares: &'static [[usize; 2]],
    /// Longer shares would spare few pins, and take room from the keys.
    pub(super) max_share_len: u32,
    /// Some half boards have more lines than two planes hold.
    pub(super) has_third_plane: bool,
    /// Lists are sorted into buckets if they would fill those of so many bits.
    pub(crate) min_bucket_bits: u32,
    /// The table takes half as many keys, to leave room for the heads.
    pub(super) has_small_table: bool,
    /// The most columns in a tail. Columns that neighbours share are best in the head, if it fits.
    pub(super) max_tail: usize,
}

impl Tuning {
    pub(crate) fn choose(n: u8, version: UnitVersion, words: usize) -> Self {
        let (wanted, is_odd, is_v2) = (workspace_words(n), n % 2 == 1, version == UnitVersion::V2);
        // The middle row's queen closes squares, so those lists of an odd board are half as long.
        let enough = if is_odd && !is_v2 { wanted.min(mib(4)) / 2 } else { wanted };
        let is_roomy = cfg!(not(small)) && words >= enough / 2;
        let is_large = n >= MIN_LARGE_SIZE;
        let has_third_plane = cfg!(small) || is_large || is_v2 && n >= 19;
        // Ranked units cannot share, and two listers with three planes need all the room.
        let is_sharing = n <= MAX_SHARING_SIZE
            && is_roomy
            && (!is_v2 || is_odd && (!has_third_plane || words >= wanted));
        let shares: &[[usize; 2]] = match (is_sharing, is_v2) {
            (true, true) => &[[13, 2], [7, 2]],
            (true, false) => &[[11, 2], [11, 2]],
            (false, _) if is_large => &[[10, 7]],
            // The units of tied ranks use the levels of the one before them.
            (false, true) if is_roomy && !is_odd => &[[9, 4], [9, 4]],
            (false, _) => &[[12, 5]],
        };
        // A longer tail keeps the heads' levels small, and costs a pass over them for each tail.
        let max_tail = match n {
            ..=21 if !is_sharing => 4,
            _ if !is_sharing => usize::from(n + 1) / 4,
            14.. if is_v2 => 2,
            ..=17 if words >= enough => 1,
            _ => 2,
        };
        Self {
            is_sharing,
            shares,
            max_share_len: if is_large {
                (words.min(wanted) as u32 / 128).max(SHARE_LEN)
            } else {
                SHARE_LEN
            },
            has_third_plane,
            min_bucket_bits: MIN_BUCKET_BITS,
            has_small_table: is_sharing && words < 2 * MIN_WORKSPACE_WORDS,
            max_tail,
        }
    }
}
