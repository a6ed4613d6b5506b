//! What is only for people: messages, colour and progress bars.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};

/// Standard output, buffered.
pub type Out = io::BufWriter<io::Stdout>;

/// A line on standard error. If that is closed or full, there is nobody to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "gridlet: {message}");
}

pub fn is_watched() -> bool {
    io::stdout().is_terminal()
}

/// Whether standard output takes colour. It honours `NO_COLOR`.
pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// `style`, or no style where there is no colour.
pub fn styled(style: Style) -> Style {
    if has_colour() { style } else { Style::new() }
}

/// A bar on standard error that shows only on a terminal, and clears itself when dropped. Without
/// a length it shows only the time so far.
pub fn progress_bar(len: Option<u64>) -> ProgressBar {
    let template =
        if len.is_some() { "{wide_bar} {percent:>3}%, {eta} left" } else { "{spinner} {elapsed}" };
    let bar = len.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.with_style(ProgressStyle::with_template(template).expect("the template is valid"))
}
