//! `gridlet queens check`.

use anyhow::{Context, ensure};
use clap::Args;
use gridlet::host::queens::QueensBoard;
use gridlet::host::stars::StarBattle;
use gridlet::text::queens::Placement;

use super::input::{Boards, Stars};
use crate::json::{self, object};
use crate::reply::Reply;
use crate::{Exit, Outcome};

const NO_REGIONS: &str = "--stars goes with a board of regions, followed by a grid of its stars";

/// Check a placement, and name the first pair of queens that attack each other
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens check 1 3 0 2
  gridlet queens check 0 4 7 --size 8
  gridlet queens solve 8 | gridlet queens check")]
pub struct Check {
    /// Each row's column, from the first row down, counted from 0; or files of boards and of such
    /// lists [default: standard input]
    #[arg(value_name = "COLUMN|FILE")]
    columns: Vec<String>,
    /// The size of the board, for a partial placement [default: the number of columns]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    stars: Stars,
}

impl Check {
    pub fn run(self) -> Outcome {
        let is_list = |text: &String| {
            text.starts_with(|first: char| first.is_ascii_digit())
                && text.bytes().all(|byte| b"0123456789, ".contains(&byte))
        };
        if self.columns.iter().any(is_list) {
            ensure!(self.stars.stars == 1, NO_REGIONS);
            let Some(conflict) = self.board_of_arguments()?.check() else {
                json::print("valid", &json::verdict("valid", ()))?;
                return Ok(Exit::Good);
            };
            json::print(format_args!("invalid: {conflict}"), &json::verdict("invalid", &conflict))?;
            return Ok(Exit::Negative);
        }
        ensure!(self.size.is_none(), "--size goes with columns that are given as arguments");
        let files = self.columns.into_iter().map(Into::into).collect();
        Boards { files, is_document: false }.each_placement(self.stars, |placement, reply| {
            Ok(match placement {
                Placement::Stars(game) => check_stars(game, reply),
                Placement::Queens(board) => {
                    ensure!(self.stars.stars == 1, NO_REGIONS);
                    match board.check() {
                        Some(conflict) => reply.invalid(&conflict),
                        None => reply.valid(),
                    }
                }
            })
        })
    }

    fn board_of_arguments(&self) -> anyhow::Result<QueensBoard> {
        let numbers = self
            .columns
            .iter()
            .flat_map(|text| text.split(',').flat_map(|field| field.trim().split(' ')));
        let columns: Vec<usize> = numbers
            .map(|text| text.parse().with_context(|| format!("{text:?} is not a column")))
            .collect::<Result<_, _>>()?;
        let n = self.size.unwrap_or(columns.len());
        ensure!(columns.len() <= n, "{} queens do not fit {n} rows", columns.len());
        for (row, &column) in (1..).zip(&columns) {
            ensure!(
                column < n,
                "column {column} in row {row} is off the board: with --size {n}, columns are 0 to {}",
                n - 1
            );
        }
        let queens = Vec::from_iter((0..).zip(columns).map(|(row, column)| [row, column]));
        Ok(QueensBoard::new(n, &queens, &[])?)
    }
}

fn check_stars(game: &StarBattle, reply: &mut Reply<'_>) -> Exit {
    let Some(conflict) = game.check() else { return reply.valid() };
    let pair = game.board().conflicting_pair().map(|pair| {
        object! { queens: [pair.first, pair.second].map(|square| [square.row, square.column]) }
    });
    reply.negative("invalid", &conflict, || json::join(&conflict, pair))
}
