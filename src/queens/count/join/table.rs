//! Tests one key against up to 512 others with a handful of table look-ups.
//!
//! A block of keys is transposed, so that each key bit becomes a set: the keys that have it. For
//! each six-bit chunk of the key, a table then lists, for all 64 values, the keys that are
//! compatible with it. A probing key ANDs one entry per chunk, and the survivors are counted.
//!
//! A set is one vector, so a block has a *page* of the table for each vector's worth of its keys.

use super::layout::FIRST_PLANE_BITS;
use super::ops::{Bitwise, Ops};
use super::popcount::BitCounter;
use super::store::Keys;
use crate::lookup::Lookup;
use crate::simd::vectorized;
use crate::workspace::Arena;

/// Wider chunks mean fewer look-ups for each probe, and twice the table to fill for each bit more.
/// With six, the widest key's table is 36 KiB.
const CHUNK_BITS: usize = 6;
const VALUES: usize = 1 << CHUNK_BITS;
const CHUNKS_PER_PLANE: usize = FIRST_PLANE_BITS as usize / CHUNK_BITS;
const MAX_CHUNKS: usize = 9;

/// The keys in a block. The entries of a whole block for one value would fill a cache line.
pub(super) const WHOLE_BLOCK: usize = 512;
const HALF_BLOCK: usize = WHOLE_BLOCK / 2;

pub(super) struct Table<'a> {
    words: &'a mut [u32],
    /// The keys in the largest block that it has room for.
    block_len: usize,
    /// The most bits in a key.
    pub(super) max_bits: u32,
}

/// A block is worked on whole or by half, unless a vector holds all of it.
pub(super) fn least_block_on<O: Ops>(_: O) -> usize {
    if O::SET_BITS > HALF_BLOCK || cfg!(small) { WHOLE_BLOCK } else { HALF_BLOCK }
}

const fn table_len(block_len: usize, chunks: usize) -> usize {
    block_len / 32 * VALUES * chunks
}

impl<'a> Table<'a> {
    pub(super) fn new(arena: &mut Arena<'a>, bits: u32, block_len: usize) -> Option<Self> {
        let words = arena.slice(table_len(block_len, (bits as usize).div_ceil(CHUNK_BITS)))?;
        Some(Self { words, block_len, max_bits: bits })
    }

    /// The number of compatible pairs, judged by the lowest `bits` bits, of which there are some.
    pub(super) fn count<O: Ops>(
        &mut self,
        ops: O,
        short: Keys<'_>,
        long: Keys<'_>,
        bits: u32,
    ) -> Option<u64> {
        let step = least_block_on(ops);
        let is_short_tabled = cost(short.len, long.len, step) <= cost(long.len, short.len, step);
        let (tabled, probes) = if is_short_tabled { (short, long) } else { (long, short) };
        let (mut total, mut start) = (0, 0);
        while start < tabled.len {
            let block = tabled.from(start)?;
            let is_whole = step == WHOLE_BLOCK || block.len.min(self.block_len) > HALF_BLOCK;
            let (block_len, probe) = match is_whole {
                true => (WHOLE_BLOCK, prober::<O, WHOLE_BLOCK>(bits)),
                false => (HALF_BLOCK, prober::<O, HALF_BLOCK>(bits)),
            };
            vectorized!(ops, fill(ops, self.words, block, block_len, bits as usize))?;
            total += probe(ops, self.words, probes, bits)?;
            start += block_len;
        }
        Some(total)
    }
}

/// Roughly the time to table some keys, in steps of so many, and probe them with others.
fn cost(tabled: usize, probes: usize, step: usize) -> u64 {
    /// An estimate: a fill writes 64 entries of each chunk and transposes the keys, and a probe
    /// reads one. It only decides which list is tabled.
    const PROBES_PER_FILL: u64 = 200;
    tabled.div_ceil(step) as u64 * (probes as u64 + PROBES_PER_FILL)
}

/// Tables the first keys of `block`.
#[inline(always)]
fn fill<O: Ops>(
    ops: O,
    table: &mut [u32],
    block: Keys<'_>,
    block_len: usize,
    bits: usize,
) -> Option<()> {
    let mut entries = table.chunks_exact_mut(VALUES * O::SET_LEN);
    let mut having = [ops.set_of(0); 32];
    for page in (0..block_len).step_by(O::SET_BITS) {
        transpose(ops, block.planes[0], page, block.len, &mut having)?;
        // The list's seal stands in for keys past its end, and only that has this bit.
        let present = !having[FIRST_PLANE_BITS as usize];
        for chunk in 0..bits.div_ceil(CHUNK_BITS) {
            if chunk == CHUNKS_PER_PLANE {
                transpose(ops, block.planes[1], page, block.len, &mut having)?;
            }
            let having = having.as_chunks().0.get(chunk % CHUNKS_PER_PLANE)?;
            fill_chunk::<O>(entries.next()?, present, having, bits - chunk * CHUNK_BITS);
        }
    }
    Some(())
}

/// For each bit of a plane, finds those of a page's keys that have it, in some fixed order.
///
/// The keys are laid out as 32 rows, so that each 32-bit lane of the rows is a square of bits.
/// Swapping the off-diagonal quarters of ever smaller squares transposes them all at once. That is
/// done in two rounds, of as many rows at a time as there are registers for.
#[inline(always)]
fn transpose<O: Ops>(
    ops: O,
    plane: &[u32],
    page: usize,
    len: usize,
    rows: &mut [O::Set; 32],
) -> Option<()> {
    let plane = plane.get(..len.checked_add(O::SET_LEN)?)?;
    for first in 0..8 {
        let mut spread = [ops.set_of(0); 4];
        for (row, keys) in spread.iter_mut().enumerate() {
            let start = (page + (first + 8 * row) * O::SET_LEN).min(len);
            *keys = ops.load_set(plane.span(start..start + O::SET_LEN));
        }
        swap_quarters::<O, 16, 4>(ops, &mut spread, 2);
        swap_quarters::<O, 8, 4>(ops, &mut spread, 1);
        for (row, keys) in spread.into_iter().enumerate() {
            rows[first + 8 * row] = keys;
        }
    }
    for neighbours in rows.as_chunks_mut().0 {
        swap_quarters::<O, 4, 8>(ops, neighbours, 4);
        swap_quarters::<O, 2, 8>(ops, neighbours, 2);
        swap_quarters::<O, 1, 8>(ops, neighbours, 1);
    }
    Some(())
}

/// In each square of twice `SIZE` on the diagonal, swaps the quarters that lie off it. Rows that are
/// `SIZE` apart in the square are `distance` apart among these.
#[inline(always)]
fn swap_quarters<O: Ops, const SIZE: u32, const ROWS: usize>(
    ops: O,
    rows: &mut [O::Set; ROWS],
    distance: usize,
) {
    // Runs of `SIZE` ones and `SIZE` zeros, such as 0x0F0F….
    let low_halves = ops.set_of(u64::MAX / ((1 << SIZE) + 1));
    for upper in 0..ROWS {
        if upper & distance == 0 {
            let lower = (upper + distance) % ROWS;
            let swapped = (rows[upper] >> SIZE ^ rows[lower]) & low_halves;
            rows[upper] = rows[upper] ^ swapped << SIZE;
            rows[lower] = rows[lower] ^ swapped;
        }
    }
}

/// A value suits the keys that both its low three bits and its high three suit.
#[inline(always)]
fn fill_chunk<O: Ops>(
    entries: &mut [u32],
    present: O::Set,
    having: &[O::Set; CHUNK_BITS],
    bits: usize,
) {
    let [a, b, c, d, e, f] = *having;
    let (lows, highs) = (suited(present, [a, b, c]), suited(present, [d, e, f]));
    let eights =
        entries.chunks_exact_mut(8 * O::SET_LEN).take(1 << (bits.clamp(3, CHUNK_BITS) - 3));
    for (entries, high) in eights.zip(highs) {
        for (entry, low) in entries.chunks_exact_mut(O::SET_LEN).zip(lows) {
            O::store_set(low & high, entry);
        }
    }
}

/// For each value of three bits, those of `keys` that lack every bit that it has.
#[inline(always)]
fn suited<Set: Bitwise>(keys: Set, having: [Set; 3]) -> [Set; 8] {
    let [a, b, c] = [!having[0], !having[1], !having[2]];
    [keys, keys & a, keys & b, keys & a & b, keys & c, keys & a & c, keys & b & c, keys & a & b & c]
}

/// Each number of chunks has its own unrolled loop.
fn prober<O: Ops, const BLOCK: usize>(bits: u32) -> fn(O, &[u32], Keys<'_>, u32) -> Option<u64> {
    match (bits as usize).div_ceil(CHUNK_BITS) {
        ..=1 => probe::<O, BLOCK, 1>,
        2 => probe::<O, BLOCK, 2>,
        3 => probe::<O, BLOCK, 3>,
        4 => probe::<O, BLOCK, 4>,
        5 => probe::<O, BLOCK, 5>,
        6 => probe::<O, BLOCK, 6>,
        7 => probe::<O, BLOCK, 7>,
        8 => probe::<O, BLOCK, 8>,
        _ => probe::<O, BLOCK, MAX_CHUNKS>,
    }
}

/// The number of tabled keys that each probe is compatible with, summed.
fn probe<O: Ops, const BLOCK: usize, const CHUNKS: usize>(
    ops: O,
    table: &[u32],
    probes: Keys<'_>,
    bits: u32,
) -> Option<u64> {
    vectorized!(ops, {
        let filled = Filled::<CHUNKS> {
            table: table.get(..table_len(BLOCK, CHUNKS))?,
            last_mask: (1 << ((bits as usize - 1) % CHUNK_BITS + 1)) - 1,
        };
        let pages = (BLOCK / O::SET_BITS).max(1);
        let mut counter = BitCounter::new(ops);
        let mut firsts = probes.planes[0].get(..probes.len)?.chunks_exact(8 / pages);
        let mut seconds = probes.planes[1].get(..probes.len)?.chunks_exact(8 / pages);
        for (first, second) in (&mut firsts).zip(&mut seconds) {
            counter.add_eight(
                #[inline(always)]
                |set| {
                    filled.survivors(
                        ops,
                        [first.at(set / pages), second.at(set / pages)],
                        set % pages,
                    )
                },
            );
        }
        for (&first, &second) in firsts.remainder().iter().zip(seconds.remainder()) {
            for page in 0..pages {
                counter.add(filled.survivors(ops, [first, second], page));
            }
        }
        Some(counter.total())
    })
}

/// The part of a table that is in use.
struct Filled<'a, const CHUNKS: usize> {
    /// Its length is a constant in each `probe`, so no look-up needs a check.
    table: &'a [u32],
    /// The bits of the last chunk that still matter.
    last_mask: u32,
}

impl<const CHUNKS: usize> Filled<'_, CHUNKS> {
    /// Those of a page's keys that are compatible with `key`.
    #[inline(always)]
    fn survivors<O: Ops>(&self, ops: O, key: [u32; 2], page: usize) -> O::Set {
        let mut survivors = ops.set_of(u64::MAX);
        for chunk in 0..CHUNKS {
            let shift = chunk % CHUNKS_PER_PLANE * CHUNK_BITS;
            let mask = if chunk + 1 == CHUNKS { self.last_mask } else { u32::MAX };
            let value = (key[chunk / CHUNKS_PER_PLANE % 2] >> shift & mask) as usize % VALUES;
            let start = ((page * CHUNKS + chunk) * VALUES + value) * O::SET_LEN;
            survivors = survivors & ops.load_set(self.table.span(start..start + O::SET_LEN));
        }
        survivors
    }
}
