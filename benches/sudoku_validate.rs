//! Validation against a plain bitmask loop, and reading in the layouts of big files.

mod support;

use std::hint::black_box;

use gridlet::text::Input;
use gridlet::text::sudoku::{Batch, Options, Reader};
use gridlet::unstable::{Cpu, validate_on};
use support::{digest, entry, race};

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

/// A digest of all the grids in a text.
fn read(text: &str) -> u64 {
    let mut reader = Reader::new(Input::from_text(text), &Options::default()).unwrap();
    let (mut batch, mut sum) = (Batch::default(), 0);
    while reader.fill(&mut batch, 1024, 1024) {
        let grids = batch.grids().iter().zip(batch.earlier() as usize..);
        sum += grids.map(|(cells, index)| digest(index, cells)).sum::<u64>();
    }
    sum
}

fn race_layouts(lines: &[String]) {
    let text = |layout: fn(&String) -> String| String::from_iter(lines.iter().map(layout));
    let plain = text(|line| format!("{line}\n"));
    let rows = text(|line| {
        String::from_iter((0..9).map(|row| format!("{}\n", &line[9 * row..][..9]))) + "\n"
    });
    let json = text(|line| format!("{{\"id\": 7, \"puzzle\": \"{line}\"}}\n"));
    let layouts = [("one line", &plain), ("nine rows", &rows), ("JSON Lines", &json)];
    race("read", 201, lines.len(), layouts.map(|(name, text)| entry(name, || read(text))).into());
}

fn main() {
    let puzzles: Vec<_> = (0..2000).map(|_| sudoku::Sudoku::generate()).collect();
    race_layouts(&Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.to_str_line().to_string())));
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
