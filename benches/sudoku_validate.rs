//! Validation against a plain bitmask loop.

mod support;

use std::hint::black_box;

use gridlet::unstable::{Cpu, validate_on};
use support::{entry, race};

fn is_valid_plainly(cells: &[u8; 81]) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    for row in 0..9 {
        for column in 0..9 {
            let digit = cells[row * 9 + column];
            if digit == 0 {
                continue;
            }
            let (bit, square) = (1 << (digit % 16), row / 3 * 3 + column / 3);
            if digit > 9 || (rows[row] | columns[column] | boxes[square]) & bit != 0 {
                return false;
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[square] |= bit;
        }
    }
    true
}

fn main() {
    let puzzles: Vec<_> = (0..2000).map(|_| sudoku::Sudoku::generate()).collect();
    let full = puzzles.iter().map(|puzzle| puzzle.solution().unwrap().to_bytes()).collect();
    let partial = puzzles.iter().map(|puzzle| puzzle.to_bytes()).collect();
    for (title, grids) in [("validate full grids", full), ("validate partly filled grids", partial)]
    {
        let grids: Vec<[u8; 81]> = grids;
        let count = |is_valid: &dyn Fn(&[u8; 81]) -> bool| {
            grids.iter().filter(|grid| black_box(is_valid)(grid)).count()
        };
        let mut contestants = vec![entry("plain", || count(&is_valid_plainly))];
        contestants.extend(Cpu::all().map(|cpu| {
            entry(cpu.name(), move || count(&|cells| validate_on(cpu, cells) == Ok(None)))
        }));
        race(title, 201, grids.len(), contestants);
    }
}
