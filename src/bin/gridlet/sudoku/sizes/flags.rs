//! The flags that say what a puzzle's text cannot.

use anyhow::ensure;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlet::sudoku::variant::{Puzzle, PuzzleBuf, PuzzleError, Rule, Shape};

#[derive(Args, Clone, Default)]
pub struct Sizes {
    /// The side of the grid, from 4 to 25
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<Shape>,
    /// The width and height of a box, such as 3x2 [default: the squarest, no taller than wide]
    #[arg(long = "box", value_name = "WxH", value_parser = parse_box)]
    box_shape: Option<Shape>,
    /// Further rules, joined by commas
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = rule_parser())]
    rules: Vec<Rule>,
}

fn parse_size(text: &str) -> anyhow::Result<Shape> {
    Ok(Shape::of_size(side(text)?)?)
}

fn parse_box(text: &str) -> anyhow::Result<Shape> {
    let (width, height) = text.split_once('x').ok_or(anyhow::anyhow!("write it like 3x2"))?;
    Ok(Shape::new(side(width)?, side(height)?)?)
}

fn side(text: &str) -> anyhow::Result<u8> {
    Ok(text.parse::<u64>()?.try_into().unwrap_or(u8::MAX))
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| name.parse::<Rule>())
}

impl Sizes {
    /// Whether any of the flags is there.
    pub fn is_given(&self) -> bool {
        self.shape().is_some() || !self.rules.is_empty()
    }

    /// The shape that the flags ask for.
    pub fn shape(&self) -> Option<Shape> {
        self.box_shape.or(self.size)
    }

    /// Checks that the flags agree with each other.
    pub fn check(&self) -> anyhow::Result<()> {
        if let (Some(size), Some(shape)) = (self.size.map(Shape::size), self.box_shape) {
            let (width, height) = (shape.box_width(), shape.box_height());
            ensure!(size == shape.size(), "--box {width}x{height} does not fit --size {size}");
        }
        Ok(())
    }

    /// Adds the flags' rules to a puzzle.
    pub fn add_rules(&self, puzzle: &mut Puzzle) -> Result<(), PuzzleError> {
        self.rules.iter().try_for_each(|&rule| puzzle.add_rule(rule))
    }

    /// A puzzle line with the flags' rules added. It must have the flags' shape already.
    pub fn apply(&self, line: &str) -> anyhow::Result<String> {
        self.check()?;
        let mut puzzle: PuzzleBuf = line.parse()?;
        let (shape, size) = (puzzle.shape(), puzzle.shape().size());
        let (width, height) = (shape.box_width(), shape.box_height());
        ensure!(
            self.size.is_none_or(|wanted| wanted.size() == size)
                && self.box_shape.is_none_or(|wanted| wanted == shape),
            "this puzzle is {size}x{size} with {width}x{height} boxes, unlike --size or --box"
        );
        self.add_rules(&mut puzzle)?;
        Ok(puzzle.to_string())
    }
}
