//! Where a digit can lie in a band, given the triads that it has left.

use crate::sudoku::grid::band::{BAND, COLUMN, ROW, TRIAD, TRIADS};

/// The six patterns in which a digit can lie in a band.
const BOX_OF_ROW: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The band rule as tables.
struct Patterns {
    /// For each set of patterns, the cells in any of them and the cells in all of them.
    cells: [[u32; 2]; 64],
    /// For each set of triads, with bit `3 * box + row`, the patterns that it allows.
    allowed: [u8; 512],
}

static PATTERNS: Patterns = {
    let mut tables = Patterns { cells: [[0, BAND]; 64], allowed: [0; 512] };
    let mut case = 0;
    while case < 512 * 6 {
        let (set, pattern) = (case / 6, case % 6);
        let [top, middle, bottom] = BOX_OF_ROW[pattern];
        let is_allowed = set >> (3 * top) & set >> (3 * middle + 1) & set >> (3 * bottom + 2) & 1;
        tables.allowed[set] |= (is_allowed as u8) << pattern;
        if set < 64 && set >> pattern & 1 != 0 {
            let cells = TRIAD << (3 * top) | TRIAD << (9 + 3 * middle) | TRIAD << (18 + 3 * bottom);
            tables.cells[set] = [tables.cells[set][0] | cells, tables.cells[set][1] & cells];
        }
        case += 1;
    }
    tables
};

/// The cells in any pattern that these triads allow, and the cells in all of them.
#[inline(always)]
pub(super) fn band_rule(triads: u32) -> [u32; 2] {
    if cfg!(target_arch = "avr") {
        return band_rule_without_tables(triads);
    }
    let patterns = PATTERNS.allowed[((triads | triads >> 8 | triads >> 16) & ROW) as usize];
    PATTERNS.cells[usize::from(patterns % 64)]
}

/// AVR copies constants into RAM, where the tables would take half of an Uno's.
fn band_rule_without_tables(triads: u32) -> [u32; 2] {
    const fn first_cells(pattern: usize) -> u32 {
        let [top, middle, bottom] = BOX_OF_ROW[pattern];
        1 << (3 * top) | 1 << (9 + 3 * middle) | 1 << (18 + 3 * bottom)
    }
    const FIRST_CELLS: &[u32] = &[
        first_cells(0),
        first_cells(1),
        first_cells(2),
        first_cells(3),
        first_cells(4),
        first_cells(5),
    ];
    let allowed = FIRST_CELLS.iter().filter(|&&firsts| triads & firsts == firsts);
    allowed
        .fold([0, TRIADS], |[any, all], firsts| [any | firsts, all & firsts])
        .map(|firsts| firsts * TRIAD)
}

/// Given the columns that a digit has in a band, the cells of those that are a box's last.
#[inline(always)]
pub(super) fn needed_columns(columns: u32) -> u32 {
    const fn work_out(columns: u32) -> u32 {
        const FIRST_OF_EACH_BOX: u32 = TRIADS & ROW;
        let spare = columns & columns.wrapping_sub(FIRST_OF_EACH_BOX);
        (columns & !(((spare >> 1 | spare >> 2) & FIRST_OF_EACH_BOX) * TRIAD)) * COLUMN
    }
    static NEEDED: [u32; 512] = {
        let (mut table, mut columns) = ([0; 512], 0);
        while columns < table.len() {
            table[columns] = work_out(columns as u32);
            columns += 1;
        }
        table
    };
    if cfg!(small) { work_out(columns) } else { NEEDED[(columns & ROW) as usize] }
}

#[test]
fn the_band_rule_is_the_same_without_its_tables() {
    for set in 0..512_u32 {
        let triads = crate::bits::members(set).fold(0, |triads, triad| triads | 1 << (3 * triad));
        assert_eq!(band_rule_without_tables(triads), band_rule(triads));
    }
}
