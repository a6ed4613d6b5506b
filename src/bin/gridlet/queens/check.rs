//! `gridlet queens check`.

use std::io::Write;

use anyhow::{Context, bail, ensure};
use clap::Args;
use gridlet::queens::{self, Conflict, MAX_SIZE, NO_QUEEN, Puzzle};
use serde_json::{Value, json};

use super::battle::{Game, Stars};
use super::board_file::{Board, Boards, Kind};
use crate::terminal::Out;
use crate::{Exit, Outcome, json};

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
    pub fn run(self, out: &mut Out) -> Outcome {
        let is_list = |text: &String| {
            text.starts_with(|first: char| first.is_ascii_digit())
                && text.bytes().all(|byte| b"0123456789, ".contains(&byte))
        };
        if self.columns.iter().any(is_list) {
            ensure!(self.stars.stars == 1, NO_REGIONS);
            let conflict = self.check_list()?;
            match (json::is_wanted(), conflict) {
                (true, _) => json::write(out, &fields(conflict))?,
                (false, _) => writeln!(out, "{}", words(conflict))?,
            }
            return Ok(exit(conflict));
        }
        ensure!(self.size.is_none(), "--size goes with columns that are given as arguments");
        let files = self.columns.into_iter().map(Into::into).collect();
        Boards { files, is_document: false }.each(Kind::Placement, out, |board, reply| {
            if self.stars.quota(board) != 1 {
                ensure!(!board.regions.is_empty(), NO_REGIONS);
                return match Game::new(board, self.stars)?.played()?.conflict() {
                    Some(conflict) => reply.negative("invalid", conflict),
                    None => Ok(reply.give(words(None), || fields(None)).map(|()| Exit::Good)?),
                };
            }
            let conflict = check_board(board, self.stars)?;
            reply.give(words(conflict), || fields(conflict))?;
            Ok(exit(conflict))
        })
    }

    fn check_list(&self) -> anyhow::Result<Option<Conflict>> {
        let numbers = self
            .columns
            .iter()
            .flat_map(|text| text.split(',').flat_map(|field| field.trim().split(' ')));
        let given: Vec<usize> = numbers
            .map(|text| text.parse().with_context(|| format!("{text:?} is not a column")))
            .collect::<Result<_, _>>()?;
        let n = self.size.unwrap_or(given.len());
        ensure!((1..=MAX_SIZE).contains(&n), "the board size must be from 1 to {MAX_SIZE}");
        ensure!(given.len() <= n, "{} queens do not fit {n} rows", given.len());
        let mut columns = vec![NO_QUEEN; n];
        for (row, &column) in given.iter().enumerate() {
            if column >= n {
                bail!(
                    "column {column} in row {} is off the board: with --size {n}, columns are 0 to {}",
                    row + 1,
                    n - 1
                );
            }
            columns[row] = column as u8;
        }
        Ok(queens::check(&columns)?)
    }
}

fn check_board(board: &Board, stars: Stars) -> anyhow::Result<Option<Conflict>> {
    if !board.regions.is_empty() {
        return Ok(Game::new(board, stars)?.played()?.conflicting_pair());
    }
    let puzzle = Puzzle::classic(board.n)?.with_queens(&board.queens)?;
    Ok(puzzle.with_blocked(&board.crosses)?.conflict())
}

fn words(conflict: Option<Conflict>) -> String {
    conflict.map_or("valid".into(), |conflict| format!("invalid: {conflict}"))
}

fn fields(conflict: Option<Conflict>) -> Value {
    let Some(conflict) = conflict else { return json!({ "verdict": "valid" }) };
    let queens = [conflict.first, conflict.second].map(|square| [square.row, square.column]);
    json!({ "verdict": "invalid", "reason": conflict.to_string(), "queens": queens })
}

fn exit(conflict: Option<Conflict>) -> Exit {
    if conflict.is_some() { Exit::Negative } else { Exit::Good }
}
