//! `gridlet queens generate`.

use std::io::Write;

use anyhow::{Context, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gridlet::queens::stars::{self, Level};
use gridlet::{Error, queens};
use serde_json::json;

use super::battle;
use super::picture::{self, Picture};
use crate::patience::Patience;
use crate::svg::Sheet;
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Seed, json};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    /// A letter for each square's region, with a blank line between boards
    #[default]
    Rows,
    /// One board a line, with `/` between its rows, and `stars=K` for more than one star
    Line,
    /// An array of boards, each an array of row strings
    Json,
    /// A picture of up to 1000 boards
    Svg,
}

/// Make coloured Queens or Star Battle puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens generate 9 --difficulty hard --seed 20261225
  gridlet queens generate 10 --stars 2 --count 6 --format svg > sheet.svg")]
pub struct Generate {
    /// The size of the board: 5 to 12; with --difficulty 4 to 16, from 9 for two stars, from 13 for three
    n: usize,
    /// The hardest reasoning that it needs. Hard needs a size of 5, and expert 7 [default: any for
    /// version 1, medium for version 2]
    #[arg(long, value_name = "LEVEL")]
    #[arg(value_parser = PossibleValuesParser::new(["easy", "medium", "hard", "expert"]).try_map(|name| name.parse::<Level>()))]
    difficulty: Option<Level>,
    /// Star Battle: the stars in each row, column and region, 1 to 3 [default: 1]
    #[arg(long, value_name = "K")]
    stars: Option<usize>,
    /// The number of boards. In version 1, each has the seed after that of the one before
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// How to print the boards
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    patience: Patience,
}

/// A request that has been checked, and lacks only its seed.
#[derive(Clone, Copy)]
enum Order {
    Version1(queens::Request),
    Version2(stars::Request),
}

struct Made {
    regions: Vec<u8>,
    /// The solution, as indexes in reading order.
    cells: Vec<usize>,
}

impl Generate {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (order, first_seed) = (self.order()?, self.seed.value());
        let (mut sheet, progress) = (Sheet::default(), terminal::progress_bar(self.count));
        for index in 0..self.count {
            let (seed, number) = match order {
                Order::Version1(_) => (first_seed.wrapping_add(index), 0),
                Order::Version2(_) => (first_seed, index),
            };
            let made = self.make(order, (seed, number)).with_context(|| format!("seed {seed}"))?;
            progress.inc(1);
            if json::is_wanted() {
                json::write(out, &self.describe(order, (seed, number), &made))?;
            } else if self.format == Format::Svg {
                sheet.add(Picture::new(&made.regions, &[], self.quota()).svg())?;
            } else {
                self.print(out, &made.regions, index == 0)?;
            }
            progress.suspend(|| out.flush())?;
        }
        match self.format {
            _ if json::is_wanted() => {}
            Format::Json => writeln!(out, "{}", if self.count == 0 { "[]" } else { "]" })?,
            Format::Svg => sheet.write(out)?,
            Format::Rows | Format::Line => {}
        }
        Ok(Exit::Good)
    }

    fn quota(&self) -> usize {
        self.stars.unwrap_or(1)
    }

    fn order(&self) -> anyhow::Result<Order> {
        let (n, needs_version_2) = (self.n, self.difficulty.is_some() || self.stars.is_some());
        let version = self.seed.generator_version.unwrap_or(if needs_version_2 { 2 } else { 1 });
        if version == 1 {
            ensure!(!needs_version_2, "--difficulty and --stars need version 2 of the generator");
            let request = queens::Request::new(version, 0, n);
            return match request.check() {
                Ok(()) => Ok(Order::Version1(request)),
                Err(error) => bail!("{error}; with --difficulty it can be from 4 to 16"),
            };
        }
        let level = self.difficulty.unwrap_or(Level::Medium);
        let request = stars::Request::new(version, 0, n, self.quota(), level);
        match request.check() {
            Ok(()) => Ok(Order::Version2(request)),
            Err(Error::NoSuchLevel) => {
                let has_level = |&n: &usize| {
                    stars::Request::new(version, 0, n, self.quota(), level).check().is_ok()
                };
                let least =
                    (n..=stars::MAX_GENERATED_SIZE).find(has_level).context("no such level")?;
                bail!(
                    "a {n}x{n} board cannot be {level}: that level needs a size of at least {least}"
                )
            }
            Err(error @ Error::SizeTooSmall { .. }) if self.quota() > 1 => {
                bail!("with {} stars, {error}", self.quota())
            }
            Err(error) => Err(error.into()),
        }
    }

    fn make(&self, order: Order, (seed, number): (u64, u64)) -> anyhow::Result<Made> {
        let (n, mut wait) = (self.n, self.patience.begin());
        let made = match order {
            Order::Version1(mut request) => {
                let mut workspace = vec![0; queens::solver_workspace_words(n)];
                let mut generator = queens::Generator::new();
                request.seed = seed;
                generator.start(&request)?;
                let keep = |made: queens::Generated<'_>| {
                    let cells =
                        (0..).zip(made.solution).map(|(row, &at)| row * n + usize::from(at));
                    Made { regions: made.regions.into(), cells: cells.collect() }
                };
                wait.try_next(|budget| {
                    Ok(generator.step(&mut workspace, budget)?.map(|made| made.map(keep)))
                })?
            }
            Order::Version2(mut request) => {
                let mut workspace = vec![0; stars::coach_workspace_words(n)];
                (request.seed, request.number) = (seed, number);
                let mut generator = stars::Generator::new(&request, &mut workspace)?;
                let keep = |made: stars::Generated<'_>| {
                    let cells = made.solution.iter().map(|star| battle::index(star, n));
                    Made { regions: made.regions.into(), cells: cells.collect() }
                };
                wait.next(|budget| generator.step(budget).map(|made| made.map(keep)))?
            }
        };
        Ok(made.context("the generator made nothing")??)
    }

    fn rows(&self, regions: &[u8]) -> Vec<String> {
        regions.chunks(self.n).map(|row| row.iter().copied().map(letter).collect()).collect()
    }

    fn describe(&self, order: Order, (seed, number): (u64, u64), made: &Made) -> serde_json::Value {
        let (version, level) = match order {
            Order::Version1(request) => (request.version, None),
            Order::Version2(request) => (request.version, Some(request.level.to_string())),
        };
        json!({
            "puzzle": self.rows(&made.regions).join("/"),
            "stars": self.quota(),
            "solution": made.cells,
            "level": level,
            "generator_version": version,
            // A string, since many JSON readers round large numbers.
            "seed": seed.to_string(),
            "number": number,
        })
    }

    fn print(&self, out: &mut Out, regions: &[u8], is_first: bool) -> std::io::Result<()> {
        let rows = self.rows(regions);
        match self.format {
            Format::Line if self.quota() > 1 => {
                return writeln!(out, "{} stars={}", rows.join("/"), self.quota());
            }
            Format::Line => return writeln!(out, "{}", rows.join("/")),
            Format::Json => {
                return write!(out, "{}{}", if is_first { '[' } else { ',' }, json!(rows));
            }
            _ if is_first => {}
            _ => writeln!(out)?,
        }
        if !(terminal::is_watched() && terminal::has_colour()) {
            return writeln!(out, "{}", rows.join("\n"));
        }
        for row in regions.chunks(self.n) {
            for &region in row {
                write!(out, "{0} {1} {0:#}", picture::style(region), letter(region))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn letter(region: u8) -> char {
    char::from(b'A' + region)
}
