//! Prints the solutions of a listing's parts. Threads find them, and make their text too.

use std::ops::ControlFlow::{self, Break, Continue};

use gridlet::host::Error;
use gridlet::text::queens::{Format, Writer};

use crate::json::{self, object};
use crate::pipeline::Threads;
use crate::relay::{self, Deliver, Sink};
use crate::terminal;

/// The squares on the boards of a full chunk, and so about the bytes of its longest text.
const CHUNK_SQUARES: usize = 1 << 18;

type OnSolution<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

#[derive(Clone, Copy)]
pub struct Listing {
    pub n: usize,
    pub format: Format,
    pub limit: u64,
    pub threads: Threads,
}

/// One solution or more.
#[derive(Default)]
struct Chunk {
    columns: Vec<u8>,
    /// The text of all but the first, whose own depends on whether any came before it. Pictures have
    /// none, since they all go on one sheet.
    text: Vec<u8>,
}

impl Listing {
    /// `search` calls its second argument with each solution of a part, until that breaks.
    pub fn print<Part>(
        self,
        parts: impl Iterator<Item = Part> + Send + 'static,
        search: impl Fn(Part, OnSolution<'_>) + Clone + Send + 'static,
    ) -> anyhow::Result<()> {
        let mut wanted = 1;
        let work = move |part, chunk: &mut Chunk, deliver: Deliver<'_, Chunk>| {
            self.collect(|found| search(part, found), &mut wanted, chunk, deliver)
        };
        let (writer, left) = (Writer::new(self.format), self.limit);
        let mut printer = Printer { listing: self, writer, left, printed: Ok(()) };
        if left > 0 {
            printer = relay::run(self.threads, parts, work, printer);
        }
        printer.printed?;
        if !json::is_wanted() {
            terminal::print_with(|text| printer.writer.finish(text))?;
        }
        Ok(())
    }

    /// Delivers all that `search` finds. A thread's chunks start with one solution and double, so
    /// that the first few of a large board are seen as soon as they are found.
    fn collect(
        self,
        search: impl FnOnce(OnSolution<'_>),
        wanted: &mut usize,
        chunk: &mut Chunk,
        deliver: Deliver<'_, Chunk>,
    ) -> ControlFlow<()> {
        let mut flow = Continue(());
        search(&mut |columns| {
            chunk.columns.extend_from_slice(columns);
            if chunk.columns.len() >= *wanted * self.n {
                *wanted = (2 * *wanted).min(CHUNK_SQUARES / self.n.pow(2));
                flow = self.hand_over(chunk, deliver);
            }
            flow
        });
        if chunk.columns.is_empty() { flow } else { self.hand_over(chunk, deliver) }
    }

    fn hand_over(self, chunk: &mut Chunk, deliver: Deliver<'_, Chunk>) -> ControlFlow<()> {
        if self.format != Format::Svg {
            let (mut writer, (first, others)) =
                (Writer::new(self.format), chunk.columns.split_at(self.n));
            for columns in [first, others] {
                chunk.text.clear();
                self.write(&mut writer, &mut chunk.text, columns)
                    .expect("only a sheet can be full");
            }
        }
        let flow = deliver(chunk);
        chunk.columns.clear();
        flow
    }

    /// Appends the text of solutions that lie end to end.
    fn write(self, writer: &mut Writer, text: &mut Vec<u8>, solutions: &[u8]) -> Result<(), Error> {
        for columns in solutions.chunks_exact(self.n) {
            match json::is_wanted() {
                true => json::write(text, &object! { columns }),
                false => writer.write(text, columns)?,
            }
        }
        Ok(())
    }
}

/// Standard output, up to the limit or the first failure.
struct Printer {
    listing: Listing,
    writer: Writer,
    left: u64,
    printed: anyhow::Result<()>,
}

impl Printer {
    fn print(&mut self, chunk: &Chunk) -> anyhow::Result<()> {
        let n = self.listing.n;
        let count = self.left.min((chunk.columns.len() / n) as u64);
        self.left -= count;
        let columns = &chunk.columns[..count as usize * n];
        let is_ready = columns.len() == chunk.columns.len() && !chunk.text.is_empty();
        let (unwritten, ready) =
            if is_ready { (&columns[..n], &*chunk.text) } else { (columns, &[][..]) };
        let mut text = Vec::new();
        self.listing.write(&mut self.writer, &mut text, unwritten)?;
        Ok(terminal::print(&text).and_then(|()| terminal::print(ready))?)
    }
}

impl Sink<Chunk> for Printer {
    fn write(&mut self, chunk: &Chunk) -> ControlFlow<()> {
        self.printed = self.print(chunk);
        if self.printed.is_ok() && self.left > 0 { Continue(()) } else { Break(()) }
    }
}
