//! The slow and obvious Sudoku oracles, and grids to try them on.

use std::collections::HashSet;

use proptest::prelude::*;

pub type Cells = [u8; 81];

/// A cell's row, column and box.
pub fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

pub fn are_peers(a: usize, b: usize) -> bool {
    a != b && (0..3).any(|kind| houses(a)[kind] == houses(b)[kind])
}

/// The first repeat: the earlier cell, the later one, and the kind of house.
pub fn conflict(cells: &Cells) -> Option<(usize, usize, usize)> {
    let mut seen = HashSet::new();
    for second in (0..81).filter(|&cell| cells[cell] != 0) {
        for (kind, house) in houses(second).into_iter().enumerate() {
            if !seen.insert((kind, house, cells[second])) {
                let is_twin =
                    |&cell: &usize| houses(cell)[kind] == house && cells[cell] == cells[second];
                return Some(((0..81).find(is_twin).unwrap(), second, kind));
            }
        }
    }
    None
}

pub fn candidates(cells: &Cells, cell: usize) -> Vec<u8> {
    let mut taken = [cells[cell] != 0; 10];
    (0..81)
        .filter(|&peer| are_peers(cell, peer))
        .for_each(|peer| taken[cells[peer] as usize] = true);
    (1..=9).filter(|&digit| !taken[digit as usize]).collect()
}

/// Up to `limit` solutions, sorted.
pub fn solutions(cells: &Cells, limit: usize) -> Vec<Cells> {
    fn extend(cells: &mut Cells, limit: usize, found: &mut Vec<Cells>) {
        let blanks =
            (0..81).filter(|&cell| cells[cell] == 0).map(|cell| (cell, candidates(cells, cell)));
        let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else {
            return found.push(*cells);
        };
        for digit in digits {
            if found.len() < limit {
                cells[cell] = digit;
                extend(cells, limit, found);
            }
        }
        cells[cell] = 0;
    }
    let mut found = Vec::new();
    if conflict(cells).is_none() {
        extend(&mut cells.clone(), limit, &mut found);
    }
    found.sort_unstable();
    found
}

pub fn solves(solution: &Cells, puzzle: &Cells) -> bool {
    let keeps = |cell: usize| {
        (1..=9).contains(&solution[cell]) && [0, solution[cell]].contains(&puzzle[cell])
    };
    (0..81).all(keeps) && conflict(solution).is_none()
}

/// A full grid with its digits, bands, stacks and lines shuffled.
pub fn full_grids() -> impl Strategy<Value = Cells> {
    const SEED: &[u8; 81] =
        b"617382495945167382832459617581674923769213854423895176296541738374928561158736249";
    let three = || Just([0, 1, 2]).prop_shuffle();
    let lines = || {
        (three(), [three(), three(), three()]).prop_map(|(bands, within)| {
            std::array::from_fn::<usize, 9, _>(|i| bands[i / 3] * 3 + within[i / 3][i % 3])
        })
    };
    (lines(), lines(), Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle()).prop_map(
        |(rows, columns, digits)| {
            std::array::from_fn(|cell| {
                digits[(SEED[rows[cell / 9] * 9 + columns[cell % 9]] - b'1') as usize]
            })
        },
    )
}

/// A full grid with some cells blanked, and then up to two overwritten.
pub fn puzzles(blanks: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Cells> {
    let blanked = proptest::sample::subsequence((0..81).collect::<Vec<usize>>(), blanks);
    let changes = proptest::collection::vec((0..81_usize, 0..=9_u8), 0..3);
    (full_grids(), blanked, changes).prop_map(|(mut cells, blanked, changes)| {
        blanked.into_iter().for_each(|cell| cells[cell] = 0);
        changes.into_iter().for_each(|(cell, digit)| cells[cell] = digit);
        cells
    })
}
