//! Steps from one solution to the next with no state but the solution itself.
//!
//! These calls have no budget: each runs until it has an answer, which near n = 32 takes hours on a
//! small chip.

#[cfg(not(small))]
use super::ordered::Search;
use crate::Error;
use crate::queens::board::{MAX_SIZE, NO_QUEEN, size_within};
use crate::queens::check::check;
#[cfg(small)]
use crate::queens::check::{Square, attack, queens};

/// Writes the lexicographically first solution for a board of `columns.len()` rows. Returns false,
/// with nothing written, if there is none.
///
/// It has no budget; where that matters, use a [`Search`](crate::queens::Search).
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`].
pub fn first_solution(columns: &mut [u8]) -> Result<bool, Error> {
    size_within(columns.len(), 1..=MAX_SIZE)?;
    Ok(search_from(columns, 0, 0))
}

/// Replaces a solution with the next in lexicographic order. Returns false, and leaves it as it
/// is, if it was the last.
///
/// It has no budget; where that matters, use a [`Search`](crate::queens::Search).
///
/// ```
/// let mut columns = [1, 3, 0, 2];
/// assert!(gridlet::queens::next_solution(&mut columns)?);
/// assert_eq!(columns, [2, 0, 3, 1]);
/// # Ok::<(), gridlet::Error>(())
/// ```
///
/// # Errors
/// A size outside 1 to [`MAX_SIZE`], or an array that is not a solution.
pub fn next_solution(columns: &mut [u8]) -> Result<bool, Error> {
    size_within(columns.len(), 1..=MAX_SIZE)?;
    match (check(columns), &*columns) {
        (Ok(None), [above @ .., last]) if columns.iter().all(|&column| column != NO_QUEEN) => {
            let (row, column) = (above.len(), last + 1);
            Ok(search_from(columns, row, column))
        }
        _ => Err(Error::NotASolution),
    }
}

/// Searches on from the square at `row` and `column`, keeping the queens above it.
#[cfg(not(small))]
fn search_from(columns: &mut [u8], row: usize, column: u8) -> bool {
    let above = columns.get(..row).unwrap_or_default();
    let found = Search::from_square(columns.len() as u8, above, column).next();
    found
        .inspect(|found| columns.iter_mut().zip(found.iter()).for_each(|(to, &from)| *to = from))
        .is_some()
}

/// The same in the least flash. It works on a copy, so the caller's array only ever holds solutions.
#[cfg(small)]
fn search_from(columns: &mut [u8], mut row: usize, mut column: u8) -> bool {
    let n = columns.len();
    let mut path = [0; MAX_SIZE];
    path.iter_mut().zip(&*columns).for_each(|(copy, &column)| *copy = column);
    while row < n {
        if usize::from(column) == n {
            let Some(above) = row.checked_sub(1) else { return false };
            (row, column) = (above, path[above % MAX_SIZE] + 1);
        } else if is_safe(&path[..row % MAX_SIZE], column) {
            path[row % MAX_SIZE] = column;
            (row, column) = (row + 1, 0);
        } else {
            column += 1;
        }
    }
    columns.iter_mut().zip(&path).for_each(|(column, &found)| *column = found);
    true
}

#[cfg(small)]
fn is_safe(above: &[u8], column: u8) -> bool {
    let square = Square { row: above.len() as u8, column };
    queens(above).all(|queen| attack(queen, square).is_none())
}
