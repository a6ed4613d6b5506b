//! Writes the problem down.
//!
//! What is already known never gets there: it is [`TRUE`] or [`FALSE`], and is folded away.

use core::ops::RangeInclusive;

use super::layout::{RECORD_HEADER, Shape, is_counted, pack_ends};
use super::literal::{FALSE, Literal, MAX_VARIABLES, TRUE, not, positive};
use super::search::Learner;
use crate::lookup::Lookup;
use crate::workspace::Arena;

/// A problem being written.
pub(crate) struct Formula<'a> {
    shape: Shape,
    atoms: &'a mut [Literal],
    pool: &'a mut [u16],
    /// How much of the pool is written, or would be if it were long enough.
    len: u32,
    is_absurd: bool,
}

impl<'a> Formula<'a> {
    /// Has `describe` write a problem about `atoms` statements, which all start as [`FALSE`], and
    /// sets up its search for [`Learner::resume`]. Fails if the workspace is too small.
    pub(crate) fn write(
        workspace: &mut [u64],
        atoms: usize,
        describe: impl FnOnce(&mut Formula<'_>) -> Option<()>,
    ) -> Option<()> {
        let mut arena = Arena::new(workspace);
        let header = arena.one()?;
        let mut formula = Formula {
            shape: Shape { atoms: atoms as u32, variables: 1, ..Shape::default() },
            atoms: arena.slice(atoms)?,
            pool: arena.slice(arena.bytes_left() / size_of::<u16>())?,
            len: 0,
            is_absurd: false,
        };
        formula.atoms.fill(FALSE);
        describe(&mut formula)?;
        if !formula.fits() {
            return None;
        }
        let Formula { shape, len, is_absurd, .. } = formula;
        Shape { matchings_end: len, ..shape }.write(header);
        Learner::start(workspace, is_absurd)
    }

    /// Lends the end of the workspace for as long as the problem is being written.
    pub(crate) fn lend(&mut self, pairs: usize) -> Option<&'a mut [[u16; 2]]> {
        let start = self.pool.len().checked_sub(2 * pairs)?;
        Some(self.pool.split_off_mut(start..)?.as_chunks_mut().0)
    }

    /// Has clauses name the lone cause of an earlier fact in its place: one digit that was placed,
    /// and not the many candidates that it struck. They apply less widely, and are half as long.
    /// That is a gain for Sudoku and for queens on diagonals, and a loss for Star Battle.
    pub(crate) fn blame_causes(&mut self) {
        self.shape.blames_causes = true;
    }

    /// Whether there is room for all that has been written.
    pub(crate) fn fits(&self) -> bool {
        self.len as usize <= self.pool.len()
            && self.shape.variables < MAX_VARIABLES
            && self.shape.limits <= u16::MAX.into()
    }

    /// A new statement, which may be true or false. The search tries true first.
    pub(crate) fn unknown(&mut self) -> Literal {
        let number = self.shape.variables;
        self.shape.variables = MAX_VARIABLES.min(number + 1);
        positive(number as u16)
    }

    /// Several new statements.
    pub(crate) fn unknowns(
        &mut self,
        count: usize,
    ) -> impl Iterator<Item = Literal> + Clone + use<> {
        let first = self.shape.variables;
        self.shape.variables = MAX_VARIABLES.min(first + count as u32);
        (first..self.shape.variables).map(|number| positive(number as u16))
    }

    pub(crate) fn define(&mut self, atom: usize, literal: Literal) {
        self.atoms.set(atom, literal);
    }

    /// Requires the number of true literals to be within `count`. No variable may appear twice.
    pub(crate) fn require(
        &mut self,
        count: RangeInclusive<usize>,
        literals: impl IntoIterator<Item = Literal>,
    ) {
        self.require_of(count, |formula| literals.into_iter().for_each(|one| formula.push(one)));
    }

    /// [`Self::require`] for atoms.
    pub(crate) fn require_atoms(
        &mut self,
        count: RangeInclusive<usize>,
        atoms: impl IntoIterator<Item = usize>,
    ) {
        self.require_of(count, |formula| formula.push_atoms(atoms));
    }

    /// [`Self::require`] for atoms, each with the value that counts.
    pub(crate) fn require_signed(
        &mut self,
        count: RangeInclusive<usize>,
        atoms: impl Iterator<Item = (usize, bool)>,
    ) {
        self.require_of(count, |formula| {
            atoms.for_each(|(atom, value)| formula.push(formula.atom(atom) ^ u16::from(!value)));
        });
    }

    /// Requires at most one of these atoms, and returns the statement that there is one.
    pub(crate) fn one_of(&mut self, atoms: impl Iterator<Item = usize> + Clone) -> Literal {
        let mut possible = atoms.clone().map(|atom| self.atom(atom)).filter(|&one| one != FALSE);
        let (first, second) = (possible.next(), possible.next());
        if second.is_none() {
            return first.unwrap_or(FALSE);
        }
        let any = self.unknown();
        self.require_of(1..=1, |formula| {
            formula.push(not(any));
            formula.push_atoms(atoms);
        });
        any
    }

    pub(crate) fn is_possible(&self, atom: usize) -> bool {
        self.atom(atom) != FALSE
    }

    fn atom(&self, atom: usize) -> Literal {
        self.atoms.at(atom)
    }

    /// Points out what the limits already imply: that the true atoms among `edges` join each of
    /// their left ends to `degree` right ends, and no right end to more than `degree` left ends.
    /// An edge is `(atom, left, right)`, with ends below 64. Matchings come after all limits.
    pub(crate) fn note_matching(
        &mut self,
        degree: usize,
        edges: impl IntoIterator<Item = (usize, usize, usize)>,
    ) {
        let start = self.open_record();
        for (atom, left, right) in edges {
            if self.is_possible(atom) {
                self.push(self.atom(atom));
                self.push(pack_ends(left, right));
            }
        }
        self.close_record(start, degree);
        self.shape.matchings += 1;
    }

    #[inline(always)]
    fn require_of(&mut self, count: RangeInclusive<usize>, list: impl FnOnce(&mut Self)) {
        let start = self.open_record();
        list(self);
        self.close_limits(start, *count.start(), *count.end());
    }

    /// Turns the list just pushed into a limit on its false literals and one on its true ones.
    fn close_limits(&mut self, start: u32, least: usize, most: usize) {
        debug_assert!(start == self.shape.limits_end || !self.fits());
        if !self.fits() {
            return;
        }
        let first = start + RECORD_HEADER;
        let (open, known) = fold_constants(self.pool.span_mut(first..self.len));
        self.is_absurd |= known > most || known + open < least;
        let (may_fail, may_hold) =
            ((known + open).saturating_sub(least), most.saturating_sub(known));

        self.len = start;
        if may_fail < open {
            self.len = first + open as u32;
            self.close_limit(start, may_fail);
        }
        if may_hold < open {
            let start = self.open_record();
            (first..first + open as u32).for_each(|place| self.push(not(self.pool.at(place))));
            self.close_limit(start, may_hold);
        }
        self.shape.limits_end = self.len;
    }

    fn close_limit(&mut self, start: u32, may_fail: usize) {
        self.close_record(start, may_fail);
        let len = self.len - start - RECORD_HEADER;
        if is_counted(len as usize, may_fail) {
            self.shape.limits += 1;
            self.shape.counted += len;
        } else {
            self.shape.implications += len * (len - 1);
        }
    }

    fn open_record(&mut self) -> u32 {
        let start = self.len;
        self.len = start.saturating_add(RECORD_HEADER);
        start
    }

    fn close_record(&mut self, start: u32, number: usize) {
        if self.fits() {
            self.pool.set(start, (self.len - start - RECORD_HEADER) as u16);
            self.pool.set(start + 1, number as u16);
        }
    }

    #[inline(always)]
    fn push_atoms(&mut self, atoms: impl IntoIterator<Item = usize>) {
        atoms.into_iter().for_each(|atom| self.push(self.atom(atom)));
    }

    #[inline(always)]
    fn push(&mut self, item: u16) {
        if let Some(place) = self.pool.get_mut(self.len as usize) {
            *place = item;
        }
        self.len = self.len.saturating_add(1);
    }
}

/// Moves the open literals to the front. Returns their number, and that of the true ones.
fn fold_constants(literals: &mut [Literal]) -> (usize, usize) {
    let (mut open, mut known) = (0, 0);
    for place in 0..literals.len() {
        let literal = literals.at(place);
        literals.set(open, literal);
        open += usize::from(literal > FALSE);
        known += usize::from(literal == TRUE);
    }
    (open, known)
}
