//! No text makes the reader panic, hang, yield a cell above 9, or depend on how it is cut up.
//!
//! `cargo +nightly fuzz run reader fuzz/corpus/reader tests/formats -- -max_total_time=600 -timeout=2`

#![no_main]

use gridlet::sudoku::{Event, Grid, Problem, Reader};

fn read(mut text: &[u8], piece_len: usize) -> Vec<Result<Grid, Problem>> {
    let (mut reader, mut line, mut readings) = (Reader::new(), [0; 1000], Vec::new());
    let mut piece: &[u8] = &[];
    loop {
        match reader.read(&mut line, &mut piece, text.is_empty()) {
            Event::Puzzle(puzzle) => readings.push(Ok(Grid::new(puzzle.cells()).unwrap())),
            Event::Malformed(problem) => readings.push(Err(problem)),
            Event::NeedInput => (piece, text) = text.split_at(piece_len.min(text.len())),
            Event::Finished => return readings,
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = read(text, usize::MAX);
    assert!(!whole.is_empty(), "a text must yield a puzzle or a problem");
    assert_eq!(read(text, 1 + text.len() % 97), whole);
});
