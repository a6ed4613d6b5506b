//! Where each table lies in a puzzle's words.
//!
//! A puzzle holds no pointers, so it can be copied as bytes. All its tables but the last have one
//! item for each cell, so their places follow from the size alone:
//!
//! ```text
//!   u32     u32     u32      u16       u16    u8          u8       u8       u8        u16          u16
//! | notes | marks | extras | cage of | sums | region of | givens | unused | entries | cage cells | cage ends |
//! | houses: the cells of the rows, columns and regions, then of as many extra houses as fit ...
//! ```

use core::marker::PhantomData;

use bytemuck::Pod;

use super::shape::{MAX_SIZE, Shape};

/// The most houses that a puzzle can have beyond its rows, columns and regions. Diagonals and
/// windows count.
pub const MAX_EXTRA_HOUSES: u8 = 32;

/// The words that hold any puzzle: 20 KiB.
pub const MAX_PUZZLE_WORDS: usize = puzzle_words(MAX_SIZE, MAX_EXTRA_HOUSES);

/// The words that hold any puzzle up to this size, with up to this many extra houses.
pub const fn puzzle_words(size: u8, extra_houses: u8) -> usize {
    // Beyond the limits nothing more is needed, and a 16-bit `usize` would overflow.
    let size = if size < MAX_SIZE { size } else { MAX_SIZE } as usize;
    let houses = 3 * size + extra_houses as usize;
    (size * size * HOUSES_AT + houses * size * size_of::<u16>()).div_ceil(4)
}

/// A table with one `T` for each cell. It starts after `.0` bytes for each cell.
#[derive(Clone, Copy)]
pub(crate) struct Table<T>(usize, PhantomData<T>);

impl<T> Table<T> {
    const fn next<U>(self) -> Table<U> {
        Table(self.0 + size_of::<T>(), PhantomData)
    }

    /// Where it starts in an array of `T`.
    #[inline(always)]
    const fn start(self, cells: usize) -> usize {
        self.0 / size_of::<T>() * cells
    }
}

pub(crate) const NOTES: Table<u32> = Table(0, PhantomData);
pub(crate) const MARKS: Table<u32> = NOTES.next();
/// The set of extra houses that the cell is in.
pub(crate) const EXTRAS: Table<u32> = MARKS.next();
/// The cell's cage, or [`NO_CAGE`].
pub(crate) const CAGE_OF: Table<u16> = EXTRAS.next();
/// Each cage's sum, and then [`NO_CAGE`].
pub(crate) const CAGE_SUMS: Table<u16> = CAGE_OF.next();
pub(crate) const REGION_OF: Table<u8> = CAGE_SUMS.next();
pub(crate) const GIVENS: Table<u8> = REGION_OF.next();
/// It aligns the later tables, and keeps the entries out of the word in which the givens end.
const UNUSED: Table<u8> = GIVENS.next();
pub(crate) const ENTRIES: Table<u8> = UNUSED.next();
/// The cells of the first cage, then of the second, and so on.
pub(crate) const CAGE_CELLS: Table<u16> = ENTRIES.next();
/// Where each cage's cells end.
pub(crate) const CAGE_ENDS: Table<u16> = CAGE_CELLS.next();
const HOUSES_AT: usize = CAGE_ENDS.next::<u16>().0;

pub(crate) const NO_CAGE: u16 = u16::MAX;

/// What a puzzle holds besides its tables.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(crate) shape: Shape,
    pub(crate) cages: u16,
    /// The set of named rules.
    pub(crate) named: u8,
    pub(crate) is_jigsaw: bool,
    /// The extra houses are the diagonals, then the windows, then those that the caller listed.
    pub(crate) extra_houses: u8,
    pub(crate) windows: u8,
}

impl Head {
    pub(crate) const fn plain(shape: Shape) -> Self {
        Self { shape, cages: 0, named: 0, is_jigsaw: false, extra_houses: 0, windows: 0 }
    }
}

/// The words always have room for the head's size and houses.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Store<Words: ?Sized = [u32]> {
    pub(crate) head: Head,
    pub(crate) words: Words,
}

impl Store {
    #[inline(always)]
    fn cells(&self) -> usize {
        self.head.shape.cell_count().into()
    }

    #[inline(always)]
    fn part<T: Pod>(&self, start: usize, len: usize) -> &[T] {
        let part = bytemuck::must_cast_slice(&self.words).get(start..start + len);
        debug_assert!(part.is_some());
        part.unwrap_or_default()
    }

    #[inline(always)]
    fn part_mut<T: Pod>(&mut self, start: usize, len: usize) -> &mut [T] {
        let part = bytemuck::must_cast_slice_mut(&mut self.words).get_mut(start..start + len);
        debug_assert!(part.is_some());
        part.unwrap_or_default()
    }

    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn table<T: Pod>(&self, table: Table<T>) -> &[T] {
        self.part(table.start(self.cells()), self.cells())
    }

    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn table_mut<T: Pod>(&mut self, table: Table<T>) -> &mut [T] {
        self.part_mut(table.start(self.cells()), self.cells())
    }

    /// An item of a table, or zero beyond its end.
    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn get<T: Pod>(&self, table: Table<T>, index: u16) -> T {
        self.table(table).get(usize::from(index)).copied().unwrap_or(T::zeroed())
    }

    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn set<T: Pod>(&mut self, table: Table<T>, index: u16, value: T) {
        let item = self.table_mut(table).get_mut(usize::from(index));
        debug_assert!(item.is_some());
        if let Some(item) = item {
            *item = value;
        }
    }

    /// [`CAGE_OF`] and [`CAGE_SUMS`], which lie side by side.
    #[inline(always)]
    pub(crate) fn cage_of_and_sums_mut(&mut self) -> &mut [u16] {
        self.part_mut(CAGE_OF.start(self.cells()), 2 * self.cells())
    }

    /// The words of the tables from [`MARKS`] to [`GIVENS`]. The others hold the player's work, or
    /// follow from these.
    #[cfg(feature = "ffi")]
    #[inline(always)]
    pub(crate) fn defining_words(&self) -> &[u32] {
        let (start, end) = (MARKS.start(self.cells()), ENTRIES.start(self.cells()) / 4);
        self.part(start, end - start)
    }

    #[inline(always)]
    pub(crate) fn house_count(&self) -> u8 {
        3 * self.head.shape.size() + self.head.extra_houses
    }

    /// The start and length of the table of houses.
    #[inline(always)]
    fn houses_span(&self) -> (usize, usize) {
        let len = usize::from(self.house_count()) * usize::from(self.head.shape.size());
        (HOUSES_AT / size_of::<u16>() * self.cells(), len)
    }

    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn houses(&self) -> &[u16] {
        let (start, len) = self.houses_span();
        self.part(start, len)
    }

    pub(crate) fn houses_mut(&mut self) -> &mut [u16] {
        let (start, len) = self.houses_span();
        self.part_mut(start, len)
    }
}
