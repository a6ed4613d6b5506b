//! A hint as highlights and arrows on a board. Each stage shows no more than its words tell.

use gridlet::Stage;
use gridlet::sudoku::variant::{Candidate, Hint, Link, Puzzle, Reason, Technique, digit_bit};

use crate::sudoku::draw::picture::Spot;
use crate::sudoku::draw::{Board, Role, Tint};

const HOUSE: Tint = Tint { terminal: 189, picture: "#e9f0fa" };
const COVER: Tint = Tint { terminal: 253, picture: "#f1f1ec" };
const CELL: Tint = Tint { terminal: 230, picture: "#fdf3c4" };
const BLUE: Tint = Tint { terminal: 117, picture: "#8fc1f7" };
const VIOLET: Tint = Tint { terminal: 219, picture: "#dcb8f0" };
const GREEN: Tint = Tint { terminal: 84, picture: "#7fdc8b" };
const RED: Tint = Tint { terminal: 210, picture: "#ff8f87" };

const PATTERN: Role = Role { tint: BLUE, sign: '*', meaning: "pattern" };
const EXTRA: Role = Role { tint: VIOLET, sign: '^', meaning: "extra" };
const HELPER: Role = Role { tint: VIOLET, sign: '&', meaning: "helper" };
const TRUE: Role = Role { tint: BLUE, sign: '+', meaning: "would be true" };
const FALSE: Role = Role { tint: VIOLET, sign: '-', meaning: "would be false" };
const PLACED: Role = Role { tint: GREEN, sign: '=', meaning: "write in" };
const STRUCK: Role = Role { tint: RED, sign: 'x', meaning: "strike out" };

const TO_TRUE: &str = "#1d5fbf";
const TO_FALSE: &str = "#8e44ad";

/// The links of the outermost branches. Nested ones would bury them.
fn outer_links<'a>(hint: &Hint<'a>) -> impl Iterator<Item = Link> + use<'a> {
    hint.links().filter(|link| link.depth == 1)
}

pub fn board<'a>(puzzle: &'a Puzzle, hint: &Hint<'_>, stage: Stage) -> Board<'a> {
    let rules = puzzle.rules();
    let mut board = Board::of(puzzle);
    let mut marks = hint.candidates().to_vec();
    board.digits = hint.digits().to_vec();
    // The coach has already put the player's mistakes right.
    for Candidate { cell, digit } in hint.pattern() {
        match hint.technique() {
            Technique::WrongEntry => board.digits[usize::from(cell)] = digit,
            Technique::WrongNote if stage < Stage::Result => {
                marks[usize::from(cell)] &= !digit_bit(digit)
            }
            _ => {}
        }
    }
    (board.marks, board.is_labelled) = (Some(marks), true);

    let mut tint_houses = |houses: Vec<u8>, tint: Tint| {
        let cells = houses.into_iter().flat_map(|house| rules.house(house));
        board.cell_tints.extend(cells.map(|&cell| (cell, tint)));
    };
    tint_houses(hint.covers().filter(|_| stage == Stage::Result).collect(), COVER);
    tint_houses(
        hint.houses().filter(|_| stage < Stage::Cells || hint.links().next().is_none()).collect(),
        HOUSE,
    );

    let linked =
        outer_links(hint).map(|link| (link.candidate, if link.is_true { TRUE } else { FALSE }));
    let mut shown: Vec<(Candidate, Role)> = linked.collect();
    shown.extend(hint.pattern().map(|at| (at, PATTERN)));
    shown.extend(hint.extras().map(|at| (at, EXTRA)));
    shown.extend(hint.helpers().map(|at| (at, HELPER)));
    if stage >= Stage::Cells {
        board.cell_tints.extend(shown.iter().map(|(at, _)| (at.cell, CELL)));
    }
    if stage == Stage::Result {
        shown.extend(hint.placements().map(|at| (at, PLACED)));
        shown.extend(hint.eliminations().map(|at| (at, STRUCK)));
        board.roles.extend(shown.iter().map(|&(at, role)| (at.cell, at.digit, role)));
        if hint.technique() == Technique::WrongEntry {
            board.cell_tints.extend(hint.pattern().map(|at| (at.cell, RED)));
        }
    }
    board
}

/// The board for a sheet, under a title. Solid arrows lead to true marks, and dashed ones to false.
pub fn picture(puzzle: &Puzzle, hint: &Hint<'_>, stage: Stage, number: usize) -> String {
    let side = 100 * i32::from(puzzle.shape().size());
    let name = if stage == Stage::Where { String::new() } else { hint.technique().to_string() };
    let mut overlay = format!(
        "<text x=\"0\" y=\"{}\" font-size=\"{}\" text-anchor=\"start\">{number}. {name}</text>\n",
        -side / 80,
        side / 36
    );
    if stage == Stage::Result {
        let spot = |at: Candidate| Spot::of_mark(puzzle, at.cell, at.digit);
        for link in outer_links(hint) {
            match link.cause() {
                Some(cause) => overlay += &arrow(&spot(cause), &spot(link.candidate), link.is_true),
                None if link.reason == Reason::Supposed => overlay += &ring(&spot(link.candidate)),
                None => {}
            }
        }
        overlay.extend(hint.eliminations().map(|at| slash(&spot(at))));
    }
    board(puzzle, hint, stage).picture(&overlay)
}

fn ring(&Spot { x, y, height }: &Spot) -> String {
    let radius = height / 2 + 1;
    format!(
        "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"none\" stroke=\"black\" stroke-width=\"2.5\"/>\n"
    )
}

fn slash(&Spot { x, y, height }: &Spot) -> String {
    let half = height / 3;
    format!(
        "<path d=\"M{} {}L{} {}\" stroke=\"#b3140a\" stroke-width=\"2\"/>\n",
        x - half,
        y + half,
        x + half,
        y - half
    )
}

type Point = (f64, f64);

/// The point at `distance` from `from` on the way to `to`.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    let share = distance / (to.0 - from.0).hypot(to.1 - from.1);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// An arrow from the rim of one mark to the rim of another. It bows to one side, so as to miss the
/// marks between them in a line.
fn arrow(from: &Spot, to: &Spot, is_to_true: bool) -> String {
    let radius = f64::from(from.height) / 2.0;
    let [from, to] = [from, to].map(|spot| (f64::from(spot.x), f64::from(spot.y)));
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let aside = (middle.0 + to.1 - from.1, middle.1 - to.0 + from.0);
    let bow = towards(middle, aside, 2.0 * radius + (to.0 - from.0).hypot(to.1 - from.1) / 16.0);
    let (start, tip) = (towards(from, bow, radius), towards(to, bow, radius));
    let neck = towards(tip, bow, 0.8 * radius);
    let wing = |side: f64| (neck.0 + side * (tip.1 - neck.1), neck.1 - side * (tip.0 - neck.0));
    let [start, bow, neck, tip, left, right] =
        [start, bow, neck, tip, wing(0.45), wing(-0.45)].map(|(x, y)| format!("{x:.1} {y:.1}"));
    let (colour, dashes) =
        if is_to_true { (TO_TRUE, "") } else { (TO_FALSE, " stroke-dasharray=\"8 5\"") };
    format!(
        "<path d=\"M{start}Q{bow} {neck}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2.5\"{dashes}/>\
         <path d=\"M{tip}L{left}L{right}z\" fill=\"{colour}\"/>\n"
    )
}
