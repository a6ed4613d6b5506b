//! Owned boards of queens, and counts.

use gridlet::host::queens::{self, CompletionVerdict, QueensBoard};
use gridlet::host::{ErrorKind, Seed};
use gridlet::queens::UnitVersion::{V1, V2};
use gridlet::queens::{MIN_UNIT_WORKSPACE_WORDS, Rule, Scope, count_workspace_words};

use crate::assert_refused;

#[test]
fn every_way_to_count_agrees_with_the_published_numbers() {
    for (scope, expected) in [(Scope::All, 14_200), (Scope::Unique, 1787)] {
        assert_eq!(queens::count(12, scope).unwrap().run(), Ok(expected));
        assert_eq!(queens::count_whole(12, scope), Ok(expected));
        assert_eq!(queens::solutions(12, scope).unwrap().count() as u64, expected);
    }
    let units = V2.unit_count(12).unwrap();
    let share = |block| queens::count_units(12, V2, block).unwrap().run().unwrap();
    assert_eq!(share(0..500) + share(500..units), 14_200);
    assert_refused(queens::count_units(12, V2, 0..units + 1), ErrorKind::BadInput, "has the units");
    assert_refused(queens::unit_version(3), ErrorKind::BadInput, "must be 1 or 2");
    assert_refused(queens::count(29, Scope::All), ErrorKind::BadInput, "at most 28");
}

#[test]
fn a_board_is_completed_or_refuted() {
    let complete =
        |queens, blocked| QueensBoard::new(4, queens, blocked).unwrap().complete().run().unwrap();
    assert_eq!(complete(&[], &[[0, 2]]).columns, Some(vec![1, 3, 0, 2]));
    assert_eq!(complete(&[[0, 0]], &[]).verdict, CompletionVerdict::Unsolvable);
    let invalid = complete(&[[0, 1]], &[[0, 1]]);
    assert_eq!(
        (invalid.verdict, invalid.conflict.unwrap().rule),
        (CompletionVerdict::Invalid, Rule::Blocked)
    );
    assert_eq!(QueensBoard::new(8, &[], &[]).unwrap().completions().count(), 92);
    assert_refused(QueensBoard::new(4, &[[0, 4]], &[]), ErrorKind::BadInput, "off the board");
    assert_refused(QueensBoard::from_columns(&[None; 65]), ErrorKind::BadInput, "1 to 64");
}

#[test]
fn attacks_and_conflicts_take_any_queens() {
    let board = QueensBoard::new(5, &[[0, 0], [0, 3], [2, 4], [4, 1]], &[[4, 1], [1, 1]]).unwrap();
    assert_eq!(board.to_string(), "Q..Q.\n.x...\n....Q\n.....\n.!...");
    assert_eq!(board.conflicts(), Ok(vec![[0, 0], [0, 3], [4, 1]]));
    let is_attacked = |&[row, column]: &[usize; 2]| {
        board.queens().iter().any(|&[from_row, from_column]| {
            let (down, across) = (row.abs_diff(from_row), column.abs_diff(from_column));
            (down, across) != (0, 0) && (down == 0 || across == 0 || down == across)
        })
    };
    let squares = (0..25).map(|square| [square / 5, square % 5]);
    assert_eq!(board.attacks(), Ok(squares.filter(is_attacked).collect()));
}

#[test]
fn a_count_stops_inside_a_unit() {
    let mut job = queens::count_units(28, V1, 9_011_056..9_011_058).unwrap();
    let stopped = job.run_until(|progress| progress.found > 0);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
    let (found, fraction) = (job.progress().found, job.progress().fraction);
    assert!(job.run_until(|progress| progress.found > found).is_err());
    assert_eq!(job.progress().fraction, fraction, "it is still in the same unit");
}

#[test]
fn samples_of_a_unit_in_many_parts_average_to_its_count() {
    let workspace = &mut vec![0; MIN_UNIT_WORKSPACE_WORDS];
    let mut sample =
        |seed| queens::sample_units(18, V1, 5000..5001, workspace, Seed(seed), || 0.0).unwrap();
    let samples = Vec::from_iter((0..400).map(&mut sample));
    assert!(samples.iter().all(|sample| !sample.is_exact));
    let mean = samples.iter().map(|sample| sample.solutions).sum::<f64>() / 400.0;
    assert!((mean / 59_480.0 - 1.0).abs() < 0.1, "{mean}");
}

#[test]
fn the_plain_search_agrees_with_every_unit() {
    for (n, version) in [(10, V1), (11, V1), (10, V2), (11, V2), (12, V2)] {
        for unit in 0..version.unit_count(n).unwrap() {
            let joined = queens::count_units(n, version, unit..unit + 1).unwrap().run().ok();
            assert_eq!(queens::recount_plainly(n, version, unit..unit + 1, || false), Ok(joined));
        }
    }
    assert_eq!(queens::recount_plainly(28, V1, 0..1, || true), Ok(None));
}

#[test]
fn pieces_of_the_largest_boards_agree_with_the_plain_search() {
    let workspace = &mut vec![0; count_workspace_words(28)];
    for (n, version) in [(23, V1), (27, V2), (28, V2)] {
        let units = (0..).map(|turn| 3 * turn * 2_654_435_761 % version.unit_count(n).unwrap());
        let recounts = units.skip(1).filter_map(|unit| {
            queens::audit_piece(n, version, unit, workspace, Seed(unit)).unwrap()
        });
        let recounts = Vec::from_iter(recounts.take(2));
        assert!(
            recounts.iter().all(|recount| recount.joined == recount.plain),
            "{n}: {recounts:?}"
        );
        assert!(recounts.iter().any(|recount| recount.plain > 0), "{n}");
    }
}
