//! A chessboard, and the pieces that it shares with Star Battle.

use super::shapes::{Canvas, Colour, INK, Paint, Point, polygon};
use crate::host::queens::QueensBoard;

const LIGHT_SQUARE: Colour = Colour(0xf3e7d3);
const DARK_SQUARE: Colour = Colour(0xd8bf9c);
const BLOCKED_SQUARE: Colour = Colour(0x8a8580);

/// What can stand in a cell. Each is drawn as polygons, so that no font needs to have it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Queen,
    Star,
    Cross,
}

impl Piece {
    pub fn draw(self, canvas: &mut Canvas, cell: usize, colour: Colour) {
        #[rustfmt::skip]
        let (name, polygons): (_, &[&[(u8, u8)]]) = match self {
            Self::Queen => ("queen", &[
                &[(24, 66), (16, 30), (36, 46), (50, 20), (64, 46), (84, 30), (76, 66)],
                &[(24, 70), (76, 70), (76, 78), (24, 78)],
            ]),
            Self::Star => ("star", &[
                &[(50, 15), (58, 41), (86, 41), (64, 57), (72, 83), (50, 67), (28, 83), (36, 57), (14, 41), (42, 41)],
            ]),
            Self::Cross => ("cross", &[
                &[(37, 33), (67, 63), (63, 67), (33, 37)],
                &[(63, 33), (67, 37), (37, 67), (33, 63)],
            ]),
        };
        let corner = canvas.corner(cell);
        let place = |&(x, y): &(u8, u8)| corner + Point(x.into(), y.into());
        let outlines = polygons.iter().flat_map(|corners| polygon(corners.iter().map(place)));
        canvas.path(name, outlines.collect(), Paint::Fill(colour));
    }
}

pub fn to_shapes(board: &QueensBoard) -> Canvas {
    let (size, mut canvas) = (board.size(), Canvas::new(board.size()));
    let side = canvas.side();
    canvas.rectangle(Point(0.0, 0.0), Point(side, side), Paint::Fill(LIGHT_SQUARE));
    for cell in (0..size * size).filter(|cell| (cell / size + cell % size) % 2 == 1) {
        canvas.fill(cell, DARK_SQUARE);
    }
    for [row, column] in board.blocked() {
        canvas.fill(row * size + column, BLOCKED_SQUARE);
        Piece::Cross.draw(&mut canvas, row * size + column, LIGHT_SQUARE);
    }
    canvas.borders(|_| 0);
    for [row, column] in board.queens() {
        Piece::Queen.draw(&mut canvas, row * size + column, INK);
    }
    canvas
}
