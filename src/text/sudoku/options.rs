//! What a text cannot say for itself.

use serde::{Deserialize, Serialize};

use crate::host::sudoku::{Sudoku, shape_of};
use crate::sudoku::variant::{Rule, Shape};
use crate::text::prelude::*;

/// What a text cannot say for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The side of every grid, from 4 to 25.
    pub size: Option<u8>,
    /// A box's width and height. By default it is the squarest that is no taller than wide.
    #[serde(rename = "box")]
    pub box_shape: Option<[u8; 2]>,
    /// Rules to add to every puzzle.
    pub rules: Vec<Rule>,
    /// Skip a full grid that completes the puzzle before it, as in the output of `qqwing --solution`.
    #[serde(alias = "skipSolutions")]
    pub skip_solutions: bool,
}

impl Options {
    /// The shape that they ask for, if any.
    ///
    /// # Errors
    /// There is no such size or box, or the two do not fit each other.
    pub fn shape(&self) -> Result<Option<Shape>, Error> {
        let is_given = self.size.is_some() || self.box_shape.is_some();
        is_given.then(|| shape_of(self.size, self.box_shape)).transpose()
    }

    /// Whether puzzles stay as they are read.
    pub(super) fn change_nothing(&self) -> bool {
        self.size.is_none() && self.box_shape.is_none() && self.rules.is_empty()
    }

    /// A puzzle with the rules added. It must have the shape already.
    pub(super) fn apply(&self, puzzle: &Sudoku) -> Result<Sudoku, Error> {
        let shape = puzzle.shape();
        let (size, width, height) = (shape.size(), shape.box_width(), shape.box_height());
        require!(
            self.size.is_none_or(|wanted| wanted == size)
                && self.box_shape.is_none_or(|wanted| wanted == [width, height]),
            "this puzzle is {size}x{size} with {width}x{height} boxes, unlike the size or box asked for"
        );
        if self.rules.is_empty() {
            return Ok(puzzle.clone());
        }
        puzzle.with(|puzzle| self.rules.iter().try_for_each(|&rule| puzzle.add_rule(rule)))
    }
}

/// The options that bear on how a text is read, once they have been checked.
#[derive(Clone, Copy)]
pub struct Expected {
    pub shape: Option<Shape>,
    pub skips_solutions: bool,
}
