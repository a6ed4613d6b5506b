//! `gridlet queens check`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::Args;
use gridlet::queens::{self, MAX_SIZE, NO_QUEEN};

use crate::terminal::Out;
use crate::{Exit, Outcome};

/// Check a placement, and name the first pair of queens that attack each other
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens check 1 3 0 2
  gridlet queens check 0 4 7 --size 8")]
pub struct Check {
    /// Each row's column, from the first row down, counted from 0
    #[arg(required = true, value_name = "COLUMN", value_delimiter = ',')]
    columns: Vec<usize>,
    /// The size of the board, for a partial placement [default: the number of columns]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Outcome {
        let n = self.size.unwrap_or(self.columns.len());
        ensure!((1..=MAX_SIZE).contains(&n), "the board size must be from 1 to {MAX_SIZE}");
        ensure!(self.columns.len() <= n, "{} queens do not fit {n} rows", self.columns.len());
        let mut columns = vec![NO_QUEEN; n];
        for (row, &column) in self.columns.iter().enumerate() {
            if column >= n {
                bail!(
                    "column {column} in row {} is off the board: with --size {n}, columns are 0 to {}",
                    row + 1,
                    n - 1
                );
            }
            columns[row] = column as u8;
        }
        let Some(conflict) = queens::check(&columns)? else {
            writeln!(out, "valid")?;
            return Ok(Exit::Good);
        };
        writeln!(out, "invalid: {conflict}")?;
        Ok(Exit::Negative)
    }
}
