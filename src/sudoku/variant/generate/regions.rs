//! Makes jigsaw regions.
//!
//! They start as tidy blocks, which are easy to fill. Then neighbouring regions swap one cell for
//! another, again and again, as long as both stay connected. If the two cells hold the same digit,
//! the grid stays a solution. That is what makes large jigsaws possible: few random layouts have
//! any solution, and it is very hard to tell which.

use super::arrays::below;
use crate::bits::ones;
use crate::lookup::Lookup;
use crate::rng::Rng;
use crate::sudoku::variant::rules::shape::{MAX_SIZE, Shape};
use crate::sudoku::variant::rules::view::Rules;

/// Marks a cell that a flood fill has reached.
const REACHED: u8 = 0x80;

/// Cuts the grid into bands of rows, and each band into regions column by column. If the size has
/// boxes, these are they.
#[inline(never)]
pub(super) fn lay_blocks(shape: Shape, regions: &mut [u8]) {
    let size = shape.size();
    let usual_height = match Shape::of_size(size).map_or(1, Shape::box_height) {
        1 => size.isqrt(),
        height => height,
    };
    let (mut top, mut laid) = (0, 0);
    while top < size {
        // A last band of one row would be a region that is hard to bend.
        let left = size - top;
        let height = if left <= usual_height + 1 { left } else { usual_height };
        for column in 0..size {
            for row in top..top + height {
                // Each region has as many cells as a row.
                regions.set(shape.cell(row, column), shape.row(laid));
                laid += 1;
            }
        }
        top += height;
    }
}

/// Offers a random cell to a region that it touches. With `digits`, the cell that comes in return
/// has the same digit.
#[inline(never)]
pub(super) fn swap_cells(shape: Shape, regions: &mut [u8], digits: Option<&[u8]>, rng: &mut Rng) {
    let offered = below(rng, shape.cell_count());
    let Some(across) = shape.neighbours(offered).nth(rng.below(4)) else { return };
    let (giver, taker) = (regions.at(offered), regions.at(across));
    if giver == taker {
        return;
    }
    let mut taker_cells = (0..shape.cell_count()).filter(|&cell| regions.at(cell) == taker);
    let returned = match digits {
        Some(digits) => taker_cells.find(|&cell| digits.at(cell) == digits.at(offered)),
        None => taker_cells.nth(rng.below(shape.size().into())),
    };
    let Some(returned) = returned else { return };
    regions.set(offered, taker);
    regions.set(returned, giver);
    if !is_sound(shape, regions, returned) || !is_sound(shape, regions, offered) {
        regions.set(offered, giver);
        regions.set(returned, taker);
    }
}

/// Whether a flood fill from `start` reaches its whole region, which is no row or column.
#[inline(never)]
fn is_sound(shape: Shape, regions: &mut [u8], start: u16) -> bool {
    let region = regions.at(start);
    let mut queue = [start; MAX_SIZE as usize];
    let (mut visited, mut reached) = (0_u8, 1);
    regions.set(start, region | REACHED);
    while visited < reached {
        for neighbour in shape.neighbours(queue.at(visited)) {
            if regions.at(neighbour) == region {
                regions.set(neighbour, region | REACHED);
                queue.set(reached, neighbour);
                reached += 1;
            }
        }
        visited += 1;
    }
    queue.span(0..reached).iter().for_each(|&cell| regions.set(cell, region));
    let Span { rows, columns } = Span::of(shape, queue.span(0..reached));
    reached == shape.size() && rows > 1 && columns > 1
}

/// Whether most regions are not rectangles.
pub(super) fn is_irregular(rules: Rules<'_>) -> bool {
    let size = rules.size();
    let rectangles = (2 * size..3 * size)
        .map(|region| Span::of(rules.shape(), rules.house(region)))
        .filter(|span| span.rows * span.columns == u32::from(size));
    3 * rectangles.count() <= size.into()
}

/// The number of rows and of columns that some cells are in.
struct Span {
    rows: u32,
    columns: u32,
}

impl Span {
    #[inline(never)]
    fn of(shape: Shape, cells: &[u16]) -> Self {
        let (mut rows, mut columns) = (0_u32, 0_u32);
        for &cell in cells {
            rows |= 1 << (shape.row(cell) % 32);
            columns |= 1 << (shape.column(cell) % 32);
        }
        Self { rows: ones(rows), columns: ones(columns) }
    }
}
