//! The `gridlet` command: arguments, threads, progress and exit statuses. Every answer comes from
//! `gridlet::host`, every format from `gridlet::text`, and every picture from `gridlet::draw`.

mod explain;
mod files;
mod formats;
mod generate;
mod json;
mod pipeline;
mod queens;
mod relay;
mod reply;
mod save;
mod sudoku;
mod terminal;
mod timeout;

use std::process::ExitCode;
use std::{env, io};

use clap::{ArgAction, CommandFactory, Parser, Subcommand};

use crate::json::object;

/// N-Queens and Sudoku: list, count, check, solve, generate and explain.
#[derive(Parser)]
#[command(name = "gridlet", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object a line for each input, errors included, whatever the format
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// Whether to use AVX-512 if the processor has it. The answers are the same
    #[arg(long, global = true, display_order = 101, value_name = "BOOL", action = ArgAction::Set)]
    #[arg(default_value = "true", default_missing_value = "true", num_args = 0..=1, require_equals = true)]
    avx512: bool,
}

const EXAMPLES: &str = "\
Examples:
  gridlet queens solve 8 --limit 1
  gridlet queens count 16
  gridlet sudoku solve puzzles.txt
  gridlet sudoku generate --difficulty hard | gridlet sudoku hint

Exit status: 0 all good, 1 some verdict was negative, 2 bad usage or unreadable input,
3 some search was undecided at its --timeout.";

#[derive(Subcommand)]
enum Command {
    /// N-Queens, and its relatives with blocked squares and coloured regions
    #[command(subcommand, after_long_help = formats::of_queens())]
    Queens(queens::Command),
    /// Sudoku, from 4x4 to 25x25 and with any rules
    #[command(subcommand, after_long_help = formats::of_sudoku())]
    Sudoku(sudoku::Command),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gridlet completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// How a run went. The worst of its parts decides the exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Good,
    Negative,
    Undecided,
    Unreadable,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Good => 0,
            Exit::Negative => 1,
            Exit::Unreadable => 2,
            Exit::Undecided => 3,
        })
    }
}

type Outcome = anyhow::Result<Exit>;

/// Parses `--format` as one of `gridlet::text`'s lists of formats, with their descriptions as help.
macro_rules! format_parser {
    ($format:ty) => {{
        use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
        let value = |format: &$format| PossibleValue::new(format.name()).help(format.description());
        PossibleValuesParser::new(<$format>::ALL.iter().map(value))
            .try_map(|name| name.parse::<$format>())
    }};
}

use format_parser;

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridlet", &mut script);
    let script = String::from_utf8(script)?;
    json::print(script.trim_end(), &object! { script: &script })?;
    Ok(Exit::Good)
}

/// Tells why the run as a whole failed.
fn report(error: anyhow::Error) -> Exit {
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return Exit::Good;
    }
    let message = format!("{error:#}");
    terminal::note(&message);
    if json::is_wanted() {
        // If this fails too, the note has said all that can be said.
        let _ = json::print("", &object! { error: message });
    }
    if error.is::<timeout::Undecided>() { Exit::Undecided } else { Exit::Unreadable }
}

/// clap's messages quote arguments as they are, so a refusal is worded again from printable ones.
fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let printable = env::args_os().map(|word| terminal::printable(word.display()));
        Cli::try_parse_from(printable).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    let Cli { command, json, avx512 } = parse_arguments();
    json::set_wanted(json);
    gridlet::allow_avx512(avx512);
    let outcome = match command {
        Command::Queens(command) => command.run(),
        Command::Sudoku(command) => command.run(),
        Command::Completions { shell } => print_completions(shell),
    };
    outcome.unwrap_or_else(report).into()
}
