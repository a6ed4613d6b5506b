//! Draws a board of regions, on a terminal and in SVG. Thick borders part the regions, so colour is
//! only a help.

use std::io::{self, Write};

use anstyle::{RgbColor, Style};

use crate::svg;

/// Each shape is a path in a square of one unit, so that no font is needed.
pub const CROWN: &str = "m.24 .66-.08-.36.2.16.14-.26.14.26.2-.16-.08.36zm0 .04h.52v.08h-.52z";
const STAR: &str =
    "m.5 .15.085.26h.275l-.222.162.085.262-.223-.162-.223.162.085-.262-.222-.162h.275z";
const CROSS: &str = "m.36 .36.28.28m0-.28-.28.28";

/// The corner at which borders meet, by which of them there are: up 1, down 2, left 4 and right 8.
const CORNERS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Sets of squares are a mask for each row. Rows that are left out are empty.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub n: usize,
    regions: &'a [u8],
    names: &'a [String],
    quota: usize,
    pub stars: &'a [u32],
    pub crosses: &'a [u32],
    /// The squares that a hint is about.
    pub marked: &'a [u32],
    /// Whether to show each region's name, for words to refer to.
    pub has_names: bool,
}

fn has(rows: &[u32], row: usize, column: usize) -> bool {
    rows.get(row).is_some_and(|row| row >> column & 1 != 0)
}

/// Pastels whose hues step by the golden angle, so that any number of them stay apart.
pub fn colour(region: u8) -> RgbColor {
    let hue = f64::from(region) * 137.508;
    let (middle, swing) =
        [(200.0, 55.0), (170.0, 60.0), (222.0, 33.0)][usize::from(region) / 5 % 3];
    let channel = |peak: f64| (middle + swing * (hue - peak).to_radians().cos()) as u8;
    RgbColor(channel(0.0), channel(120.0), channel(240.0))
}

/// Black on a region's colour.
pub fn style(region: u8) -> Style {
    Style::new().bg_color(Some(colour(region).into())).fg_color(Some(RgbColor(0, 0, 0).into()))
}

/// A square of one colour.
pub fn tile(row: usize, column: usize, RgbColor(red, green, blue): RgbColor) -> String {
    format!(
        "<rect x=\"{column}\" y=\"{row}\" width=\"1\" height=\"1\" fill=\"#{red:02x}{green:02x}{blue:02x}\"/>\n"
    )
}

impl<'a> Picture<'a> {
    pub fn new(regions: &'a [u8], names: &'a [String], quota: usize) -> Self {
        let n = regions.len().isqrt();
        Self { n, regions, names, quota, stars: &[], crosses: &[], marked: &[], has_names: false }
    }

    /// The region of a square. One step off any edge there is none.
    fn region(&self, row: usize, column: usize) -> Option<u8> {
        (row < self.n && column < self.n).then(|| self.regions[row * self.n + column])
    }

    /// The name of a square's region, if it is shown there: on the first square that has no mark.
    fn name_at(&self, row: usize, column: usize) -> Option<&str> {
        let (n, region) = (self.n, self.region(row, column).filter(|_| self.has_names)?);
        let is_bare =
            |at: usize| !has(self.stars, at / n, at % n) && !has(self.crosses, at / n, at % n);
        let first = (0..n * n).find(|&at| self.regions[at] == region && is_bare(at))?;
        self.names
            .get(usize::from(region))
            .filter(|_| first == row * n + column)
            .map(String::as_str)
    }

    /// A lattice of characters: the odd places are squares, and the even ones lie between them.
    pub fn write_text(&self, out: &mut impl Write, has_colour: bool) -> io::Result<()> {
        if self.has_names {
            let numbers: String = (1..=self.n).map(|column| format!("{column:>4}")).collect();
            writeln!(out, "  {numbers}")?;
        }
        for y in 0..=2 * self.n {
            match y % 2 {
                _ if !self.has_names => {}
                0 => write!(out, "   ")?,
                _ => write!(out, "{:>2} ", y / 2 + 1)?,
            }
            for x in 0..=2 * self.n {
                let (text, region) = self.piece(y, x);
                let style = region.filter(|_| has_colour).map_or(Style::new(), style);
                write!(out, "{style}{text}{style:#}")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    /// What stands at one place of the lattice, and the region that it lies within.
    fn piece(&self, y: usize, x: usize) -> (String, Option<u8>) {
        let sides = |place: usize| [place.div_ceil(2).wrapping_sub(1), place / 2];
        let ([above, below], [left, right]) = (sides(y), sides(x));
        let [a, b, c, d] = [(above, left), (above, right), (below, left), (below, right)]
            .map(|(row, column)| self.region(row, column));
        let borders = [a != b, c != d, a != c, b != d];
        let corner = borders.iter().rfold(0, |corner, &border| corner << 1 | usize::from(border));
        let text = match (y % 2, x % 2) {
            (1, 1) => self.face(below, right),
            (_, 1) => CORNERS[corner].to_string().repeat(3),
            _ => CORNERS[corner].to_string(),
        };
        (text, a.filter(|_| corner == 0))
    }

    /// A square, three characters wide.
    fn face(&self, row: usize, column: usize) -> String {
        let symbol = if has(self.stars, row, column) {
            if self.quota == 1 { 'Q' } else { '*' }
        } else if has(self.crosses, row, column) {
            'x'
        } else {
            // A name of any other kind might be wider than one character.
            let initial = self.name_at(row, column).and_then(|name| name.chars().next());
            initial.filter(char::is_ascii_graphic).unwrap_or('·')
        };
        if has(self.marked, row, column) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    }

    pub fn svg(&self) -> String {
        let squares = || (0..self.regions.len()).map(|at| (at / self.n, at % self.n));
        let mut content: String = squares()
            .zip(self.regions)
            .map(|((row, column), &region)| tile(row, column, colour(region)))
            .collect();
        for (row, column) in squares() {
            let mut draw = |class: &str, shape: &str, pen: &str| {
                content +=
                    &format!("<path class=\"{class}\" d=\"M{column} {row}{shape}\"{pen}/>\n");
            };
            if has(self.marked, row, column) {
                draw(
                    "marked",
                    "m.12 .12h.76v.76h-.76z",
                    r#" fill="white" stroke="black" stroke-width=".03" stroke-dasharray=".08""#,
                );
            }
            if has(self.crosses, row, column) {
                draw("cross", CROSS, r#" stroke="black" stroke-width=".05""#);
            }
            match self.quota {
                _ if !has(self.stars, row, column) => {}
                1 => draw("queen", CROWN, ""),
                _ => draw("star", STAR, ""),
            }
            if let Some(name) = self.name_at(row, column) {
                // Some renderers blur a font that is smaller than one unit.
                content += &format!(
                    "<text transform=\"translate({column}.16 {row}.42) scale(.025)\" font-family=\"sans-serif\" font-size=\"12\">{}</text>\n",
                    quick_xml::escape::escape(name.replace(char::is_control, ""))
                );
            }
        }
        svg::board(self.n, &content, |row, column| self.regions[row * self.n + column].into())
    }
}
