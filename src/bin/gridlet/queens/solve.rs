//! `gridlet queens solve` and `place`.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use anyhow::Context;
use clap::Args;
use gridlet::host::Workspace;
use gridlet::queens::{self, Scope, Search};
use gridlet::text::queens::{Format, Writer};

use crate::json::{self, object};
use crate::{Exit, Outcome, format_parser, terminal};

/// What a pipe holds on Linux.
const CHUNK_LEN: usize = 1 << 16;
/// From this size on, solutions are slow enough to deserve showing one by one.
const UNBUFFERED_FROM: usize = 19;

/// List every solution on an N x N board
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens solve 8 --unique --format columns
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
}

impl Solve {
    pub fn run(self) -> Outcome {
        let (mut writer, mut text) = (Writer::new(self.format), Vec::new());
        let enough = if self.n < UNBUFFERED_FROM { CHUNK_LEN } else { 1 };
        self.list(|columns| {
            match json::is_wanted() {
                true => json::write(&mut text, &object! { columns }),
                false => writer.write(&mut text, columns)?,
            }
            if text.len() >= enough {
                terminal::print(&text)?;
                text.clear();
            }
            Ok(())
        })?;
        if !json::is_wanted() {
            writer.finish(&mut text);
        }
        terminal::print(&text)?;
        Ok(Exit::Good)
    }

    /// Calls `print` with each solution up to the limit, or until it fails.
    fn list(&self, mut print: impl FnMut(&[u8]) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let (n, scope) = (self.n, if self.unique { Scope::Unique } else { Scope::All });
        // A bad size is refused whatever the limit.
        Search::new(n, scope)?;
        let (mut left, mut failure) = (self.limit.unwrap_or(u64::MAX), None);
        let visit = |columns: &[u8]| {
            if let Err(error) = print(columns) {
                failure = Some(error);
                return ControlFlow::Break(());
            }
            left -= 1;
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match (self.limit, self.sorted) {
            (Some(0), _) => {}
            (_, true) => _ = queens::solve(n, scope, visit)?,
            (_, false) => {
                let mut workspace = Workspace::new(queens::solve_fast_workspace_words(n));
                queens::solve_fast(n, scope, &mut workspace, visit)?;
            }
        }
        failure.map_or(Ok(()), Err)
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
