//! A sum of cells, and its form in the workspace.

use crate::lookup::Lookup;

/// A derived sum of more cells than this costs more time than it saves.
pub(super) const MAX_CELLS: usize = 6;
pub(super) const HEADER: usize = 3;

/// A sum in the workspace: its total, how many cells it has, how many are added or [`CAGE`], and
/// the cells.
pub(super) type Derived = [u16; HEADER + MAX_CELLS];
pub(super) const CAGE: u16 = u16::MAX;

/// Cells whose digits have a known total.
#[derive(Clone, Copy)]
pub(super) struct Sum<'a> {
    pub(super) cells: &'a [u16],
    /// How many of the cells are added. The rest are subtracted.
    pub(super) added: u16,
    pub(super) total: i16,
    /// Whether all are added, and no digit may repeat.
    pub(super) is_cage: bool,
}

impl<'a> Sum<'a> {
    #[inline(always)]
    pub(super) fn unpack([total, len, added, cells @ ..]: &'a Derived) -> Self {
        Self {
            cells: cells.span(0..*len),
            added: *added,
            total: total.cast_signed(),
            is_cage: *added == CAGE,
        }
    }
}
