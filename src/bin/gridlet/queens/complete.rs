//! `gridlet queens complete` and `regions`.

use clap::Args;
use gridlet::Tally;
use gridlet::draw::Figure;
use gridlet::host::Job;
use gridlet::host::queens::{Completion, QueensBoard};
use gridlet::host::stars::StarBattle;
use gridlet::text::queens::{Format, Writer};

use super::input::{Boards, Stars};
use crate::json::{self, object};
use crate::reply::Reply;
use crate::timeout::Timeout;
use crate::{Exit, Outcome, format_parser, terminal};

/// Complete a board of `Q` (a queen), `.` (free) and `x` (blocked), up to 64 x 64
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf '.Q..\\n....\\n...x\\n....\\n' | gridlet queens complete"
)]
pub struct Complete {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    question: Question,
}

impl Complete {
    pub fn run(self) -> Outcome {
        let question = &self.question;
        question.ask(self.boards, |boards, writer| {
            boards.each_plain(|board, reply| question.complete(board, writer, reply))
        })
    }
}

/// Solve coloured Queens or Star Battle: a letter or digit for each square's region, with rows on
/// lines or joined by `/`
#[derive(Args)]
#[command(after_help = "Examples:
  gridlet queens generate 8 | gridlet queens regions --format svg > board.svg
  gridlet queens generate 10 --stars 2 | gridlet queens regions --stars 2 --format cells")]
pub struct Regions {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    stars: Stars,
}

impl Regions {
    pub fn run(self) -> Outcome {
        let question = &self.question;
        question.ask(self.boards, |boards, writer| {
            boards.each_coloured(self.stars, |board, reply| question.regions(board, writer, reply))
        })
    }
}

/// What is wanted of each board.
#[derive(Args)]
struct Question {
    /// Print the number of solutions instead of one of them
    #[arg(long)]
    count: bool,
    /// Stop counting at K, and add a `+`
    #[arg(long, value_name = "K", requires = "count", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// How to print the solution
    #[arg(long, default_value_t, value_parser = format_parser!(Format))]
    format: Format,
    #[command(flatten)]
    timeout: Timeout,
}

impl Question {
    /// Lends `answer_all` a writer of solutions, and finishes its text.
    fn ask(
        &self,
        boards: Boards,
        answer_all: impl FnOnce(Boards, &mut Writer) -> Outcome,
    ) -> Outcome {
        let is_document = self.format.is_document() && !self.count && !json::is_wanted();
        let mut writer = Writer::new(self.format);
        let exit = answer_all(Boards { is_document, ..boards }, &mut writer)?;
        if is_document && (exit != Exit::Unreadable || writer.has_written()) {
            terminal::print_with(|end| writer.finish(end))?;
        }
        Ok(exit)
    }

    fn tally(&self, count: impl FnOnce(u64) -> Job<Tally>, reply: &mut Reply<'_>) -> Outcome {
        Ok(reply.tally(self.timeout.start().count(count(self.limit.unwrap_or(u64::MAX)))?))
    }

    fn complete(&self, board: &QueensBoard, writer: &mut Writer, reply: &mut Reply<'_>) -> Outcome {
        if self.count {
            board.check().inspect(|conflict| reply.note(format_args!("invalid: {conflict}")));
            return self.tally(|limit| board.count(limit), reply);
        }
        let columns = match self.timeout.start().run(board.complete())? {
            Completion { columns: Some(columns), .. } => columns,
            Completion { conflict: Some(conflict), .. } => return Ok(reply.invalid(&conflict)),
            _ => return Ok(reply.unsolvable()),
        };
        match json::is_wanted() {
            true => reply.object(object! { verdict: "solved", columns }),
            false => writer.write_with_blocked(reply.text(), &columns, &board.blocked())?,
        }
        Ok(Exit::Good)
    }

    fn regions(&self, board: &StarBattle, writer: &mut Writer, reply: &mut Reply<'_>) -> Outcome {
        if self.count {
            return self.tally(|limit| board.count(limit), reply);
        }
        let (mut clock, mut solutions) = (self.timeout.start(), board.solutions());
        let Some(cells) = clock.next(&mut solutions)? else { return Ok(reply.unsolvable()) };
        clock.shorten();
        let is_unique = clock.next(&mut solutions).ok().map(|other| other.is_none());
        match is_unique {
            Some(true) => {}
            Some(false) => reply.note("more than one solution: this is one of several"),
            None => reply.note("there may be other solutions: --count --limit 2 would tell"),
        }
        let solved = board.with_marks(&cells, &[])?;
        if json::is_wanted() {
            let columns = Vec::from_iter(solved.board().stars().iter().map(|star| star.column));
            reply.object(object! { verdict: "solved", columns, cells, unique: is_unique });
        } else if self.format == Format::Rows && (terminal::is_watched() || terminal::has_colour())
        {
            // People get the regions too, and programs only the stars.
            reply.text().extend(Figure::stars(&solved).to_text(terminal::has_colour()).bytes());
        } else {
            writer.write_stars(reply.text(), &solved)?;
        }
        Ok(Exit::Good)
    }
}
