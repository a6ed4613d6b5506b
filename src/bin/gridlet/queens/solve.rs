//! `gridlet queens solve` and `place`.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use clap::Args;
use gridlet::host::Workspace;
use gridlet::queens::{self, Scope, Search};
use gridlet::text::queens::Format;
use gridlet::{Budget, Step};

use super::listing::Listing;
use crate::json::{self, object};
use crate::pipeline::Threads;
use crate::{Exit, Outcome, format_parser, terminal};

/// What a pipe holds on Linux.
const CHUNK_LEN: usize = 1 << 16;
/// A smaller board is listed in about the time that threads take to start.
const THREADED_FROM: usize = 13;

/// List every solution on an N x N board
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens solve 8 --unique --format columns
  gridlet queens solve 16 --sorted --threads 4 --format columns > sixteen.txt
  gridlet queens solve 6 --format svg > six.svg")]
pub struct Solve {
    /// The size of the board, 1 to 32
    n: usize,
    /// How to print solutions
    #[arg(long, default_value_t, value_parser = format_parser!(Format))]
    format: Format,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    limit: Option<u64>,
    /// One solution for each class of rotations and reflections
    #[arg(long)]
    unique: bool,
    /// In lexicographic order, which is slower
    #[arg(long)]
    sorted: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let (n, scope) = (self.n, if self.unique { Scope::Unique } else { Scope::All });
        // A bad size is refused whatever the limit.
        let search = Search::new(n, scope)?;
        let listing = Listing {
            n,
            format: self.format,
            limit: self.limit.unwrap_or(u64::MAX),
            threads: if n < THREADED_FROM { Threads::ONE } else { self.threads },
        };
        if self.sorted {
            listing.print(search.branches(), |mut branch, found| {
                while branch.list(&mut Budget::new(u32::MAX), &mut *found) == Step::Paused {}
            })?;
        } else {
            let words = queens::solve_fast_workspace_words(n);
            listing.print(queens::solve_fast_parts(n, scope)?, move |part, found| {
                part.solve(&mut Workspace::new(words), found).expect("it has its workspace");
            })?;
        }
        Ok(Exit::Good)
    }
}

/// Print one solution for any N below 2^32, as each row's column, counted from 0
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet queens place 1000000 > million.txt")]
pub struct Place {
    /// The size of the board
    n: u32,
}

impl Place {
    pub fn run(self) -> Outcome {
        let Some(first) = queens::place(self.n, 0)? else {
            terminal::note(format_args!("there is no solution for n = {}", self.n));
            if json::is_wanted() {
                json::print("", &object! { verdict: "unsolvable", reason: "no solution" })?;
            }
            return Ok(Exit::Negative);
        };
        // The columns are written as they come, since billions of them would not fit in memory.
        let [before, between, after] = if json::is_wanted() {
            [r#"{"verdict":"solved","columns":["#, ",", "]}"]
        } else {
            ["", " ", ""]
        };
        let mut out = BufWriter::with_capacity(CHUNK_LEN, io::stdout());
        write!(out, "{before}{first}")?;
        for row in 1..self.n {
            write!(out, "{between}{}", queens::place(self.n, row)?.context("no solution")?)?;
        }
        writeln!(out, "{after}")?;
        out.flush()?;
        Ok(Exit::Good)
    }
}
