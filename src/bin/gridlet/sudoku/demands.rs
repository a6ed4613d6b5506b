//! The options of `gridlet sudoku generate` that make a puzzle to order.

use std::ops::RangeInclusive;

use clap::Args;
use gridlet::sudoku::Level;
use gridlet::sudoku::variant::{Order, Technique};

#[derive(Args)]
pub struct Demands {
    /// The number of clues: such as 30, 36..40 (both included) or ..25
    #[arg(long, value_name = "RANGE", value_parser = parse_clues)]
    clues: Option<RangeInclusive<u16>>,
    /// A technique that the solve must use, such as x-wing; alone, it is also the hardest
    #[arg(long, value_name = "TECHNIQUE", value_parser = parse_technique)]
    requires: Option<Technique>,
    /// The rating that `sudoku rate` gives: such as 4.2, 7..8.5 or 8..
    #[arg(long, value_name = "RANGE", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<u8>>,
    /// Give up on a puzzle after this many attempts [default: 50000 at most, fewer as grids grow]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    pub attempts: Option<u32>,
}

impl Demands {
    pub fn is_given(&self) -> bool {
        self.order(None) != Order::ANY || self.attempts.is_some()
    }

    pub fn order(&self, level: Option<Level>) -> Order {
        let mut order = Order::ANY;
        (order.level, order.requires) = (level, self.requires);
        (order.ratings, order.clues) = (self.rating.clone(), self.clues.clone());
        order
    }
}

/// `A`, `A..B`, `A..` or `..B`.
fn parse_range<T: Copy>(
    text: &str,
    [least, greatest]: [T; 2],
    number: impl Fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let Some((low, high)) = text.split_once("..") else { return number(text).map(|one| one..=one) };
    let end = |text: &str, default| if text.is_empty() { Some(default) } else { number(text) };
    Some(end(low, least)?..=end(high.trim_start_matches('='), greatest)?)
}

fn parse_clues(text: &str) -> Result<RangeInclusive<u16>, &'static str> {
    parse_range(text, [0, u16::MAX], |text| text.parse().ok())
        .ok_or("must be a number or a range, such as 36..40")
}

fn parse_ratings(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let tenths = |text: &str| {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        format!("{whole}{tenth}").parse().ok().filter(|_| tenth.len() == 1)
    };
    parse_range(text, [0, u8::MAX], tenths).ok_or("must be a rating or a range, such as 7..8.5")
}

fn parse_technique(name: &str) -> Result<Technique, String> {
    name.parse().map_err(|_| {
        let steps = Technique::ALL.iter().filter(|one| one.is_step());
        format!("must be one of {}", steps.map(Technique::to_string).collect::<Vec<_>>().join(", "))
    })
}
