//! Reads an ipuz document, with its rules and its saved game. A rule that we do not have is an error.

use crate::sudoku::variant::{Puzzle, PuzzleBuf, Rule, Shape, digit_bit, digit_of};

use super::tree::{Node, Value};
use crate::text::prelude::*;

const KINDS: [&str; 7] =
    ["", "wordoku", "latinsquare", "diagonalsudoku", "hypersudoku", "jigsawsudoku", "killersudoku"];

pub fn is_ipuz(node: &Node) -> bool {
    let mut names = kinds(node).chain(node.get("version").and_then(Node::text));
    names.any(|name| name.contains("ipuz.org/"))
}

fn kinds(document: &Node) -> impl Iterator<Item = &str> {
    let kinds = document.get("kind").map(|kind| kind.items().unwrap_or(std::slice::from_ref(kind)));
    kinds.unwrap_or_default().iter().filter_map(Node::text)
}

/// What follows `ipuz.org/sudoku` in a kind, without its version.
fn variant(kind: &str) -> Result<&str, Error> {
    let name = kind.split_once("ipuz.org/sudoku").and_then(|(_, rest)| rest.split('#').next());
    let name = name.map(|name| name.trim_matches('/')).filter(|name| KINDS.contains(name));
    name.ok_or_else(|| refusal!("the ipuz kind {kind:?} is not one that gridlet has"))
}

pub fn read(document: &Node) -> Result<PuzzleBuf, Error> {
    let variants = kinds(document).map(variant).collect::<Result<Vec<_>, Error>>()?;
    require!(!variants.is_empty(), "this ipuz document has no kind");
    let size = document
        .get("puzzle")
        .and_then(Node::items)
        .ok_or_else(|| refusal!("this ipuz document has no puzzle"))?
        .len();
    let mut puzzle = PuzzleBuf::new(Shape::of_size(size.try_into().unwrap_or(u8::MAX))?)?;
    add_rules(document, &variants, &mut puzzle)?;
    let digit = |node: &Node| {
        digit(document, node).ok_or_else(|| refusal!("{} is not a cell", node.excerpt()))
    };
    let digits = |list: &[Node]| {
        list.iter().try_fold(0, |set, node| Ok::<_, Error>(set | digit_bit(digit(node)?)))
    };
    for (cell, node) in (0..).zip(cells(document, "puzzle", size)?) {
        let style = node.get("style").map(|style| {
            style.text().and_then(|name| document.get("styles")?.get(name)).unwrap_or(style)
        });
        let has_sign = |style: &Node| {
            ["lessthan", "greaterthan", "equal"].iter().any(|sign| style.get(sign).is_some())
        };
        require!(
            !style.is_some_and(has_sign),
            "signs between cells are not a rule that gridlet has"
        );
        puzzle.set_given(cell, digit(node)?)?;
    }
    for (cell, node) in (0..).zip(cells(document, "saved", size)?) {
        match node.items() {
            Some([]) => {}
            Some(notes) => puzzle.set_notes(cell, digits(notes)?)?,
            None => puzzle.set_entry(cell, digit(node)?)?,
        }
    }
    Ok(puzzle)
}

/// The cells of one of the document's grids, which need not be there.
fn cells<'a>(
    document: &'a Node,
    key: &str,
    size: usize,
) -> Result<impl Iterator<Item = &'a Node>, Error> {
    let square = |grid: &'a Node| {
        let line = |line: &'a Node| line.items().filter(|items| items.len() == size);
        line(grid)?.iter().map(line).collect::<Option<Vec<_>>>()
    };
    let rows = document.get(key).map_or(Some(Vec::new()), square);
    Ok(rows
        .ok_or_else(|| refusal!("{key:?} is not {size} rows of {size} cells"))?
        .into_iter()
        .flatten())
}

/// A cell's digit, which is its place in the document's `charset` if there is one.
fn digit(document: &Node, cell: &Node) -> Option<u8> {
    let text = |node: &Node| {
        node.text().map(String::from).or(node.number().map(|number| number.to_string()))
    };
    let symbol = match &cell.value {
        Value::Null => return Some(0),
        Value::Object(_) => {
            let inner = ["value", "given", "cell"].iter().find_map(|key| cell.get(key));
            return inner.map_or(Some(0), |inner| digit(document, inner));
        }
        _ => text(cell)?,
    };
    let empty = document.get("empty").and_then(text).unwrap_or("0".into());
    match (document.get("charset").and_then(Node::text), symbol.as_bytes()) {
        _ if symbol == empty || symbol.is_empty() => Some(0),
        (Some(charset), _) if symbol.chars().count() == 1 => (1..=u8::MAX)
            .zip(charset.chars())
            .find(|&(_, known)| symbol.starts_with(known))
            .map(|(digit, _)| digit),
        (_, &[symbol]) => digit_of(symbol),
        _ => symbol.parse().ok(),
    }
}

fn add_rules(document: &Node, variants: &[&str], puzzle: &mut Puzzle) -> Result<(), Error> {
    let (shape, has) = (puzzle.shape(), |name| variants.contains(&name));
    let size = usize::from(shape.size());
    let (mut zones, cages) = groups(document, shape)?;
    let says_no_boxes = document
        .get("boxes")
        .is_some_and(|boxes| matches!(&boxes.value, Value::Literal(word) if word == "false"));
    if has("jigsawsudoku") || says_no_boxes && zones.len() >= size {
        require!(zones.len() >= size, "this jigsaw has {} zones, not {size}", zones.len());
        let mut labels = vec![u8::MAX; size * size];
        for (zone, label) in zones.drain(..size).zip(0..) {
            zone.iter().for_each(|&cell| labels[usize::from(cell)] = label);
        }
        require!(!labels.contains(&u8::MAX), "the first {size} zones do not cover the grid");
        puzzle.set_regions(&labels)?;
    } else if has("latinsquare") || says_no_boxes {
        // Regions that are the rows add no rule.
        puzzle.set_regions(
            &(0..shape.cell_count()).map(|cell| shape.row(cell)).collect::<Vec<_>>(),
        )?;
    }
    for (name, rule) in [("diagonalsudoku", Rule::Diagonal), ("hypersudoku", Rule::Windoku)] {
        if has(name) {
            puzzle.add_rule(rule)?;
        }
    }
    for zone in zones {
        let is_zone = |house: &[u16]| {
            zone.len() == house.len() && house.iter().all(|cell| zone.contains(cell))
        };
        if !puzzle.rules().houses().any(is_zone) {
            puzzle.add_house(&zone)?;
        }
    }
    require!(!has("killersudoku") || !cages.is_empty(), "this killer has no cages");
    cages.iter().try_for_each(|(sum, cells)| Ok(puzzle.add_cage(*sum, cells)?))
}

type Zone = Vec<u16>;
/// A sum and its cells.
type Cage = (u16, Zone);

/// The zones, and the cages with their sums. A cage without a sum is a zone.
fn groups(document: &Node, shape: Shape) -> Result<(Vec<Zone>, Vec<Cage>), Error> {
    let mut listed = Vec::new();
    for key in ["zones", "cages"] {
        let groups = document.get(key).map_or(Some(&[][..]), Node::items);
        for group in groups.ok_or_else(|| refusal!("{key:?} is not a list"))? {
            listed.push((
                group,
                squares(group).ok_or_else(|| refusal!("one of the {key} has bad cells"))?,
            ));
        }
    }
    // Writers disagree on whether columns and rows count from 0 or from 1.
    let first = listed
        .iter()
        .flat_map(|(_, squares)| squares)
        .flatten()
        .fold(1, |first, &index| index.min(first));
    let (mut zones, mut cages) = (Vec::new(), Vec::new());
    for (group, squares) in listed {
        let cell = |[column, row]: [u16; 2]| {
            let size = u16::from(shape.size());
            require!(column.max(row) - first < size, "column {column}, row {row} is off the grid");
            Ok((row - first) * size + column - first)
        };
        let cells = squares.into_iter().map(cell).collect::<Result<_, Error>>()?;
        match (group.get("value"), group.get("operator").and_then(Node::text)) {
            (None, _) => zones.push(cells),
            (Some(sum), None | Some("+" | "")) => cages.push((
                sum.number().ok_or_else(|| refusal!("a cage's value is not a sum"))?,
                cells,
            )),
            (_, Some(operator)) => {
                return Err(refusal!("a cage with {operator:?} is not a rule that gridlet has"));
            }
        }
    }
    Ok((zones, cages))
}

/// The columns and rows of a group's `cells`, or of its `rect`.
fn squares(group: &Node) -> Option<Vec<[u16; 2]>> {
    let numbers = |list: &Node| {
        list.items()?
            .iter()
            .map(|item| item.number().filter(|&index| index < 100))
            .collect::<Option<Vec<_>>>()
    };
    if let Some(cells) = group.get("cells") {
        return cells.items()?.iter().map(|cell| numbers(cell)?.try_into().ok()).collect();
    }
    let [left, top, right, bottom] = numbers(group.get("rect")?)?.try_into().ok()?;
    Some((top..=bottom).flat_map(|row| (left..=right).map(move |column| [column, row])).collect())
}
