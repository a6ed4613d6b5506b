//! The calls on N-Queens.

use gridlet::host::Error;
use gridlet::host::queens::{self as host, QueensBoard};
use gridlet::queens::{self, Scope, Search};
use gridlet::text::Input;
use gridlet::text::queens::{Reader, read_one, write};
use gridlet::{Budget, Step};

use crate::call::{Arguments, Form, bytes, calls, json, send, text};
use crate::task;

impl Arguments {
    /// A board, from its text or its fields.
    fn queens(&mut self) -> Result<QueensBoard, Error> {
        let board = self.take();
        if board.form == Form::Text { read_one(board.as_text()?) } else { board.parse() }
    }

    fn scope(&mut self) -> Result<Scope, Error> {
        self.json().map(scope)
    }
}

fn scope(is_unique: bool) -> Scope {
    if is_unique { Scope::Unique } else { Scope::All }
}

calls! {
    fn queens_check(arguments) {
        json(arguments.queens()?.check())
    }

    fn queens_attacks(arguments) {
        json(arguments.queens()?.attacks()?)
    }

    fn queens_conflicts(arguments) {
        json(arguments.queens()?.conflicts()?)
    }

    fn queens_complete(arguments) {
        task::job(arguments.queens()?.complete(), json)
    }

    fn queens_completions(arguments) {
        task::stream(arguments.queens()?.completions(), bytes)
    }

    fn queens_solve(arguments) {
        task::stream(host::solutions(arguments.json()?, arguments.scope()?)?, bytes)
    }

    fn queens_solve_in_batches(arguments) {
        task::stream(host::solution_batches(arguments.json()?, arguments.scope()?)?, bytes)
    }

    fn queens_count(arguments) {
        task::job(host::count(arguments.json()?, arguments.scope()?)?, json)
    }

    fn queens_count_units(arguments) {
        let (n, version) = (arguments.json()?, host::unit_version(arguments.json()?)?);
        task::job(host::count_units(n, version, arguments.json()?..arguments.json()?)?, json)
    }

    fn queens_unit_count(arguments) {
        let (n, version) = (arguments.json()?, host::unit_version(arguments.json()?)?);
        json(version.unit_count(n)?)
    }

    /// `null` if that cannot be the total.
    fn queens_unique_from_total(arguments) {
        json(queens::unique_from_total(arguments.json()?, arguments.json()?).ok())
    }

    fn queens_format(arguments) {
        text(arguments.queens()?.to_string())
    }

    fn queens_write(arguments) {
        let format = arguments.text()?.parse()?;
        text(write(&arguments.json::<Vec<Vec<u8>>>()?, format)?)
    }

    fn queens_read(arguments) {
        let boards = Reader::of_placements(Input::from_text(&arguments.text()?));
        task::records(boards.map(|record| Ok(record?.board)), json)
    }
}

/// The column of a row's queen in the solution by formula, or −1 if there is none.
#[unsafe(no_mangle)]
extern "C" fn place(n: u32, row: u32) -> i32 {
    queens::place(n, row).ok().flatten().map_or(-1, u32::cast_signed)
}

// A search holds no pointer, so JavaScript keeps a copy of its bytes and has nothing to free. For
// each step it opens a search, and writes that copy over it.

#[unsafe(no_mangle)]
extern "C" fn search_size() -> usize {
    size_of::<Search>()
}

#[unsafe(no_mangle)]
extern "C" fn search_open(n: usize, is_unique: bool) -> Option<Box<Search>> {
    Search::new(n, scope(is_unique)).ok().map(Box::new)
}

/// Replies with how the step ended, and the columns of the rows that then have a queen.
#[unsafe(no_mangle)]
extern "C" fn search_step(search: &mut Search, budget: u32) -> Form {
    send(match search.walk(&mut Budget::new(budget)) {
        Step::Found(columns) => json(("solution", columns)),
        Step::Paused => json(("paused", search.placement())),
        Step::Finished => json(("finished", search.placement())),
    })
}

#[unsafe(no_mangle)]
extern "C" fn search_close(_: Box<Search>) {}
