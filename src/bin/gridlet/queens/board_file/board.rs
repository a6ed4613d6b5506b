//! What a square's labels mean.

use gridlet::queens::{MAX_COLOURED_SIZE, MAX_PUZZLE_SIZE};

use super::row::{Kind, Label, Mark};
use super::squares::{Square, Squares};
use crate::reply::Fault;
use crate::text_file::Position;

pub struct Board {
    pub n: usize,
    /// Each square's region in reading order, numbered as they first appear. A plain board has none.
    pub regions: Vec<u8>,
    /// The label of each region.
    pub names: Vec<String>,
    /// A mask for each row, with bit c for column c. Among regions, these are the player's.
    pub queens: Vec<u64>,
    pub crosses: Vec<u64>,
    /// The stars for each row, column and region, if the text says.
    pub quota: Option<u8>,
    /// The line that it starts on.
    pub(super) line: u64,
}

/// The next board, or what stands in its place.
pub fn next(squares: &mut Squares, kind: Kind) -> Option<Result<Board, Fault>> {
    if kind == Kind::Placement
        && let Some((columns, position)) = squares.next_list()
    {
        return Some(from_columns(&columns, position));
    }
    Some(squares.next()?.and_then(|square| {
        let marks = square.labels().filter(|label| Mark::of(label.text).is_some()).count();
        if kind == Kind::Plain || kind == Kind::Placement && 4 * marks >= 3 * square.n * square.n {
            return plain(&square);
        }
        let marks = squares.next_marks(square.n);
        let (n, position, (regions, names)) =
            (square.n, square.rows[0].position, regions(&square)?);
        let board = match marks {
            Some(marks) => plain(&marks)?,
            None if kind == Kind::Regions => Board::empty(n, position),
            None => return Err(Fault::at(position, "regions, but no rows of Q and . after them")),
        };
        Ok(Board { regions, names, quota: square.rows[0].quota, line: position.line, ..board })
    }))
}

impl Board {
    fn empty(n: usize, Position { line, .. }: Position) -> Self {
        Self {
            n,
            regions: Vec::new(),
            names: Vec::new(),
            queens: vec![0; n],
            crosses: vec![0; n],
            quota: None,
            line,
        }
    }
}

fn check_size(n: usize, largest: usize, position: Position) -> Result<(), Fault> {
    if n <= largest {
        return Ok(());
    }
    Err(Fault::at(position, format!("{n} rows: the board size must be at most {largest}")))
}

fn from_columns(columns: &[usize], position: Position) -> Result<Board, Fault> {
    let n = columns.len();
    check_size(n, MAX_PUZZLE_SIZE, position)?;
    if let Some((column, row)) = columns.iter().zip(1..).find(|&(&column, _)| column >= n) {
        let cause =
            format!("column {column} in row {row} is off the board: columns are 0 to {}", n - 1);
        return Err(Fault::at(position, cause));
    }
    Ok(Board {
        queens: columns.iter().map(|column| 1 << column).collect(),
        ..Board::empty(n, position)
    })
}

fn plain(square: &Square) -> Result<Board, Fault> {
    let (n, position) = (square.n, square.rows[0].position);
    check_size(n, MAX_PUZZLE_SIZE, position)?;
    let mut board = Board::empty(n, position);
    for (index, label) in square.labels().enumerate() {
        let mark = Mark::of(label.text).ok_or_else(|| refuse(label, "is not Q, . or x"))?;
        let (row, column) = (index / n, index % n);
        board.queens[row] |= u64::from(matches!(mark, Mark::Queen | Mark::Both)) << column;
        board.crosses[row] |= u64::from(matches!(mark, Mark::Cross | Mark::Both)) << column;
    }
    Ok(board)
}

fn regions(square: &Square) -> Result<(Vec<u8>, Vec<String>), Fault> {
    let (n, mut end) = (square.n, square.rows[0].position);
    check_size(n, MAX_COLOURED_SIZE, end)?;
    let is_name = |symbol: char| {
        symbol.is_alphanumeric() || !symbol.is_ascii() && symbol != char::REPLACEMENT_CHARACTER
    };
    if let Some(stray) = square.labels().find(|label| !label.text.contains(is_name)) {
        return Err(refuse(stray, "is not a letter or digit"));
    }
    let list = |names: &[&str]| {
        names.join(if names.iter().all(|name| name.len() == 1) { "" } else { " " })
    };
    let (mut names, mut regions) = (Vec::new(), Vec::new());
    for label in square.labels() {
        let region = names.iter().position(|&name| name == label.text).unwrap_or(names.len());
        if region == n {
            let reason = format!("{n} rows need {n} regions, and {} came first", list(&names));
            return Err(refuse(label, &format!("is one region too many: {reason}")));
        }
        names.extend((region == names.len()).then_some(label.text));
        regions.push(region as u8);
        end = label.position;
    }
    if names.len() < n {
        let only = format!("only {}: {}", names.len(), list(&names));
        return Err(Fault::at(
            end,
            format!("{n} rows need {n} regions, but the board ends with {only}"),
        ));
    }
    Ok((regions, names.into_iter().map(String::from).collect()))
}

fn refuse(label: Label<'_>, complaint: &str) -> Fault {
    Fault::at(label.position, format!("'{}' {complaint}", label.text.escape_debug()))
}
