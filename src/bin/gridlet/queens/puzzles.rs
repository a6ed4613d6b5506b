//! `gridlet queens complete`, `regions`, `generate` and `place`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::Args;
use gridlet::queens::{
    self, Generator, MAX_COLOURED_SIZE, MAX_PUZZLE_SIZE, Puzzle, Request, Solver,
    solver_workspace_words,
};

use super::board_file::Board;
use super::print::{Format, Printer, Scenery};
use crate::terminal::{self, Out};
use crate::{Exit, Outcome, Seed};

#[derive(Args)]
struct Question {
    /// The board [default: standard input]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Print the number of solutions instead of one of them
    #[arg(long)]
    count: bool,
    /// Stop counting at K, and add a `+`
    #[arg(long, value_name = "K", requires = "count", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to print the solution
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Question {
    fn answer(&self, puzzle: &Puzzle<'_>, scenery: Scenery<'_>, out: &mut Out) -> Outcome {
        let (mut solver, mut workspace) =
            (Solver::new(), vec![0; solver_workspace_words(puzzle.size())]);
        let flaw = puzzle.conflict().map(|conflict| format!("invalid: {conflict}"));
        if self.count {
            flaw.iter().for_each(terminal::note);
            let tally = solver.count(puzzle, self.limit.unwrap_or(u64::MAX), &mut workspace)?;
            return crate::write_tally(out, tally);
        }
        let mut printer = Printer::new(self.format, scenery);
        let solution = solver.first_solution(puzzle, &mut workspace)?;
        let flaw = flaw.unwrap_or("unsolvable: no solution".into());
        match (solution, self.format) {
            (Some(columns), _) => printer.print(out, columns)?,
            (None, Format::Rows | Format::Columns) => writeln!(out, "{flaw}")?,
            (None, Format::Json | Format::Svg) => terminal::note(flaw),
        }
        printer.finish(out)?;
        Ok(if solution.is_some() { Exit::Good } else { Exit::Negative })
    }
}

/// Complete a board of `Q` (a queen), `.` (free) and `x` (blocked), up to 64 x 64
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf '.Q..\\n....\\n...x\\n....\\n' | gridlet queens complete"
)]
pub struct Complete {
    #[command(flatten)]
    question: Question,
}

impl Complete {
    pub fn run(self, out: &mut Out) -> Outcome {
        let Board { name, n, squares } =
            Board::read(&self.question.file, |symbol| "Qq.Xx".contains(symbol), "Q, . or x")?;
        ensure!(
            n <= MAX_PUZZLE_SIZE,
            "{name}: {n} rows: the board size must be at most {MAX_PUZZLE_SIZE}"
        );
        let marked = |mark: char| {
            squares
                .iter()
                .map(|square| square.symbol.eq_ignore_ascii_case(&mark))
                .collect::<Vec<_>>()
        };
        let masks = |marks: &[bool]| {
            marks
                .chunks(n)
                .map(|row| row.iter().rfold(0, |mask, &mark| mask << 1 | u64::from(mark)))
                .collect::<Vec<_>>()
        };
        let is_blocked = marked('x');
        let (queens, blocked) = (masks(&marked('q')), masks(&is_blocked));
        let puzzle = Puzzle::classic(n)?.with_queens(&queens)?.with_blocked(&blocked)?;
        self.question.answer(&puzzle, Scenery::Blocked(&is_blocked), out)
    }
}

/// Solve coloured Queens: a letter or digit for each square's region, with rows on lines or joined by `/`
#[derive(Args)]
#[command(
    after_help = "Example:\n  gridlet queens generate 8 | gridlet queens regions --format svg > board.svg"
)]
pub struct Regions {
    #[command(flatten)]
    question: Question,
}

impl Regions {
    pub fn run(self, out: &mut Out) -> Outcome {
        let Board { name, n, squares } = Board::read(
            &self.question.file,
            |symbol| symbol.is_ascii_alphanumeric(),
            "a letter or digit",
        )?;
        ensure!(
            n <= MAX_COLOURED_SIZE,
            "{name}: {n} rows: the board size must be at most {MAX_COLOURED_SIZE}"
        );
        let (mut labels, mut regions) = (String::new(), Vec::new());
        for square in &squares {
            if !labels.contains(square.symbol) {
                if labels.len() == n {
                    bail!(
                        "{name}: {}: {:?} is one region too many: {n} rows need {n} regions, and {labels} came first",
                        square.place(),
                        square.symbol
                    );
                }
                labels.push(square.symbol);
            }
            regions.extend(labels.find(square.symbol).map(|region| region as u8));
        }
        let end = squares[squares.len() - 1].place();
        ensure!(
            labels.len() == n,
            "{name}: {end}: {n} rows need {n} regions, but the board ends with only {}: {labels}",
            labels.len()
        );
        self.question.answer(&Puzzle::coloured(n, &regions)?, Scenery::Regions(&regions), out)
    }
}

/// Make a coloured Queens puzzle that has exactly one solution
#[derive(Args)]
#[command(after_help = "Example:\n  gridlet queens generate 9 --seed 20261225")]
pub struct Generate {
    /// The size of the board, 5 to 12
    n: usize,
    #[command(flatten)]
    seed: Seed,
}

impl Generate {
    pub fn run(self, out: &mut Out) -> Outcome {
        let mut request = Request::new(self.seed.generator_version, 0, self.n);
        request.check()?;
        request.seed = self.seed.value();
        let mut generator = Generator::new();
        generator.start(&request)?;
        for row in generator
            .generate(&mut vec![0; solver_workspace_words(self.n)])??
            .regions
            .chunks(self.n)
        {
            writeln!(
                out,
                "{}",
                row.iter().map(|&region| char::from(b'A' + region)).collect::<String>()
            )?;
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
    pub fn run(self, out: &mut Out) -> Outcome {
        let Some(first) = queens::place(self.n, 0)? else {
            terminal::note(format_args!("there is no solution for n = {}", self.n));
            return Ok(Exit::Negative);
        };
        write!(out, "{first}")?;
        for row in 1..self.n {
            write!(out, " {}", queens::place(self.n, row)?.context("no solution")?)?;
        }
        writeln!(out)?;
        Ok(Exit::Good)
    }
}
