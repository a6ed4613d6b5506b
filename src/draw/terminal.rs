//! A terminal's colours, and the characters for lines.

use alloc::string::String;
use core::fmt::{Display, Write};

use super::shapes::Colour;

/// Escape codes.
pub const PLAIN: &str = "";
pub const BOLD: &str = "\x1b[1m";
pub const DIM: &str = "\x1b[2m";
pub const CYAN: &str = "\x1b[36m";
pub const BOLD_CYAN: &str = "\x1b[1m\x1b[36m";

/// How text looks.
#[derive(Clone, Copy)]
pub enum Style {
    /// Some escape codes, on the terminal's own background.
    Codes(&'static str),
    /// Black on one of the 256 colours. The first 16 will not do, as themes change them beyond recognition.
    OnIndexed { background: u8, is_bold: bool },
    /// Black on any colour.
    On(Colour),
}

/// Text for a terminal, as it is being written.
pub struct Screen {
    pub text: String,
    pub has_colour: bool,
}

impl Screen {
    pub fn new(has_colour: bool) -> Self {
        Self { text: String::new(), has_colour }
    }

    pub fn put(&mut self, text: impl Display) {
        write!(self.text, "{text}").expect("a string takes any text");
    }

    pub fn paint(&mut self, style: Style, text: impl Display) {
        match style {
            _ if !self.has_colour => return self.put(text),
            Style::Codes(PLAIN) => return self.put(text),
            Style::Codes(codes) => self.text += codes,
            Style::OnIndexed { background, is_bold } => {
                let weight = if is_bold { BOLD } else { PLAIN };
                self.put(format_args!("{weight}\x1b[38;5;16m\x1b[48;5;{background}m"));
            }
            Style::On(colour) => {
                let [red, green, blue] = colour.channels();
                self.put(format_args!("\x1b[38;2;0;0;0m\x1b[48;2;{red};{green};{blue}m"));
            }
        }
        self.put(format_args!("{text}\x1b[0m"));
    }

    /// Ends the line, without the spaces at its end.
    pub fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }
}

/// The line between two cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    None,
    Light,
    Heavy,
    Dashed,
}

impl Edge {
    pub fn across(self) -> char {
        [' ', '─', '━', '╍'][self as usize]
    }

    pub fn down(self) -> char {
        [' ', '│', '┃', '╏'][self as usize]
    }
}

/// The lines at the top left of a cell, which may be in the row or column just past the grid.
pub struct Corner {
    /// Where they meet.
    pub joint: char,
    /// The line above the cell.
    pub top: Edge,
    /// The line before it.
    pub left: Edge,
}

impl Corner {
    /// `between` gives the line between two cells, and `frame` is the line round the grid.
    pub fn new(
        size: usize,
        [row, column]: [usize; 2],
        frame: Edge,
        between: impl Fn(usize, usize) -> Edge,
    ) -> Self {
        /// By the weights of the upper and the lower line, then of the left and the right.
        const JOINTS: [[&str; 3]; 3] = [
            [" ╶╺╴─╼╸╾━", "╷┌┍┐┬┮┑┭┯", "╻┎┏┒┰┲┓┱┳"],
            ["╵└┕┘┴┶┙┵┷", "│├┝┤┼┾┥┽┿", "╽┟┢┧╁╆┪╅╈"],
            ["╹┖┗┚┸┺┛┹┻", "╿┞┡┦╀╄┩╃╇", "┃┠┣┨╂╊┫╉╋"],
        ];
        let cell = |(row, column)| (row < size && column < size).then(|| row * size + column);
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let [a, b, c, d] =
            [(above, before), (above, column), (row, before), (row, column)].map(cell);
        let edges = [(a, b), (c, d), (a, c), (b, d)].map(|pair| match pair {
            (Some(one), Some(other)) => between(one, other),
            (None, None) => Edge::None,
            _ => frame,
        });
        let [up, down, left, right] = edges.map(|edge| (edge as usize).min(Edge::Heavy as usize));
        let joint = JOINTS[up][down].chars().nth(3 * left + right).unwrap_or(' ');
        Self { joint, top: edges[3], left: edges[1] }
    }
}
