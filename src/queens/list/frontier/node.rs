//! What a node holds, and which of its squares are worth trying.
//!
//! Each field of a node is one lane. The first four are sets of columns. The others hold its *path*:
//! a code for the column of each of its newest queens. The last row needs none, since a node that
//! has only that row left is a solution, whose last queen is its one untried square.

use crate::queens::board::MAX_SIZE;
use crate::queens::list::column_set::ColumnSet;
use crate::simd::{Simd, Vector};

pub(super) const FREE_COLUMNS: usize = 0;
const RIGHTWARD: usize = 1;
const LEFTWARD: usize = 2;
pub(super) const UNTRIED: usize = 3;
const PATH: usize = 4;
const PATH_FIELDS: usize = 3;
pub(super) const FIELDS: usize = PATH + PATH_FIELDS;

/// The rows below a node's own that are checked one by one. Further ones seldom repay the work.
const NEAR_ROWS: u32 = 3;

/// One node in each lane.
pub(super) type Nodes<S, L> = [Vector<S, L>; FIELDS];

/// A lane that holds a field.
pub(super) trait Width: ColumnSet {
    /// The most rows that a path tells.
    const ROWS: usize = PATH_FIELDS * Self::CODES_PER_FIELD + 1;
    /// The rows below a node's own that are looked at. On a larger board, dead ends show sooner.
    const LOOKAHEAD: u32;
}

impl Width for u16 {
    const LOOKAHEAD: u32 = 4;
}

impl Width for u32 {
    const LOOKAHEAD: u32 = 12;
}

/// The nodes of the next row, once `queen` is placed. Their untried squares are yet to be set.
#[inline(always)]
pub(super) fn child<S: Simd, L: Width>(parent: Nodes<S, L>, queen: Vector<S, L>) -> Nodes<S, L> {
    let mut child = parent;
    child[FREE_COLUMNS] = parent[FREE_COLUMNS] ^ queen;
    child[RIGHTWARD] = (parent[RIGHTWARD] | queen) << 1;
    child[LEFTWARD] = (parent[LEFTWARD] | queen) >> 1;
    // The path's fields take turns, so that only one of them is shifted.
    child[PATH] = parent[FIELDS - 1] << L::CODE_BITS | L::code(queen);
    child[PATH + 1..].copy_from_slice(&parent[PATH..FIELDS - 1]);
    child
}

/// Ends `columns` with a node's path, and then its leftmost untried square.
#[inline(always)]
pub(super) fn read_path<L: Width>(node: [L; FIELDS], columns: &mut [u8; MAX_SIZE]) {
    columns[MAX_SIZE - 1] = node[UNTRIED].into().trailing_zeros() as u8;
    for age in 0..L::ROWS - 1 {
        let codes: u64 = node[PATH + age % PATH_FIELDS].into();
        columns[MAX_SIZE - 2 - age] =
            L::bit_of(codes >> ((age / PATH_FIELDS) as u32 * L::CODE_BITS));
    }
}

/// The squares that no queen attacks, `distance` rows below the node's own.
#[inline(always)]
pub(super) fn open<S: Simd, L: Width>(node: Nodes<S, L>, distance: u32) -> Vector<S, L> {
    node[FREE_COLUMNS] & !(node[RIGHTWARD] << distance | node[LEFTWARD] >> distance)
}

/// The open squares of the node's row, less those that the rows below show to be dead ends.
#[inline(always)]
pub(super) fn worth_trying<S: Simd, L: Width>(node: Nodes<S, L>) -> Vector<S, L> {
    let (mut worth, mut urgent) = (open(node, 0), node[FREE_COLUMNS]);
    // There are as many empty rows as free columns, so these bits count the rows not yet seen.
    let mut unseen = node[FREE_COLUMNS].without_lowest_bit();
    for distance in 1..L::LOOKAHEAD + 1 {
        let is_off_board = unseen.is_zero();
        let open = open(node, distance) & !is_off_board;
        // A row needs a square, and if it has only one, that must not be attacked.
        if distance <= NEAR_ROWS {
            let (is_shut, only) = ((open | is_off_board).is_zero(), if_single(open));
            worth = worth & !(is_shut | only | only << distance | only >> distance);
        }
        (urgent, unseen) = (urgent & !open, unseen.without_lowest_bit());
    }
    // A column that no row below can fill must be taken now, and two cannot be.
    let urgent = urgent & unseen.is_zero();
    worth & (if_single(urgent) | urgent.is_zero())
}

/// Empties the sets that have several columns.
#[inline(always)]
fn if_single<S: Simd, L: Width>(columns: Vector<S, L>) -> Vector<S, L> {
    columns & columns.without_lowest_bit().is_zero()
}
