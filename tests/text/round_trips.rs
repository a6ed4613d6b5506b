//! What is written reads back.

use gridlet::host::queens::QueensBoard;
use gridlet::host::stars::StarBattle;
use gridlet::text::sudoku::Format;
use gridlet::text::{queens, stars, sudoku};

use crate::{GAME, PUZZLE, SOLUTION, assert_all_give, puzzle, read};

#[test]
fn sudoku_reads_back_from_every_format_that_holds_it() {
    let played = format!("box=3x3 givens={PUZZLE} entries=.1{}", ".".repeat(79));
    let large = format!("box=4x4 givens=G1{}", ".".repeat(254));
    let killer =
        "size=4 givens=1............... regions=aaababbbcccdcddd rules=diagonal cages=5:1,2";
    let text_formats =
        Vec::from_iter(Format::ALL.iter().copied().filter(|&format| format != Format::Svg));
    for (lines, formats) in [
        (&[PUZZLE, SOLUTION, PUZZLE][..], &text_formats[..]),
        (
            &["box=2x2 givens=.1....2..3....3.", &large],
            &[Format::Line, Format::Rows, Format::Csv, Format::Json, Format::Ipuz],
        ),
        (&[&played], &[Format::PuzzleLine, Format::Ipuz, Format::Opensudoku]),
        (&[killer], &[Format::Line, Format::Ipuz]),
        (&[GAME], &[Format::Line, Format::PuzzleLine]),
    ] {
        let puzzles = Vec::from_iter(lines.iter().map(|line| puzzle(line)));
        let texts = formats.iter().map(|&format| sudoku::write(&puzzles, format).unwrap());
        assert_all_give(read, &Vec::from_iter(texts), &puzzles);
    }
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    for format in [Format::Rows, Format::Csv, Format::Json, Format::Ipuz, Format::Opensudoku] {
        assert!(sudoku::write(&[puzzle(GAME)], format).is_err(), "{format}");
    }
}

#[test]
fn regions_read_back() {
    let lines = ["AABB/ACBB/CCDB/CDDD", "AAA/BBB/CCC", "AAAAB/ACCBB/CCDDB/EEDDB/EEEEE"];
    let boards = lines.map(|line| line.parse::<StarBattle>().unwrap());
    let formats = [stars::Format::Rows, stars::Format::Line, stars::Format::Json];
    let texts = formats.map(|format| stars::write(&boards, format).unwrap());
    assert_all_give(|text| stars::read(text, 1), &texts, &boards);
}

#[test]
fn solutions_of_queens_read_back() {
    let solutions: [&[u8]; 3] = [&[1, 3, 0, 2], &[2, 0, 3, 1], &[0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9]];
    let formats =
        [queens::Format::Rows, queens::Format::Columns, queens::Format::Line, queens::Format::Json];
    let texts = formats.map(|format| {
        let (mut writer, mut out) = (queens::Writer::new(format), Vec::new());
        solutions.iter().for_each(|columns| writer.write(&mut out, columns).unwrap());
        writer.finish(&mut out);
        String::from_utf8(out).unwrap()
    });
    let boards = solutions.map(|columns| {
        QueensBoard::from_columns(&Vec::from_iter(
            columns.iter().map(|&column| Some(column.into())),
        ))
        .unwrap()
    });
    assert_all_give(queens::read, &texts, &boards);
}
