//! Text that goes out byte by byte, since `core::fmt` would cost a chip a kilobyte and calls
//! through pointers.

use core::fmt::{self, Write};

/// Where ASCII text goes.
pub(super) trait Sink {
    fn byte(&mut self, byte: u8);

    #[inline(never)]
    fn text(&mut self, text: &str) {
        text.bytes().for_each(|byte| self.byte(byte));
    }

    #[inline(never)]
    fn number(&mut self, number: u16) {
        let mut rest = number;
        for &unit in &[10_000, 1000, 100, 10, 1] {
            let mut figure = b'0';
            while rest >= unit {
                (rest, figure) = (rest - unit, figure + 1);
            }
            if number >= unit || unit == 1 {
                self.byte(figure);
            }
        }
    }
}

impl<F: FnMut(u8)> Sink for F {
    #[inline(always)]
    fn byte(&mut self, byte: u8) {
        self(byte);
    }
}

/// Lets `write` put its bytes into a formatter.
pub(super) fn display(
    f: &mut fmt::Formatter<'_>,
    write: impl FnOnce(&mut dyn FnMut(u8)),
) -> fmt::Result {
    let mut written = Ok(());
    write(&mut |byte| written = written.and_then(|()| f.write_char(byte.into())));
    written
}
