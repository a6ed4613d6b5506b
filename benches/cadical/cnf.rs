//! The usual encodings of both puzzles as clauses.
//!
//! Known facts come first, so CaDiCaL simplifies the rest as it loads them, off the clock.

use std::fmt::Write;

use gridlet::sudoku::variant::{Cage, Puzzle};

/// A formula in the form that `timer.c` reads.
pub struct Cnf {
    pub text: String,
    variables: i32,
}

impl Cnf {
    fn new(variables: usize) -> Self {
        Self { text: format!("{variables}\n"), variables: variables as i32 }
    }

    fn fresh(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn clause(&mut self, literals: impl IntoIterator<Item = i32>) {
        literals.into_iter().for_each(|literal| write!(self.text, "{literal} ").unwrap());
        self.text += "0\n";
    }

    fn exactly_one(&mut self, literals: &[i32]) {
        self.clause(literals.iter().copied());
        for (place, one) in literals.iter().enumerate() {
            literals[..place].iter().for_each(|other| self.clause([-one, -other]));
        }
    }

    /// A sequential counter, defined in both directions. `reached[j]` says that at least `j` of the
    /// literals so far hold.
    fn exactly(&mut self, count: usize, literals: &[i32]) {
        if count == 1 {
            return self.exactly_one(literals);
        }
        let always = self.fresh();
        self.clause([always]);
        let mut reached = vec![-always; count + 2];
        reached[0] = always;
        for &literal in literals {
            for j in (1..reached.len()).rev() {
                let (now, before, one_short) = (self.fresh(), reached[j], reached[j - 1]);
                self.clause([-before, now]);
                self.clause([-one_short, -literal, now]);
                self.clause([-now, before, literal]);
                self.clause([-now, one_short]);
                reached[j] = now;
            }
            self.clause([-reached[count + 1]]);
        }
        self.clause([reached[count]]);
    }
}

/// The extended encoding: each cell has a digit, each house has each digit, and pairs exclude.
pub fn sudoku(puzzle: &Puzzle) -> Cnf {
    let rules = puzzle.rules();
    let size = i32::from(rules.size());
    let has = |cell: u16, digit: i32| i32::from(cell) * size + digit;
    let mut cnf = Cnf::new(usize::from(rules.cell_count()) * usize::from(rules.size()));
    for cell in 0..rules.cell_count() {
        for digit in (1..=size).filter(|digit| puzzle.allowed(cell) >> (digit - 1) & 1 == 0) {
            cnf.clause([-has(cell, digit)]);
        }
        cnf.exactly_one(&Vec::from_iter((1..=size).map(|digit| has(cell, digit))));
    }
    for cell in 0..rules.cell_count() {
        let peers =
            Vec::from_iter((cell..rules.cell_count()).filter(|&peer| rules.sees(cell, peer)));
        for digit in 1..=size {
            peers.iter().for_each(|&peer| cnf.clause([-has(cell, digit), -has(peer, digit)]));
            for other in rules.not_consecutive(cell).filter(|_| digit < size) {
                cnf.clause([-has(cell, digit), -has(other, digit + 1)]);
            }
        }
    }
    for house in rules.houses() {
        (1..=size).for_each(|digit| cnf.clause(house.iter().map(|&cell| has(cell, digit))));
    }
    rules.cages().for_each(|cage| add_cage(&mut cnf, cage, size));
    cnf
}

/// A variable for each set of digits with the right sum, and for each digit that the cage holds.
fn add_cage(cnf: &mut Cnf, cage: Cage<'_>, size: i32) {
    let sum = |set: u32| (1..=size).filter(|digit| set >> (digit - 1) & 1 != 0).sum::<i32>();
    let fits = |&set: &u32| {
        set.count_ones() as usize == cage.cells.len() && sum(set) == i32::from(cage.sum)
    };
    let sets = Vec::from_iter((0..1 << size).filter(fits).map(|set| (set, cnf.fresh())));
    cnf.clause(sets.iter().map(|&(_, chosen)| chosen));
    for digit in 1..=size {
        let (used, bit) = (cnf.fresh(), 1 << (digit - 1));
        let places = cage.cells.iter().map(|&cell| i32::from(cell) * size + digit);
        places.clone().for_each(|place| cnf.clause([-place, used]));
        cnf.clause(places.chain([-used]));
        for &(set, chosen) in &sets {
            cnf.clause([-chosen, if set & bit == 0 { -used } else { used }]);
        }
        let having = sets.iter().filter(|&&(set, _)| set & bit != 0);
        cnf.clause(having.map(|&(_, chosen)| chosen).chain([-used]));
    }
}

/// A counter for each row, column and region, and a clause for each pair of squares that touch.
pub fn star_battle(n: usize, quota: usize, regions: &[u8]) -> Cnf {
    let mut cnf = Cnf::new(n * n);
    let star = |square: usize| square as i32 + 1;
    let units = |square: usize| [square / n, square % n, regions[square].into()];
    for (kind, index) in (0..3).flat_map(|kind| (0..n).map(move |index| (kind, index))) {
        let squares = (0..n * n).filter(|&square| units(square)[kind] == index);
        cnf.exactly(quota, &Vec::from_iter(squares.map(star)));
    }
    for (one, other) in (0..n * n).flat_map(|one| (0..one).map(move |other| (one, other))) {
        if (0..2).all(|axis| units(one)[axis].abs_diff(units(other)[axis]) < 2) {
            cnf.clause([-star(one), -star(other)]);
        }
    }
    cnf
}
