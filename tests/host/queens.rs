//! Owned boards of queens, and counts.

use gridlet::host::ErrorKind;
use gridlet::host::queens::{self, CompletionVerdict, QueensBoard};
use gridlet::queens::{Rule, Scope, unit_count};

use crate::assert_refused;

#[test]
fn every_way_to_count_agrees_with_the_published_numbers() {
    for (scope, expected) in [(Scope::All, 14_200), (Scope::Unique, 1787)] {
        assert_eq!(queens::count(12, scope).unwrap().run(), Ok(expected));
        assert_eq!(queens::count_whole(12, scope), Ok(expected));
        assert_eq!(queens::solutions(12, scope).unwrap().count() as u64, expected);
    }
    let units = unit_count(12).unwrap();
    let share = |block| queens::count_units(12, block).unwrap().run().unwrap();
    assert_eq!(share(0..5) + queens::blocks(12, 5..units).map(share).sum::<u64>(), 14_200);
    assert_eq!(queens::count_block(12, 5..units), Ok(share(5..units)));
    assert_refused(queens::count_units(12, 0..units + 1), ErrorKind::BadInput, "has the units");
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
