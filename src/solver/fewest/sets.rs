//! Sets of numbers below 64, as the bits of a word.

/// The members, the lowest first.
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Adds the first number that the set lacks.
pub(super) fn claim(set: &mut u64) -> Option<usize> {
    let free = bits(!*set).next()?;
    *set |= 1 << free;
    Some(free)
}

/// The members below `END`, a multiple of 8. It has no branch, so many are tested at once.
#[inline]
pub(super) fn set_of<const END: usize>(is_member: impl Fn(usize) -> bool) -> u64 {
    /// Multiplying by it gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags: [u8; END] = std::array::from_fn(|number| is_member(number).into());
    let gathered = |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
    flags.as_chunks().0.iter().map(gathered).rev().fold(0, |set, byte| set << 8 | byte)
}
