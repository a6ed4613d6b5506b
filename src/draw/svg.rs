//! Writes shapes as SVG, and lays figures out on a sheet.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::{self, Display, Formatter, Write};

use super::Figure;
use super::layout::Drawing;
use super::shapes::{Anchor, Colour, INK, Paint, Point, Segment, Shape};
use crate::host::Error;

/// A sheet's size comes first in the file, so its figures must wait in memory.
const MAX_FIGURES: usize = 1000;
/// In pixels, beyond each figure's own.
const MARGIN: f32 = 10.0;

/// Up to 1,000 figures on one printable SVG, in rows and all of one width. It displays as that document.
#[derive(Clone, Debug, Default)]
pub struct Sheet(Vec<Group>);

/// A figure as elements, with the measures of its [`Drawing`].
#[derive(Clone, Debug)]
struct Group {
    title: String,
    elements: String,
    corner: Point,
    size: Point,
    pixel: f32,
}

impl Group {
    fn new(figure: &Figure) -> Self {
        let Drawing { shapes, corner, size, pixel } = figure.drawing();
        let title =
            figure.words.as_ref().map(|words| format!("<title>{}</title>\n", Escaped(words)));
        let mut elements = String::with_capacity(64 * shapes.len());
        for shape in &shapes {
            writeln!(elements, "{}", Svg(shape)).expect("a string takes any text");
        }
        Self { title: title.unwrap_or_default(), elements, corner, size, pixel }
    }
}

impl Sheet {
    pub(super) fn of(figure: &Figure) -> Self {
        Self(vec![Group::new(figure)])
    }

    /// Puts a figure after the others.
    ///
    /// # Errors
    /// The sheet is full.
    pub fn add(&mut self, figure: &Figure) -> Result<(), Error> {
        if self.0.len() == MAX_FIGURES {
            return Err(Error::bad_input(format_args!(
                "an SVG sheet holds at most {MAX_FIGURES} boards"
            )));
        }
        self.0.push(Group::new(figure));
        Ok(())
    }

    /// Whether it has no figure.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The whole document.
    pub fn to_svg(&self) -> String {
        self.to_string()
    }
}

impl Display for Sheet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let across = match self.0.len() {
            ..=1 => 1,
            2..=6 => 2,
            _ => 4,
        };
        let column = self.0.iter().map(|group| group.size.0 / group.pixel).fold(0.0, f32::max);
        let scale = |group: &Group| column / group.size.0;
        let height_of = |row: &[Group]| {
            row.iter().map(|group| group.size.1 * scale(group)).fold(0.0, f32::max) + MARGIN
        };
        let width = Svg(MARGIN + across as f32 * (column + MARGIN));
        let height = Svg(MARGIN + self.0.chunks(across).map(height_of).sum::<f32>());
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="{}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle""#,
            Svg(INK)
        )?;
        // A lone figure's title is that of the document.
        match &self.0[..] {
            [only] if !only.title.is_empty() => write!(f, " role=\"img\">\n{}", only.title)?,
            _ => writeln!(f, ">")?,
        }
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        let mut top = MARGIN;
        for row in self.0.chunks(across) {
            for (place, group) in row.iter().enumerate() {
                let corner = Point(MARGIN + place as f32 * (column + MARGIN), top);
                let origin = Svg(corner - group.corner * scale(group));
                let scale = (scale(group) * 1e4 + 0.5) as u32;
                let (whole, fraction) = (scale / 10_000, scale % 10_000);
                writeln!(f, r#"<g transform="translate({origin}) scale({whole}.{fraction:04})">"#)?;
                writeln!(
                    f,
                    "{}{}</g>",
                    if across > 1 { &group.title } else { "" },
                    group.elements
                )?;
            }
            top += height_of(row);
        }
        writeln!(f, "</svg>")
    }
}

/// Displays a value as SVG spells it.
#[derive(Clone, Copy)]
struct Svg<T>(T);

impl Display for Svg<&Shape> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self.0 {
            Shape::Rectangle { corner, size, paint } => {
                let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(Svg);
                write!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{}/>"#,
                    Svg(paint)
                )
            }
            Shape::Circle { centre, radius, paint } => {
                let [x, y, radius] = [centre.0, centre.1, radius].map(Svg);
                write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}"{}/>"#, Svg(paint))
            }
            Shape::Path { name, ref segments, paint } => {
                match name {
                    "" => f.write_str(r#"<path d=""#)?,
                    _ => write!(f, r#"<path class="{name}" d=""#)?,
                }
                segments.iter().try_for_each(|&segment| match segment {
                    Segment::Move(to) => write!(f, "M{}", Svg(to)),
                    Segment::Line(to) => write!(f, "L{}", Svg(to)),
                    Segment::Curve(control, to) => write!(f, "Q{} {}", Svg(control), Svg(to)),
                })?;
                write!(f, r#""{}/>"#, Svg(paint))
            }
            Shape::Text { ref text, at, anchor, font_size, colour } => {
                let ([x, y, size], fill) =
                    ([at.0, at.1, font_size].map(Svg), Svg(Paint::Fill(colour)));
                let anchor = if anchor == Anchor::Start { r#" text-anchor="start""# } else { "" };
                write!(
                    f,
                    r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{fill}>{}</text>"#,
                    Escaped(text)
                )
            }
        }
    }
}

/// As attributes, each after a space.
impl Display for Svg<Paint> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Paint::Fill(INK) => Ok(()),
            Paint::Fill(colour) => write!(f, r#" fill="{}""#, Svg(colour)),
            Paint::Stroke(colour, width) => {
                write!(f, r#" fill="none" stroke="{}" stroke-width="{}""#, Svg(colour), Svg(width))
            }
            Paint::Dashed(colour, width, [dash, gap]) => {
                let stroke = Svg(Paint::Stroke(colour, width));
                write!(f, r#"{stroke} stroke-dasharray="{} {}""#, Svg(dash), Svg(gap))
            }
        }
    }
}

impl Display for Svg<Colour> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0.0)
    }
}

impl Display for Svg<Point> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Svg(self.0.0), Svg(self.0.1))
    }
}

/// To a tenth. The formatting of floats is slower, and adds much code to WebAssembly.
impl Display for Svg<f32> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u32;
        if self.0 < 0.0 {
            f.write_char('-')?;
        }
        match (tenths / 10, tenths % 10) {
            (whole, 0) => whole.fmt(f),
            (whole, tenth) => write!(f, "{whole}.{tenth}"),
        }
    }
}

/// Displays text so that none of it is markup.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(letter),
        })
    }
}
