//! `gridlet queens`.

mod audit;
mod check;
mod checkpoint_file;
mod coach;
mod complete;
mod count;
mod estimate;
mod generate;
mod input;
mod listing;
mod merge;
mod solve;
mod workers;

use clap::Subcommand;

use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Merge(merge::Merge),
    Complete(complete::Complete),
    Regions(complete::Regions),
    Explain(coach::Explain),
    Grade(coach::Grade),
    Generate(generate::Generate),
    Place(solve::Place),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Complete(command) => command.run(),
            Self::Regions(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Place(command) => command.run(),
        }
    }
}
