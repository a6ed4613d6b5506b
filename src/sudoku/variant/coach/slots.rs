//! Small sets of slots or digits, a bit for each.

/// The lowest member of a set that has one. A chip has no instruction for it, so all callers share
/// the code.
#[cfg_attr(small, inline(never))]
#[cfg_attr(not(small), inline(always))]
pub(super) fn lowest(set: u32) -> usize {
    crate::bits::lowest_index(set) as usize % 32
}

#[inline(always)]
pub(super) const fn without_lowest(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

/// Each member, from the lowest.
#[inline(always)]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set = without_lowest(set);
        Some(member)
    })
}

/// The set that holds only `member`.
#[inline(always)]
pub(super) const fn just(member: usize) -> u32 {
    1_u32.wrapping_shl(member as u32)
}

#[inline(always)]
pub(super) const fn has_several(set: u32) -> bool {
    without_lowest(set) != 0
}

#[inline(always)]
pub(super) const fn has_one(set: u32) -> bool {
    set != 0 && !has_several(set)
}

#[inline(always)]
pub(super) const fn has_two(set: u32) -> bool {
    has_one(without_lowest(set))
}

/// The only member of a set.
#[inline(always)]
pub(super) fn only(set: u32) -> Option<usize> {
    has_one(set).then(|| lowest(set))
}

/// Both members of a set that has two.
#[inline(always)]
pub(super) fn pair(set: u32) -> Option<[usize; 2]> {
    has_two(set).then(|| [lowest(set), lowest(without_lowest(set))])
}
