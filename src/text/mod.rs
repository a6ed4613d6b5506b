//! Every reader and writer, behind the feature `formats`. The command and both packages read and
//! write with these, so each reads what any other wrote. docs/formats.md lists the formats.
//!
//! ```
//! use gridlet::text::sudoku::{self, Format, Options};
//!
//! let reading = sudoku::read(".1....2..3....3.\nN/A\n", &Options::default());
//! assert_eq!(reading.problems[0].to_string(), "line 2, column 1: \"N/A\" is not a puzzle");
//! assert_eq!(sudoku::write(&reading.puzzles, Format::Rows)?, ".1..\n..2.\n.3..\n..3.\n");
//! # Ok::<(), gridlet::host::Error>(())
//! ```
//!
//! - **A format is told by its content,** never by a file's name.
//! - **A puzzle in the text is read whole, or a [`Problem`] stands in its place.** Nothing is padded
//!   or cut.
//! - **A `Reader` streams** an [`Input`] in flat memory. `read` and `read_one` take a string.
//! - **A `Writer` appends UTF-8** to a buffer, and appends nothing if it fails.

/// Bad input with this message.
macro_rules! refusal {
    ($($message:tt)+) => { $crate::host::Error::bad_input(format_args!($($message)+)) };
}

/// Defines a `Format` from each one's name and description. The first is the default.
macro_rules! formats {
    ($(#[$doc:meta])* $($variant:ident $name:literal $description:literal,)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Format {
            #[default]
            $(#[doc = $description] $variant,)+
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in kebab case.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            /// What it is, in a line of English.
            pub const fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)+ }
            }
        }

        impl core::fmt::Display for Format {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl core::str::FromStr for Format {
            type Err = $crate::host::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::UnknownName::find(Self::ALL, |format| format.name().as_bytes(), name)
                    .map_err(|_| refusal!("{name:?} is not a format: use {}", [$($name),+].join(", ")))
            }
        }
    };
}

mod boards;
pub mod checkpoint;
mod input;
mod json;
mod names;
pub mod queens;
mod reading;
pub mod stars;
pub mod sudoku;

pub use boards::{BoardReader, Record};
pub use input::{Input, decode};
pub use reading::{Problem, Reading};

/// What a crate with `std` has without asking.
mod prelude {
    pub(super) use std::prelude::rust_2024::{Box, String, ToString, Vec};
    pub(super) use std::{format, vec};

    pub(super) use super::input::{Input, Position, utf8};
    pub(super) use super::reading::Problem;
    pub(super) use crate::host::{Error, require};
}
