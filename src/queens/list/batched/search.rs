//! Which depth is next, and the pass over its batch.

use core::ops::ControlFlow;

use super::node::{
    CODE_BITS, CODES, FREE_COLUMNS, LEFTWARD, Level, PATH, RIGHTWARD, UNTRIED, path_field,
};
use super::region::{FreeRow, Region};
use crate::lookup::Lookup;
use crate::queens::list::column_set::ColumnSet;
use crate::simd::{Simd, Vector, vectorized};

/// With this many rows or fewer below it, a child is checked against all of them. Each row more
/// drops doomed nodes sooner, but adds work to every node and another copy of the pass.
const LOOKAHEAD_ROWS: usize = 7;
/// Stands for any more, of which only the first is checked.
const MANY_ROWS: usize = LOOKAHEAD_ROWS + 1;

/// Searches one region, handing batches of complete nodes to `on_leaves`.
pub(crate) fn search<S: Simd, const FIELDS: usize, const CAPACITY: usize>(
    simd: S,
    region: &Region,
    levels: &mut [Level<FIELDS, CAPACITY>],
    mut on_leaves: impl FnMut(&Level<FIELDS, CAPACITY>, usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let batch = Pass::<S, FIELDS, CAPACITY>::BATCH;
    let mut lens = [0; CODES];
    lens[0] = levels.first_mut().map_or(0, |roots| region.write_roots(roots));

    // Depths above `top` are empty, so `top` is drained even when its batch is not full.
    let (mut top, mut depth) = (0, 0);
    while let Some(below @ [_, ..]) = region.rows.get(depth + 2..)
        && let Some([parents, children, ..]) = levels.get_mut(depth..)
        && let Some([parents_len, children_len, ..]) = lens.get_mut(depth..)
    {
        if *parents_len >= batch || (depth == top && *parents_len > 0) {
            let pass = Pass { simd, parents, children, below };
            (*parents_len, *children_len) = pass.run((*parents_len, *children_len));
            if below.len() == 1 {
                on_leaves(children, core::mem::take(children_len))?;
            } else if *children_len >= batch {
                depth += 1;
            }
        } else if depth == top {
            (top, depth) = (top + 1, top + 1);
        } else {
            depth -= 1;
        }
    }
    ControlFlow::Continue(())
}

/// One pass over the newest batch of a depth.
struct Pass<'a, S, const FIELDS: usize, const CAPACITY: usize> {
    simd: S,
    parents: &'a mut Level<FIELDS, CAPACITY>,
    children: &'a mut Level<FIELDS, CAPACITY>,
    /// The children's row and those below it.
    below: &'a [FreeRow],
}

/// One node in each lane.
type Nodes<S, const FIELDS: usize> = [Vector<S, u16>; FIELDS];

impl<S: Simd, const FIELDS: usize, const CAPACITY: usize> Pass<'_, S, FIELDS, CAPACITY> {
    const LANES: usize = Vector::<S, u16>::LANES;
    /// A depth has room for a batch that is nearly full, the children of a full one, and one
    /// vector's overhang.
    const BATCH: usize = (CAPACITY / Self::LANES - 1) / 2 * Self::LANES;

    /// Takes and returns the numbers of parents and of children. It picks the copy of the loop
    /// that is unrolled for the rows left.
    #[inline(always)]
    fn run(self, lens: (usize, usize)) -> (usize, usize) {
        match self.below.len() {
            1 => self.expand::<1>(lens),
            2 => self.expand::<2>(lens),
            3 => self.expand::<3>(lens),
            4 => self.expand::<4>(lens),
            5 => self.expand::<5>(lens),
            6 => self.expand::<6>(lens),
            LOOKAHEAD_ROWS => self.expand::<LOOKAHEAD_ROWS>(lens),
            _ => self.expand::<MANY_ROWS>(lens),
        }
    }

    #[inline(always)]
    fn expand<const ROWS: usize>(
        self,
        (parents_len, children_len): (usize, usize),
    ) -> (usize, usize) {
        debug_assert!(parents_len < 2 * Self::BATCH && children_len < Self::BATCH);
        vectorized!(self.simd, {
            let Self { simd, parents, children, below } = self;
            let Some(rows) = below.first_chunk::<ROWS>() else { return (0, children_len) };
            let rows = *rows;
            let path_field = path_field(if ROWS == MANY_ROWS { below.len() } else { ROWS });
            let end = parents_len.min(2 * Self::BATCH);
            parents[UNTRIED].span_mut(end..end + Self::LANES).fill(0);

            let mut at = end.saturating_sub(Self::BATCH);
            let (mut kept, mut born) = (at, children_len);
            while at < end {
                let mut parent = [Vector::splat(simd, 0); FIELDS];
                for (lanes, field) in parent.iter_mut().zip(&*parents) {
                    *lanes = Vector::load(simd, field.span(at..at + Self::LANES));
                }
                let queen = parent[UNTRIED].lowest_bit();
                parent[UNTRIED] = parent[UNTRIED] ^ queen;
                let (mut child, is_dead) = place(parent, queen, &rows);
                record(&mut child, path_field, queen);
                let is_spent = parent[UNTRIED].is_zero();
                kept += Self::store_others(parents, kept, parent, is_spent, ROWS + 1);
                born += Self::store_others(children, born, child, is_dead, ROWS);
                at += Self::LANES;
            }
            (kept, born)
        })
    }

    /// Stores the nodes that are not `dropped` side by side from `at`, and returns their number.
    /// The path's fields for their `empty_rows` hold nothing yet, and are left out.
    #[inline(always)]
    fn store_others(
        level: &mut Level<FIELDS, CAPACITY>,
        at: usize,
        nodes: Nodes<S, FIELDS>,
        dropped: Vector<S, u16>,
        empty_rows: usize,
    ) -> usize {
        debug_assert!(at <= CAPACITY - Self::LANES);
        let at = at.min(CAPACITY - Self::LANES);
        let chosen = dropped.top_bits() ^ Vector::<S, u16>::EVERY_LANE;
        for (number, (field, lanes)) in level.iter_mut().zip(nodes).enumerate() {
            if !(PATH..path_field(empty_rows)).contains(&number) {
                lanes.store_chosen(chosen, field.span_mut(at..at + Self::LANES));
            }
        }
        chosen.count_ones() as usize
    }
}

/// Returns the children that have `queen`, and the lanes in which there is none worth keeping:
/// no queen was left to try, or one of `rows` has no square.
#[inline(always)]
fn place<S: Simd, const FIELDS: usize, const ROWS: usize>(
    parent: Nodes<S, FIELDS>,
    queen: Vector<S, u16>,
    rows: &[FreeRow; ROWS],
) -> (Nodes<S, FIELDS>, Vector<S, u16>) {
    let mut child = parent;
    let free_columns = parent[FREE_COLUMNS] ^ queen;
    let (mut rightward, mut leftward) = (parent[RIGHTWARD] | queen, parent[LEFTWARD] | queen);
    // The least of some sets is empty if any is.
    let mut least = queen;
    let mut open_later = Vector::splat(queen.simd(), 0);
    for (distance, row) in rows.iter().enumerate().take(if ROWS == MANY_ROWS { 1 } else { ROWS }) {
        (rightward, leftward) = (rightward << row.gap.into(), leftward >> row.gap.into());
        let open = free_columns & !(rightward | leftward | row.blocked);
        if distance == 0 {
            child[..PATH].copy_from_slice(&[free_columns, rightward, leftward, open]);
        } else {
            (least, open_later) = (least.min(open), open_later | open);
        }
    }
    // Having seen every row that is left, we know which columns only the child's row can fill. It
    // must take such a column, and cannot take two.
    if (2..MANY_ROWS).contains(&ROWS) {
        let urgent = free_columns & !open_later;
        let allowed = urgent & urgent.without_lowest_bit().is_zero() | urgent.is_zero();
        child[UNTRIED] = child[UNTRIED] & allowed;
    }
    (child, least.min(child[UNTRIED]).is_zero())
}

/// Shifts the code of each child's queen into one field of its path.
#[inline(always)]
fn record<S: Simd, const FIELDS: usize>(
    child: &mut Nodes<S, FIELDS>,
    path_field: usize,
    queen: Vector<S, u16>,
) {
    for (number, field) in child.iter_mut().enumerate().skip(PATH) {
        if number == path_field {
            *field = *field << CODE_BITS | u16::code(queen);
        }
    }
}
