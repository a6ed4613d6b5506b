//! The shapes that every picture is made of. Lengths are in hundredths of a cell, since some renderers
//! mangle fonts smaller than a unit. The origin is the grid's top left corner, and y grows downwards.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Add, Mul, Sub};

/// The side of a cell.
pub const CELL: f32 = 100.0;

/// Red, green and blue, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

pub const INK: Colour = Colour(0x1c1c1e);
pub const WHITE: Colour = Colour(0xffffff);
pub const GREY: Colour = Colour(0x777777);
pub const BLUE: Colour = Colour(0x1d5fbf);
pub const RED: Colour = Colour(0xc62820);

impl Colour {
    pub fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }
}

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f32, pub f32);

impl Point {
    /// To a hundredth, as `core` has no square root of a float.
    pub fn length(self) -> f32 {
        (((self.0 * self.0 + self.1 * self.1) * 1e4) as u64).isqrt() as f32 / 1e2
    }

    pub fn with_length(self, length: f32) -> Self {
        self * (length / self.length())
    }

    /// A quarter turn anticlockwise.
    pub fn turned(self) -> Self {
        Self(self.1, -self.0)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

#[derive(Clone, Copy)]
pub enum Paint {
    Fill(Colour),
    /// A line of this width.
    Stroke(Colour, f32),
    /// The same, with the lengths of a dash and a gap.
    Dashed(Colour, f32, [f32; 2]),
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, then its end.
    Curve(Point, Point),
}

/// Which part of a text's baseline is at its place.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
}

/// A path's `name` says what it stands for, such as a queen, and is empty for mere lines.
pub enum Shape {
    Rectangle { corner: Point, size: Point, paint: Paint },
    Circle { centre: Point, radius: f32, paint: Paint },
    Path { name: &'static str, segments: Vec<Segment>, paint: Paint },
    Text { text: String, at: Point, anchor: Anchor, font_size: f32, colour: Colour },
}

/// The shapes on a square grid. Later ones cover earlier ones.
pub struct Canvas {
    /// The cells along a side.
    pub size: usize,
    /// Whether cells hold small print, and so should be shown larger.
    pub has_small_print: bool,
    pub shapes: Vec<Shape>,
}

impl Canvas {
    pub fn new(size: usize) -> Self {
        Self { size, has_small_print: false, shapes: Vec::with_capacity(size * size) }
    }

    pub fn side(&self) -> f32 {
        CELL * self.size as f32
    }

    /// The top left of a cell.
    pub fn corner(&self, cell: usize) -> Point {
        Point((cell % self.size) as f32, (cell / self.size) as f32) * CELL
    }

    pub fn centre(&self, cell: usize) -> Point {
        self.corner(cell) + Point(CELL, CELL) * 0.5
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, paint: Paint) {
        self.shapes.push(Shape::Rectangle { corner, size, paint });
    }

    pub fn fill(&mut self, cell: usize, colour: Colour) {
        self.rectangle(self.corner(cell), Point(CELL, CELL), Paint::Fill(colour));
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.shapes.push(Shape::Circle { centre, radius, paint });
    }

    pub fn path(&mut self, name: &'static str, segments: Vec<Segment>, paint: Paint) {
        self.shapes.push(Shape::Path { name, segments, paint });
    }

    /// Straight lines, each between two points.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = [Point; 2]>, paint: Paint) {
        let ends = |[from, to]: [Point; 2]| [Segment::Move(from), Segment::Line(to)];
        self.path("", lines.into_iter().flat_map(ends).collect(), paint);
    }

    /// Text that starts at a point of its baseline.
    pub fn text(&mut self, text: impl ToString, at: Point, font_size: f32, colour: Colour) {
        let (text, anchor) = (text.to_string(), Anchor::Start);
        self.shapes.push(Shape::Text { text, at, anchor, font_size, colour });
    }

    /// Digits or capitals with their centre at a point.
    pub fn label(&mut self, text: impl ToString, centre: Point, font_size: f32, colour: Colour) {
        let (text, at) = (text.to_string(), centre + Point(0.0, 0.355 * font_size));
        self.shapes.push(Shape::Text { text, at, anchor: Anchor::Middle, font_size, colour });
    }

    /// Thin lines between all cells, and thick ones round the grid and between cells of two regions.
    pub fn borders(&mut self, region_of: impl Fn(usize) -> u8) {
        const THICK: f32 = 6.0;
        let (size, side, mut thin, mut thick) = (self.size, self.side(), vec![], vec![]);
        // Lines down, then lines across: their direction, and the steps in cells along and over them.
        for (way, along, over) in [(Point(0.0, 1.0), size, 1), (Point(1.0, 0.0), 1, size)] {
            for first in (1..size).map(|line| line * over) {
                thin.push([self.corner(first), self.corner(first) + way * side]);
                let mut is_joined = false;
                for cell in (0..size).map(|place| first + place * along) {
                    let is_border = region_of(cell - over) != region_of(cell);
                    if is_border {
                        // Each end overshoots, so that corners are square.
                        let start = self.corner(cell) - way * (THICK / 2.0);
                        let joined =
                            thick.pop_if(|_| is_joined).map(|[start, _]: [Point; 2]| start);
                        thick.push([joined.unwrap_or(start), start + way * (CELL + THICK)]);
                    }
                    is_joined = is_border;
                }
            }
        }
        self.lines(thin, Paint::Stroke(Colour(0x8c8c8c), 2.0));
        self.lines(thick, Paint::Stroke(INK, THICK));
        self.rectangle(Point(0.0, 0.0), Point(side, side), Paint::Stroke(INK, THICK));
    }

    /// An arrow between the rims of two discs. It bows to one side, so as to miss what is between them.
    pub fn arrow(&mut self, [from, to]: [Point; 2], radius: f32, paint: Paint) {
        let (Paint::Fill(colour) | Paint::Stroke(colour, _) | Paint::Dashed(colour, ..)) = paint;
        let aside = (to - from).turned().with_length(2.0 * radius + (to - from).length() / 16.0);
        let bow = (from + to) * 0.5 + aside;
        let [start, tip] = [from, to].map(|centre| centre + (bow - centre).with_length(radius));
        let head = (bow - tip).with_length(0.8 * radius);
        let (neck, wing) = (tip + head, head.turned() * 0.45);
        self.path("arrow", vec![Segment::Move(start), Segment::Curve(bow, neck)], paint);
        self.path("", polygon([tip, neck + wing, neck - wing]).collect(), Paint::Fill(colour));
    }
}

/// The outline of a shape to be filled.
pub fn polygon(corners: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Segment> {
    let segment = |(index, at)| if index == 0 { Segment::Move(at) } else { Segment::Line(at) };
    corners.into_iter().enumerate().map(segment)
}
