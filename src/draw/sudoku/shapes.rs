//! A Sudoku as shapes.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::{Cell, STRUCK, SudokuGrid};
use crate::bits::members;
use crate::draw::shapes::{BLUE, CELL, Canvas, Colour, INK, Paint, Point, RED, WHITE};
use crate::sudoku::variant::{Candidate, symbol};

/// How far inside its cells a cage's outline runs.
const INSET: f32 = 9.0;
const WINDOW: Colour = Colour(0xe2e2e2);
/// For the houses that the puzzle lists, in turn.
const HOUSES: [u32; 9] =
    [0xcfe3f7, 0xf9dcc4, 0xd5ecd0, 0xf6d3e0, 0xfbf2b8, 0xe0d7f3, 0xc9eeea, 0xe8dccb, 0xe4e4e4];
const TO_TRUE: Paint = Paint::Stroke(BLUE, 2.5);
const TO_FALSE: Paint = Paint::Dashed(Colour(0x8e44ad), 2.5, [8.0, 5.0]);

impl Cell {
    fn background(&self) -> Option<Colour> {
        let listed =
            self.listed_house.map(|house| Colour(HOUSES[usize::from(house) % HOUSES.len()]));
        self.tint.map(|tint| tint.1).or(listed).or(self.is_in_window.then_some(WINDOW))
    }
}

impl SudokuGrid {
    pub fn to_shapes(&self) -> Canvas {
        let has_small_print = self.has_marks || self.has_cages;
        let mut canvas = Canvas { has_small_print, ..Canvas::new(self.size()) };
        for (index, cell) in self.cells.iter().enumerate() {
            if let Some(colour) = cell.background() {
                canvas.fill(index, colour);
            }
        }
        if self.has_diagonals {
            let side = canvas.side();
            let diagonals =
                [[Point(0.0, 0.0), Point(side, side)], [Point(side, 0.0), Point(0.0, side)]];
            canvas.lines(diagonals, Paint::Stroke(Colour(0xc4c4c4), 4.0));
        }
        if self.has_cages {
            self.draw_cages(&mut canvas);
        }
        canvas.borders(|cell| self.cells[cell].region);
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, cell)| cell.digit != 0) {
            let colour = if cell.is_given { INK } else { BLUE };
            canvas.label(symbol(cell.digit), canvas.centre(index), 62.0, colour);
        }
        if self.has_marks {
            self.draw_marks(&mut canvas);
        }
        canvas
    }

    fn draw_cages(&self, canvas: &mut Canvas) {
        let (side, mut outlines) = (canvas.side(), Vec::new());
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, cell)| cell.cage.is_some()) {
            let centre = canvas.centre(index);
            let is_inside = |step: Point| {
                let Point(x, y) = centre + step * CELL;
                let other = || (y / CELL) as usize * self.size() + (x / CELL) as usize;
                x.min(y) > 0.0 && x.max(y) < side && self.cells[other()].cage == cell.cage
            };
            let sides = [Point(0.0, -1.0), Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0)];
            for out in sides.into_iter().filter(|&out| !is_inside(out)) {
                outlines.push([out.turned(), out.turned() * -1.0].map(|along| {
                    // At this end the outline turns inwards, runs straight on, or turns outwards.
                    let beyond = match (is_inside(along), is_inside(along + out)) {
                        (false, _) => -INSET,
                        (true, false) => 0.0,
                        (true, true) => INSET,
                    };
                    centre + out * (CELL / 2.0 - INSET) + along * (CELL / 2.0 + beyond)
                }));
            }
        }
        canvas.lines(outlines, Paint::Dashed(Colour(0x333333), 2.0, [6.0, 4.0]));
        // A sum stands in a gap in the corner of its outline.
        for (index, cell) in self.cells.iter().enumerate() {
            let Some(sum) = cell.sum.map(|sum| sum.to_string()) else { continue };
            let (corner, gap) = (canvas.corner(index), Point(13.0 * sum.len() as f32 + 6.0, 24.0));
            let background = Paint::Fill(cell.background().unwrap_or(WHITE));
            canvas.rectangle(corner + Point(4.0, 4.0), gap, background);
            canvas.text(sum, corner + Point(6.0, 24.0), 23.0, INK);
        }
    }

    /// The pencil marks, and all that a hint draws on them.
    fn draw_marks(&self, canvas: &mut Canvas) {
        let (columns, rows) = self.mark_layout();
        // Cages need room for their outlines, and above for their sums.
        let (margin, above) = if self.has_cages { (11.0, 26.0) } else { (5.0, 5.0) };
        let width = (CELL - 2.0 * margin) / f32::from(columns);
        let height = (CELL - margin - above) / f32::from(rows);
        let radius = width.min(height) / 2.0;
        let centre_of = |canvas: &Canvas, Candidate { cell, digit }| {
            let [column, row] = [(digit - 1) % columns, (digit - 1) / columns].map(f32::from);
            let within = Point(margin + (column + 0.5) * width, above + (row + 0.5) * height);
            canvas.corner(cell.into()) + within
        };
        for (index, cell) in (0..).zip(&self.cells) {
            for digit in members(cell.marks).map(|bit| bit as u8 + 1) {
                let centre = centre_of(canvas, Candidate { cell: index, digit });
                let role = cell.role_of(digit);
                if let Some(role) = role {
                    canvas.circle(centre, radius, Paint::Fill(role.tint.1));
                }
                if role == Some(STRUCK) {
                    let half = Point(0.7, -0.7) * radius;
                    canvas.lines([[centre - half, centre + half]], Paint::Stroke(RED, 1.5));
                }
                let colour = if role.is_some() { INK } else { Colour(0x555555) };
                canvas.label(symbol(digit), centre, radius * 5.0 / 3.0, colour);
            }
        }
        for &at in &self.suppositions {
            canvas.circle(centre_of(canvas, at), radius + 1.0, Paint::Stroke(INK, 2.5));
        }
        for &(ends, is_to_true) in &self.arrows {
            let ends = ends.map(|at| centre_of(canvas, at));
            canvas.arrow(ends, radius, if is_to_true { TO_TRUE } else { TO_FALSE });
        }
    }
}
