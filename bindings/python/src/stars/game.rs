//! A board from Python, and its conflicts.

use gridlet::queens::Square;
use gridlet::queens::stars::{self, Board, Kind, Squares};
use pyo3::prelude::*;

use crate::errors::{OrValueError, value_error};

/// What `stars.Board._game` gives. The marks are a mask for each row.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Game {
    pub size: usize,
    pub stars: usize,
    pub regions: Vec<u8>,
    placed: Vec<u32>,
    crossed: Vec<u32>,
}

impl Game {
    pub fn empty(&self) -> PyResult<Board<'_>> {
        Board::new(self.size, self.stars, &self.regions).or_value_error()
    }

    pub fn played(&self) -> PyResult<Board<'_>> {
        (self.empty()?.with_stars(&self.placed))
            .and_then(|board| board.with_crosses(&self.crossed))
            .or_value_error()
    }
}

fn cell(square: Square, size: usize) -> usize {
    usize::from(square.row) * size + usize::from(square.column)
}

pub fn cells(squares: &Squares, size: usize) -> Vec<usize> {
    squares.iter().map(|square| cell(square, size)).collect()
}

pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Row => "row",
        Kind::Column => "column",
        Kind::Region => "region",
    }
}

#[derive(IntoPyObject)]
pub struct Conflict {
    rule: &'static str,
    cells: [usize; 2],
    reason: String,
}

#[pyfunction]
pub fn stars_conflict(game: Game) -> PyResult<Option<Conflict>> {
    let Some(conflict) = game.played()?.conflict() else { return Ok(None) };
    let (rule, squares) = match conflict {
        stars::Conflict::Touching(first, second) => ("touching", [first, second]),
        stars::Conflict::Overfull(star, unit) => (kind_name(unit.kind), [star; 2]),
        stars::Conflict::Crossed(star) => ("crossed", [star; 2]),
        _ => return Err(value_error(conflict)),
    };
    let cells = squares.map(|square| cell(square, game.size));
    Ok(Some(Conflict { rule, cells, reason: conflict.to_string() }))
}

#[pyfunction]
pub fn stars_conflicts(game: Game) -> PyResult<Vec<usize>> {
    Ok(cells(&game.played()?.conflicting_stars(), game.size))
}

#[pyfunction]
pub fn stars_is_solved(game: Game) -> PyResult<bool> {
    Ok(game.played()?.verify() == gridlet::Verification::Solved)
}
