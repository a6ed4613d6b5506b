//! Each technique on pencil marks made for it, and on a near miss.

extern crate std;

use std::string::{String, ToString};
use std::vec::Vec;

use super::Technique::*;
use super::*;
use crate::sudoku::grid::sets::DigitSet;

/// Changes an empty grid's marks. `11=12` leaves r1c1 only 1 and 2. `r1:5@27` leaves 5 only the
/// second and seventh places of row 1, and likewise with `c` and `b`. `11!5` fills r1c1.
fn marks(script: &str) -> Marks {
    let numbers = |text: &str| text.bytes().map(|byte| byte - b'0').collect::<Vec<_>>();
    let cell = |text: &str| Cell::at(numbers(text)[0] - 1, numbers(text)[1] - 1);
    let digits = |text: &str| {
        numbers(text).into_iter().fold(DigitSet::EMPTY, |set, digit| set | DigitSet::of(digit))
    };
    let mut marks = Marks::BLANK;
    marks.load(&Grid::EMPTY);
    for order in script.split_whitespace() {
        let (target, rest) = (&order[..2], &order[3..]);
        match (order.as_bytes()[2], rest.split_once('@')) {
            (b'!', _) => marks.place(cell(target), numbers(rest)[0]),
            (_, None) => marks.eliminate(cell(target), DigitSet::ALL - digits(rest)),
            (_, Some((confined, places))) => {
                let house = House::nth(
                    9 * "rcb".find(&target[..1]).unwrap() as u8 + numbers(&target[1..])[0] - 1,
                );
                let others =
                    house.cells().zip(1..).filter(|(_, place)| !numbers(places).contains(place));
                others.for_each(|(cell, _)| marks.eliminate(cell, digits(confined)));
            }
        }
    }
    marks
}

fn find(technique: Technique, marks: &Marks) -> Option<Hint> {
    let mut hint = Hint::BLANK;
    hint.reset(technique);
    (0..)
        .map_while(|part| look(technique, part, marks, &mut hint))
        .any(|found| found)
        .then_some(hint)
}

/// A placement as `11!5`, or eliminations as `11-12`.
fn effect(hint: &Hint) -> String {
    let name = |cell: Cell| cell.to_string().replace(['r', 'c'], "");
    let placed = hint
        .placement()
        .map(|placement| std::format!("{}!{}", name(placement.cell), placement.digit));
    let lost = hint.eliminations().iter().map(|lost| {
        std::format!(
            "{}-{}",
            name(lost.cell),
            lost.digits.iter().map(|digit| digit.to_string()).collect::<String>()
        )
    });
    placed.into_iter().chain(lost).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_technique_fires_on_its_pattern_and_not_on_a_near_miss() {
    let cases = [
        (LastCell, "11!1 12!2 13!3 14!4 15!5 16!6 17!7 18!8", ("18!8", "18=8"), "19!9"),
        (HiddenSingleInBox, "b5:7@2", ("@2", "@29"), "45!7"),
        (HiddenSingleInLine, "c3:7@8", ("@8", "@18"), "83!7"),
        (NakedSingle, "46=3", ("=3", "=34"), "46!3"),
        (Pointing, "b1:5@12", ("@12", "@15"), "14-5 15-5 16-5 17-5 18-5 19-5"),
        (Claiming, "r1:5@12", ("@12", "@14"), "21-5 22-5 23-5 31-5 32-5 33-5"),
        (NakedPair, "r1:12@159 11=12 15=12", ("15=12", "15=123"), "19-12"),
        (HiddenPair, "r1:12@15 11=123 15=124", ("@15", "@159"), "11-3 15-4"),
        (NakedTriple, "r1:123@1479 11=12 14=23 17=13", ("17=13", "17=14"), "19-123"),
        (HiddenTriple, "r1:123@147 11=124 14=23 17=135", ("@147", "@1479"), "11-4 17-5"),
        (NakedQuad, "r1:1234@12479 11=12 12=23 14=34 17=14", ("17=14", "17=15"), "19-1234"),
        (HiddenQuad, "r1:1234@1247 11=125 12=23 14=34 17=146", ("@1247", "@12479"), "11-5 17-6"),
        (XWing, "c2:5@159 c7:5@15 r1:5@27 r5:5@27 c7:5@15", ("r5:5@27", "r5:5@278"), "92-5"),
        (
            Swordfish,
            "r1:5@14 r4:5@47 r7:5@17 c1:5@179 c4:5@14 c7:5@47",
            ("r7:5@17", "r7:5@178"),
            "91-5",
        ),
        (
            Jellyfish,
            "r1:5@13 r3:5@35 r5:5@57 r7:5@17 c1:5@179 c3:5@13 c5:5@35 c7:5@57",
            ("r7:5@17", "r7:5@178"),
            "91-5",
        ),
        (Skyscraper, "r1:5@14 r5:5@15", ("r5:5@15", "r5:5@25"), "25-5 35-5 44-5 64-5"),
        (TwoStringKite, "r1:5@27 c1:5@38", ("@38", "@48"), "87-5"),
        (XyWing, "11=12 15=13 51=23", ("51=23", "52=23"), "55-3"),
        (XyzWing, "11=123 15=13 22=23", ("22=23", "51=23"), "12-3 13-3"),
        (WWing, "11=12 55=12 r9:1@15", ("@15", "@16"), "15-2 51-2"),
        (UniqueRectangle, "11=12 12=12 51=12", ("12=12", "14=12"), "52-12"),
        (
            UniqueRectangle,
            "11=12 12=12 51=123 52=123 r5:3@12 b4:3@459",
            ("52=123", "52=124"),
            "63-3",
        ),
        (UniqueRectangle, "11=12 12=12 r5:1@12", ("@12", "@129"), "51-2 52-2"),
    ];
    for (technique, script, (right, wrong), expected) in cases {
        assert_eq!(
            find(technique, &marks(script)).map(|hint| effect(&hint)).as_deref(),
            Some(expected),
            "{technique}"
        );
        assert_eq!(find(technique, &marks(&script.replace(right, wrong))), None, "{technique}");
    }
}

#[test]
fn bug_plus_one_needs_two_candidates_in_every_other_blank() {
    // Every blank of this grid has two candidates, but for one with three.
    let mut marks = Marks::BLANK;
    marks.load(
        &"187625.4.935417...624398157372854..1569132874418976..52537894168415637..7962415.."
            .parse()
            .unwrap(),
    );
    assert_eq!(find(BugPlusOne, &marks).map(|hint| effect(&hint)).as_deref(), Some("28!2"));
    let pair = Cell::all().filter(|&cell| marks.candidates(cell).len() == 2).last().unwrap();
    marks.eliminate(pair, DigitSet::ALL);
    assert_eq!(find(BugPlusOne, &marks), None);
}
