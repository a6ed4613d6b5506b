//! Sudoku in loose text.

use std::fs;
use std::path::Path;

use gridlet::host::sudoku::{Digits, Sudoku};
use gridlet::text::Problem;
use gridlet::text::sudoku::{Format, write};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{PUZZLE, SOLUTION, assert_all_give, layout, puzzle, read, stream};

#[test]
fn how_a_file_is_cut_into_pieces_changes_nothing() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats")).unwrap();
    let mut paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
    paths.retain(|path| !path.ends_with("expected.tsv"));
    assert!(paths.len() > 60);
    for path in paths {
        let bytes = fs::read(&path).unwrap();
        let (pieces, whole) = (stream(&*bytes, 5), stream(&*bytes, 1 << 16));
        // A grid is answered when the text pauses, and cannot wait for a saved game's moves.
        let is_late = |problem: &Problem| problem.message.contains("after its grid");
        assert!(
            pieces == whole || pieces.iter().any(|record| record.as_ref().is_err_and(is_late)),
            "{path:?}"
        );
    }
}

#[test]
fn other_sizes_are_read_in_every_layout_and_alphabet() {
    for (size, width) in [(4, 2), (6, 3), (8, 4), (12, 4), (16, 4), (25, 5)] {
        let digit = |cell: usize| {
            let (row, column, height) = (cell / size, cell % size, size / width);
            if cell % 5 == 1 && size != 25 || cell % 7 == 3 {
                0
            } else {
                1 + (row % height * width + row / height + column) % size
            }
        };
        let digits = Vec::from_iter((0..size * size).map(|cell| digit(cell) as u8));
        let spelt = |blank: &str, name: &dyn Fn(u32) -> String| {
            Vec::from_iter(
                digits
                    .iter()
                    .map(|&digit| if digit == 0 { blank.into() } else { name(digit.into()) }),
            )
        };
        let symbols = |shift: u32| {
            spelt(".", &|digit| char::from_digit(digit + shift - 1, 36).unwrap().into())
        };
        let numbers = |blank| spelt(blank, &|digit| digit.to_string());
        let usual = symbols(1);
        let mut texts = vec![
            usual.concat().to_uppercase(),
            format!("\"{}\"", usual.concat()),
            layout(&usual, "", "\r\n"),
            format!("| {} |", layout(&usual, " ", " |\n+------+\n| ")),
            format!("║ {} ║", layout(&usual, " ", " ║\n:---+---:\n║ ")),
            layout(&digits, " ", "\n"),
            layout(&numbers("-1"), " ", "\n"),
            layout(&numbers(""), "\t", "\n"),
            layout(&numbers(""), ",", "\n"),
            format!("[[{}]]", layout(&digits, ", ", "], [")),
            format!("[[{}]]", layout(&numbers("null"), ", ", "],\n[")),
            format!("[\n  [{}],\n]", layout(&digits, ", ", "],\n  [")),
            format!("[\n\"{}\"\n]", layout(&usual, "", "\",\n\"")),
            format!("[['{}']]", layout(&usual, "', '", "'],\n['")),
            layout(&symbols(0), "", "\n"),
            layout(&symbols(10), " ", "\n"),
        ];
        texts.extend(texts.clone().iter().map(|text| format!("A title\n{text}\n")));
        assert_all_give(
            read,
            &texts,
            &[Sudoku::try_from(Digits::try_from(digits.clone()).unwrap()).unwrap()],
        );
    }
}

#[test]
fn a_table_may_stand_in_a_code_fence() {
    assert_all_give(read, &[format!("```csv\nid,puzzle\n1,{PUZZLE}\n```\n")], &[puzzle(PUZZLE)]);
}

#[test]
fn a_jigsaws_regions_may_follow_its_cells() {
    let jigsaw = puzzle("size=4 givens=1............... regions=aaababbbcccdcddd");
    assert_all_give(read, &["1............... aaababbbcccdcddd".into()], &[jigsaw]);
}

#[test]
fn a_bad_record_has_its_line_and_stops_nothing() {
    let text = format!(
        "{PUZZLE}\nbox=2x2 rules=x\n.1....2..3....3.\n{}\n\n1.....\n..2...\n....3.\nid=a box=2x2\n",
        &PUZZLE[2..]
    );
    let reading = read(&text);
    assert_eq!(
        Vec::from_iter(reading.puzzles.iter().map(|puzzle| puzzle.shape().size())),
        [9, 4, 4]
    );
    let mut lines = Vec::from_iter(reading.problems.iter().map(|problem| problem.line.unwrap()));
    lines.dedup();
    assert_eq!(lines, [2, 4, 6], "{:?}", reading.problems);
}

/// The fast path takes no line that ends in a bare carriage return.
#[test]
fn the_fast_path_for_rows_gives_what_the_slow_one_does() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut blocks =
        vec!["3\n".into(), "Solution\n".into(), format!("{PUZZLE}\n"), "123456789\n".into()];
    for cells in [PUZZLE, SOLUTION, &PUZZLE.replace('.', "0"), &".".repeat(81)] {
        let symbols = Vec::from_iter(cells.chars());
        let rows = layout(&symbols, "", "\n");
        blocks.extend([
            format!("{rows}\n\n"),
            format!("{rows}\n"),
            format!("{rows}\n").repeat(3),
            format!("{rows}\n\n").replace('\n', "\r\n"),
            format!("Grid 07\n{rows}\n"),
            format!("{}\n{}\n{}\n\n", &rows[..30], &rows[30..60], &rows[60..]),
            layout(&symbols, " ", "\n") + "\n\n",
            layout(&symbols, ",", "\n") + "\n\n",
            write(&[puzzle(cells)], Format::Grid).unwrap() + "\n",
        ]);
    }
    let strays = ["\n", "\n\n", "-----------\n", "Puzzle 2\n", " ", "|", "5", "0", ""];
    for _ in 0..1500 {
        let mut text = String::from_iter((0..4).map(|_| &blocks[below(blocks.len())][..]));
        for _ in 0..below(3) {
            let places = Vec::from_iter(text.match_indices(['\n', '6']).map(|(at, _)| at + 1));
            let start = below(places.len());
            let end = (start + below(3) / 2).min(places.len() - 1);
            text.replace_range(places[start]..places[end], strays[below(strays.len())]);
        }
        let slow = stream(text.replace("\r\n", "\r").replace('\n', "\r"), 1 << 16);
        assert_eq!(stream(&*text, 1 << 16), slow, "{text}");
        assert_eq!(stream(&*text, 47), slow, "{text}");
    }
}

#[test]
fn utf16_needs_its_byte_order_mark() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    assert_eq!(stream(utf16(&format!("\u{FEFF}{PUZZLE}")), 64), [Ok((1, puzzle(PUZZLE)))]);
    let records = stream(utf16(PUZZLE), 64);
    assert!(
        matches!(&records[..], [Err(problem)] if problem.message.contains("binary")),
        "{records:?}"
    );
}
