//! Tries the human techniques in order, for hints, grades and generation.
//!
//! Each technique is looked for in small parts, a house, a digit or a cell at a time, so that the
//! search can pause between any two. Version 1 of the generator depends on which puzzles each level
//! can solve, so that must not change.

mod intersections;
mod marks;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

pub(crate) use self::marks::Marks;
use super::hint::Hint;
use super::technique::{Grade, Houses, Level, Pattern, Technique};
use crate::sudoku::grid::cell::{Cell, House};
use crate::sudoku::grid::digits::Grid;
use crate::{Budget, Step};

/// Looks at one part of the grid for one technique, and fills in the hint if it finds it.
/// `None` means that the technique has no such part.
#[inline(never)]
fn look(technique: Technique, part: u8, marks: &Marks, hint: &mut Hint) -> Option<bool> {
    // Houses are numbered rows first, then columns, then boxes.
    let house = |first: u8, count: u8| (part < count).then(|| House::nth(first + part));
    let (any_house, row) = (|| house(0, 27), || house(0, 9));
    let one_of = |houses| match houses {
        Houses::Lines => house(0, 18),
        Houses::Boxes => house(18, 9),
    };
    let digit = || (part < 9).then_some(part + 1);
    let cell = || Cell::new(part.into());
    let found = match technique.pattern() {
        Pattern::LastCell => singles::last_cell(marks, any_house()?, hint),
        Pattern::HiddenSingle(houses) => singles::hidden(marks, one_of(houses)?, hint),
        Pattern::NakedSingle => singles::naked(marks, row()?, hint),
        Pattern::Intersection(houses) => intersections::find(marks, one_of(houses)?, hint),
        Pattern::NakedSubset(size) => subsets::naked(marks, any_house()?, size.into(), hint),
        Pattern::HiddenSubset(size) => subsets::hidden(marks, any_house()?, size.into(), hint),
        Pattern::Fish(size) => subsets::fish(marks, digit()?, size.into(), hint),
        Pattern::Links { crossing } => wings::two_links(marks, digit()?, crossing, hint),
        Pattern::XyWing | Pattern::XyzWing => {
            let pivot_digits = if technique == Technique::XyWing { 2 } else { 3 };
            wings::pivoted(marks, cell()?, pivot_digits, hint)
        }
        Pattern::WWing => wings::w(marks, cell()?, hint),
        Pattern::Rectangle => uniqueness::rectangle(marks, cell()?, hint),
        Pattern::BugPlusOne if part == 0 => uniqueness::bug_plus_one(marks, hint),
        Pattern::BugPlusOne | Pattern::Reveal | Pattern::Mistake => return None,
    };
    Some(found.is_some())
}

/// Pencil marks, and a pausable search for the next step on them.
#[derive(Clone, Debug)]
pub(crate) struct TechniqueSearch {
    technique_index: u8,
    part: u8,
    grade: Grade,
    pub(crate) marks: Marks,
    pub(crate) hint: Hint,
}

impl TechniqueSearch {
    pub(crate) const BLANK: Self = Self {
        technique_index: 0,
        part: 0,
        grade: Grade::NONE,
        marks: Marks::BLANK,
        hint: Hint::BLANK,
    };

    /// Starts afresh on a grid that has a solution.
    pub(crate) fn load(&mut self, grid: &Grid) {
        self.marks.load(grid);
        self.grade = Grade::NONE;
        self.rewind();
    }

    /// Goes back to the first technique, as it must whenever the marks change.
    pub(crate) fn rewind(&mut self) {
        (self.technique_index, self.part) = (0, 0);
    }

    /// Finds the first step up to level `top`, and makes its eliminations. A unit of budget looks at
    /// one part for one technique.
    pub(crate) fn search(&mut self, top: Level, is_unique: bool, budget: &mut Budget) -> Step<()> {
        let is_allowed = |&&technique: &&Technique| {
            technique.level() <= top.min(Level::Expert)
                && (is_unique
                    || !matches!(technique.pattern(), Pattern::Rectangle | Pattern::BugPlusOne))
        };
        while let Some(&technique) =
            Technique::ALL.get(usize::from(self.technique_index)).filter(is_allowed)
        {
            if !budget.spend() {
                return Step::Paused;
            }
            self.hint.reset(technique);
            match look(technique, self.part, &self.marks, &mut self.hint) {
                None => (self.technique_index, self.part) = (self.technique_index + 1, 0),
                Some(false) => self.part += 1,
                Some(true) => {
                    self.hint
                        .eliminations()
                        .iter()
                        .for_each(|lost| self.marks.eliminate(lost.cell, lost.digits));
                    self.rewind();
                    return Step::Found(());
                }
            }
        }
        Step::Finished
    }

    /// Takes step after step on a unique puzzle, and grades them. It ends solved or stuck, or
    /// returns `None` to pause.
    pub(crate) fn solve(&mut self, top: Level, budget: &mut Budget) -> Option<Grade> {
        while self.marks.first_blank().is_some() {
            match self.search(top, true, budget) {
                Step::Found(()) => self.grade.include(self.hint.technique()),
                Step::Paused => return None,
                Step::Finished => {
                    self.grade.include(Technique::Reveal);
                    break;
                }
            }
            if let Some(placement) = self.hint.placement() {
                self.marks.place(placement.cell, placement.digit);
            }
        }
        Some(self.grade)
    }
}
