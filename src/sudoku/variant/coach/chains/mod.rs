//! Techniques that suppose a claim, and follow it from link to link.
//!
//! There are two kinds of link. A true mark makes its rivals false; and when all other marks of a
//! unit are false, the last is true. A *static* chain judges that on the board as it stands, so each
//! claim has one cause and the chain can be read backwards. A *dynamic* chain strikes marks as it
//! goes, so claims may have several causes; when singles run out, it may turn to patterns, or to
//! chains of its own.
//!
//! | File | Job |
//! |---|---|
//! | `trail` | The claims so far, and which of them a proof needs |
//! | `probe` | Static chains |
//! | `dynamic` | Dynamic chains, nested on a stack of frames, and the patterns that they use |
//! | `search` | Looks for the shortest proof: from one claim, or from each mark of a unit |
//! | `proof` | Weighs a proof, and writes its links |
//!
//! `docs/design.md` works through an example.

pub(super) mod dynamic;
mod probe;
mod proof;
pub(super) mod search;
pub(super) mod trail;

/// What a proof's length adds to its score, in tenths: one for each of 4, 6, 8, 12, 16, 24, …
/// that its claims, less two, exceed.
fn extra_score(cost: u16) -> u8 {
    (0..).find(|&tenths| cost <= longest(tenths)).unwrap_or(u8::MAX)
}

/// The most claims that a proof with this extra score can have.
fn longest(extra_score: u8) -> u16 {
    let bound = (4 + 2 * u32::from(extra_score & 1)) << (extra_score >> 1).min(16);
    (bound + 2).min(u16::MAX.into()) as u16
}

#[cfg(test)]
mod tests {
    #[test]
    fn length_is_scored_as_the_scale_says() {
        let costs = [0, 6, 7, 8, 9, 10, 11, 14, 15, 98, 99, u16::MAX];
        assert_eq!(costs.map(super::extra_score), [0, 0, 1, 1, 2, 2, 3, 3, 4, 9, 10, 28]);
    }
}
