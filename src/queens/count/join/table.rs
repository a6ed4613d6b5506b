//! Tests one key against up to 512 others with a handful of table look-ups.
//!
//! A block of keys is transposed, so that each key bit becomes a set: the keys that have it. For
//! each six-bit chunk of the key, a table then lists, for all 64 values, the keys that are
//! compatible with it. A probing key ANDs one entry per chunk, and the survivors are counted.

use super::layout::FIRST_PLANE_BITS;
use super::ops::{Bitwise, Ops};
use super::popcount::BitCounter;
use crate::lookup::Lookup;
use crate::simd::vectorized;
use crate::workspace::Arena;

/// Wider chunks mean fewer look-ups for each probe, and twice the table to fill for each bit more.
/// With six, the widest key's table is 36 KiB.
const CHUNK_BITS: usize = 6;
const VALUES: usize = 1 << CHUNK_BITS;
const CHUNKS_PER_PLANE: usize = FIRST_PLANE_BITS as usize / CHUNK_BITS;
const MAX_CHUNKS: usize = 9;

/// A set has a bit for each key of a block. A whole block's fills a cache line.
const WHOLE_WORDS: usize = 8;
const HALF_WORDS: usize = WHOLE_WORDS / 2;
/// The keys that one word of a set stands for.
const WORD_LEN: usize = 64;
/// A bit that no key uses. It marks the places of a block that hold no key.
const VACANT: usize = 31;
/// Two such places.
const NO_KEYS: u64 = 1 << VACANT | 1 << (32 + VACANT);

/// For each value of a chunk, the set of keys that are compatible with it.
type Chunk<const WORDS: usize> = [[u64; WORDS]; VALUES];

/// The first two planes of some keys.
type Keys<'a> = [&'a [u32]; 2];

pub(super) struct Table<'a> {
    words: &'a mut [u64],
    /// The keys in the largest block that it has room for.
    block_len: usize,
}

/// A block is worked on whole or by half, unless a vector holds all of it.
const fn least_words<O: Ops>() -> usize {
    if O::WORDS > HALF_WORDS || cfg!(small) { WHOLE_WORDS } else { HALF_WORDS }
}

impl<'a> Table<'a> {
    pub(super) fn new<O: Ops>(arena: &mut Arena<'a>, bits: u32, is_small: bool) -> Option<Self> {
        let set_words = if is_small { least_words::<O>() } else { WHOLE_WORDS };
        let words = arena.slice((bits as usize).div_ceil(CHUNK_BITS) * VALUES * set_words)?;
        Some(Self { words, block_len: set_words * WORD_LEN })
    }

    /// The number of compatible pairs, judged by the lowest `bits` bits, of which there are some.
    pub(super) fn count<O: Ops>(
        &mut self,
        ops: O,
        short: Keys<'_>,
        long: Keys<'_>,
        bits: u32,
    ) -> u64 {
        let step = least_words::<O>() * WORD_LEN;
        let (short_len, long_len) = (short[0].len(), long[0].len());
        let (tabled, probes) = if cost(short_len, long_len, step) <= cost(long_len, short_len, step)
        {
            (short, long)
        } else {
            (long, short)
        };
        let mut total = 0;
        let block_len = self.block_len.max(step);
        for block in tabled[0].chunks(block_len).zip(tabled[1].chunks(block_len)) {
            let block = Keys::from(block);
            total += if block[0].len() > step || least_words::<O>() == WHOLE_WORDS {
                self.count_block::<O, WHOLE_WORDS>(ops, block, probes, bits)
            } else {
                self.count_block::<O, HALF_WORDS>(ops, block, probes, bits)
            };
        }
        total
    }

    fn count_block<O: Ops, const WORDS: usize>(
        &mut self,
        ops: O,
        block: Keys<'_>,
        probes: Keys<'_>,
        bits: u32,
    ) -> u64 {
        let table = self.words.as_chunks_mut::<WORDS>().0.as_chunks_mut().0;
        vectorized!(ops, fill(ops, table, block, bits));
        // Each number of chunks has its own unrolled loop.
        let probe = match (bits as usize).div_ceil(CHUNK_BITS) {
            ..=1 => probe::<O, WORDS, 1>,
            2 => probe::<O, WORDS, 2>,
            3 => probe::<O, WORDS, 3>,
            4 => probe::<O, WORDS, 4>,
            5 => probe::<O, WORDS, 5>,
            6 => probe::<O, WORDS, 6>,
            7 => probe::<O, WORDS, 7>,
            8 => probe::<O, WORDS, 8>,
            _ => probe::<O, WORDS, MAX_CHUNKS>,
        };
        probe(ops, table, probes, bits)
    }
}

#[inline(always)]
fn fill<O: Ops, const WORDS: usize>(
    ops: O,
    table: &mut [Chunk<WORDS>],
    block: Keys<'_>,
    bits: u32,
) {
    let planes = table.chunks_mut(CHUNKS_PER_PLANE).zip(block);
    let mut present = [0; WORDS];
    let mut bits_left = bits as usize;
    for (plane, (chunks, keys)) in planes.enumerate() {
        if bits_left == 0 {
            break;
        }
        let mut having = [[NO_KEYS; WORDS]; 32];
        transpose(ops, keys, &mut having);
        if plane == 0 {
            present = having[VACANT].map(|vacant| !vacant);
        }
        for (chunk, having) in chunks.iter_mut().zip(having.as_chunks().0) {
            if bits_left == 0 {
                return;
            }
            let bits = bits_left.min(CHUNK_BITS);
            fill_chunk(ops, chunk, &present, having, bits);
            bits_left -= bits;
        }
    }
}

/// Roughly the time to table some keys, in steps of so many, and probe them with others.
fn cost(tabled: usize, probes: usize, step: usize) -> u64 {
    /// An estimate: a fill writes 64 entries of each chunk and transposes the keys, and a probe
    /// reads one. It only decides which list is tabled.
    const PROBES_PER_FILL: u64 = 200;
    tabled.div_ceil(step) as u64 * (probes as u64 + PROBES_PER_FILL)
}

/// Turns vacant `rows` into one for each bit of a plane: the keys that have it, in some fixed order.
///
/// The keys are laid out as 32 rows, so that each 32-bit lane of the rows is a square of bits.
/// Swapping the off-diagonal quarters of ever smaller squares transposes them all at once.
#[inline(always)]
fn transpose<O: Ops, const WORDS: usize>(ops: O, keys: &[u32], rows: &mut [[u64; WORDS]; 32]) {
    let places: &mut [u32] = bytemuck::must_cast_slice_mut(rows.as_flattened_mut());
    places.iter_mut().zip(keys).for_each(|(place, &key)| *place = key);
    for word in (0..WORDS).step_by(O::WORDS) {
        let mut lanes = [ops.set_of(0); 32];
        for (lanes, row) in lanes.iter_mut().zip(&*rows) {
            *lanes = ops.load_set(row.span(word..WORDS));
        }
        swap_quarters::<O, 16>(ops, &mut lanes);
        swap_quarters::<O, 8>(ops, &mut lanes);
        swap_quarters::<O, 4>(ops, &mut lanes);
        swap_quarters::<O, 2>(ops, &mut lanes);
        swap_quarters::<O, 1>(ops, &mut lanes);
        for (lanes, row) in lanes.into_iter().zip(&mut *rows) {
            O::store_set(lanes, row.span_mut(word..WORDS));
        }
    }
}

/// In each square of twice `SIZE` on the diagonal, swaps the quarters that lie off it.
#[inline(always)]
fn swap_quarters<O: Ops, const SIZE: usize>(ops: O, rows: &mut [O::Set; 32]) {
    // Runs of `SIZE` ones and `SIZE` zeros, such as 0x0F0F….
    let low_halves = ops.set_of(u64::MAX / ((1 << SIZE) + 1));
    for square in (0..32).step_by(2 * SIZE) {
        for upper in square..square + SIZE {
            let (upper, lower) = (upper % 32, (upper + SIZE) % 32);
            let swapped = (rows[upper] >> SIZE as u32 ^ rows[lower]) & low_halves;
            rows[upper] = rows[upper] ^ swapped << SIZE as u32;
            rows[lower] = rows[lower] ^ swapped;
        }
    }
}

/// A value suits the keys that both its low three bits and its high three suit.
#[inline(always)]
fn fill_chunk<O: Ops, const WORDS: usize>(
    ops: O,
    chunk: &mut Chunk<WORDS>,
    present: &[u64; WORDS],
    having: &[[u64; WORDS]; CHUNK_BITS],
    bits: usize,
) {
    for word in (0..WORDS).step_by(O::WORDS) {
        let mut lacking = [ops.set_of(0); CHUNK_BITS];
        for (lacking, having) in lacking.iter_mut().zip(having) {
            *lacking = !ops.load_set(having.span(word..WORDS));
        }
        let [a, b, c, d, e, f] = lacking;
        let lows = suited(ops.load_set(present.span(word..WORDS)), [a, b, c]);
        let highs = suited(ops.set_of(u64::MAX), [d, e, f]);
        let eights = chunk.as_chunks_mut::<8>().0.iter_mut().take(1 << bits.saturating_sub(3));
        for (entries, high) in eights.zip(highs) {
            for (entry, low) in entries.iter_mut().zip(lows) {
                O::store_set(low & high, entry.span_mut(word..WORDS));
            }
        }
    }
}

/// For each value of three bits, those of `keys` that lack every bit that it has.
#[inline(always)]
fn suited<Set: Bitwise>(keys: Set, [a, b, c]: [Set; 3]) -> [Set; 8] {
    [keys, keys & a, keys & b, keys & a & b, keys & c, keys & a & c, keys & b & c, keys & a & b & c]
}

/// The number of tabled keys that each probe is compatible with, summed.
fn probe<O: Ops, const WORDS: usize, const CHUNKS: usize>(
    ops: O,
    table: &[Chunk<WORDS>],
    probes: Keys<'_>,
    bits: u32,
) -> u64 {
    debug_assert!(table.len() >= CHUNKS);
    vectorized!(ops, {
        let Some(chunks) = table.get(..CHUNKS) else { return 0 };
        let filled =
            Filled { chunks, last_mask: (1 << ((bits as usize - 1) % CHUNK_BITS + 1)) - 1 };
        let sets_per_probe = (WORDS / O::WORDS).max(1);
        let probes_per_turn = 8 / sets_per_probe;
        let mut counter = BitCounter::new(ops);
        let (mut firsts, mut seconds) =
            (probes[0].chunks_exact(probes_per_turn), probes[1].chunks_exact(probes_per_turn));
        for (first, second) in (&mut firsts).zip(&mut seconds) {
            counter.add_eight(
                #[inline(always)]
                |set| {
                    let probe = set / sets_per_probe;
                    let word = set % sets_per_probe * O::WORDS;
                    filled.survivors(ops, [first.at(probe), second.at(probe)], word)
                },
            );
        }
        for (&first, &second) in firsts.remainder().iter().zip(seconds.remainder()) {
            for set in 0..sets_per_probe {
                counter.add(filled.survivors(ops, [first, second], set * O::WORDS));
            }
        }
        counter.total()
    })
}

/// The chunks that are in use.
struct Filled<'a, const WORDS: usize> {
    /// Its length is a constant in each `probe`. As an array it would be too large a type for AVR.
    chunks: &'a [Chunk<WORDS>],
    /// The bits of the last chunk that still matter.
    last_mask: u32,
}

impl<const WORDS: usize> Filled<'_, WORDS> {
    /// One vector, from `word` on, of the set of tabled keys that are compatible with `key`.
    #[inline(always)]
    fn survivors<O: Ops>(&self, ops: O, key: [u32; 2], word: usize) -> O::Set {
        let mut survivors = ops.set_of(u64::MAX);
        for (number, chunk) in self.chunks.iter().enumerate() {
            let shift = number % CHUNKS_PER_PLANE * CHUNK_BITS;
            let mask = if number + 1 == self.chunks.len() { self.last_mask } else { u32::MAX };
            let value = key[number / CHUNKS_PER_PLANE % 2] >> shift & mask;
            let entry = &chunk[value as usize % VALUES];
            survivors = survivors & ops.load_set(entry.span(word..WORDS));
        }
        survivors
    }
}
