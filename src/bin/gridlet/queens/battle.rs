//! What the verbs for coloured Queens and Star Battle share.

use clap::Args;
use gridlet::queens::Square;
use gridlet::queens::stars::{self, MAX_STARS, Solver, Squares};

use super::board_file::Board;
use super::picture::Picture;
use crate::patience::{Undecided, Wait};

#[derive(Args, Clone, Copy)]
pub struct Stars {
    /// Star Battle: the stars in each row, column and region, 1 to 6, unless a board's line says `stars=K`
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_STARS as i64))]
    pub stars: u8,
}

impl Stars {
    /// The stars that a board needs: those that its line gives, or else the flag's.
    pub fn quota(self, board: &Board) -> u8 {
        board.quota.unwrap_or(self.stars)
    }
}

/// A board that was read, as the library takes it.
pub struct Game<'a> {
    read: &'a Board,
    pub empty: stars::Board<'a>,
    pub stars: Vec<u32>,
    pub crosses: Vec<u32>,
}

impl<'a> Game<'a> {
    pub fn new(read: &'a Board, flag: Stars) -> Result<Self, gridlet::Error> {
        let narrow = |rows: &[u64]| rows.iter().map(|&row| row as u32).collect();
        let empty = stars::Board::new(read.n, flag.quota(read).into(), &read.regions)?;
        Ok(Self { read, empty, stars: narrow(&read.queens), crosses: narrow(&read.crosses) })
    }

    /// The board with the player's stars and crosses.
    pub fn played(&self) -> Result<stars::Board<'_>, gridlet::Error> {
        self.empty.with_stars(&self.stars)?.with_crosses(&self.crosses)
    }

    /// The empty board as a picture.
    pub fn picture(&self) -> Picture<'a> {
        Picture::new(&self.read.regions, &self.read.names, self.empty.quota())
    }

    /// Indexes in reading order.
    pub fn cells(&self, squares: &Squares) -> Vec<usize> {
        squares.iter().map(|square| index(square, self.read.n)).collect()
    }
}

pub fn index(square: Square, n: usize) -> usize {
    usize::from(square.row) * n + usize::from(square.column)
}

pub fn next_solution(
    solver: &mut Solver<'_>,
    wait: &mut Wait,
) -> Result<Option<Squares>, Undecided> {
    wait.next(|budget| solver.step(budget).map(|&stars| stars))
}

/// One workspace for all the boards of a run.
#[derive(Default)]
pub struct Workspace(Vec<u64>);

impl Workspace {
    /// A new one is zeroed by the system, so the pages that no search touches cost nothing.
    pub fn of(&mut self, words: usize) -> &mut [u64] {
        if self.0.len() < words {
            self.0 = vec![0; words];
        }
        &mut self.0[..words]
    }
}
