//! The links of a chain in words.

#![expect(clippy::unit_arg, reason = "`Some(put(..))` writes a slot and says that it is known")]

use super::hint::Hint;
use super::link::{Link, Reason, Unit};
use super::sentence::put_digit;
use crate::words::{Page, Pen};

impl Hint<'_> {
    /// A sentence for each link, and one for all the conclusions.
    #[inline(never)]
    pub(super) fn put_links(&self, pen: &mut Pen<'_, impl Page>) {
        let mut previous: Option<Link> = None;
        for link in self.links() {
            if previous.is_some() {
                pen.word(b"space");
            }
            pen.phrase(link_key(&link, previous.as_ref()), |pen, name| {
                self.put_link_slot(pen, &link, name)
            });
            if link.depth == 0 {
                break;
            }
            if previous.is_some_and(|previous| previous.depth > link.depth) {
                pen.word(b"link.close");
            }
            previous = Some(link);
        }
    }

    #[inline(never)]
    fn put_link_slot(&self, pen: &mut Pen<'_, impl Page>, link: &Link, name: &[u8]) -> Option<()> {
        use Reason::*;
        match (name, link.reason) {
            (b"claim", _) if link.depth == 0 => self.put_result(pen),
            (b"claim", _) => self.put_claim(pen, link.candidate, link.is_true),
            (b"cause", Excluded(cause)) => self.put_claim(pen, cause, true),
            (b"house", Last(Unit::Places { house, .. }, _)) => self.put_house(pen, house),
            (b"cage", NoSum(cage)) => self.put_cage(pen, cage),
            (b"first", Contradiction(first) | Ends(first, _)) => self.put_claim(pen, first, true),
            (b"second", Ends(_, second)) => self.put_claim(pen, second, true),
            (b"units", Cases(unit)) => self.put_unit(pen, unit),
            (b"units", NoRoom(first, second)) => {
                self.put_unit(pen, first);
                if second != first {
                    pen.word(b"and");
                    self.put_unit(pen, second);
                }
            }
            _ => return None,
        }
        Some(())
    }

    #[inline(never)]
    fn put_unit(&self, pen: &mut Pen<'_, impl Page>, unit: Unit) {
        let key: &[u8] = if matches!(unit, Unit::Cell(_)) { b"unit.cell" } else { b"unit.places" };
        pen.phrase(key, |pen, name| match (name, unit) {
            (b"cell", Unit::Cell(cell)) => Some(self.put_cell(pen, cell)),
            (b"digit", Unit::Places { digit, .. }) => Some(put_digit(pen, digit)),
            (b"house", Unit::Places { house, .. }) => Some(self.put_house(pen, house)),
            _ => None,
        });
    }
}

fn link_key(link: &Link, previous: Option<&Link>) -> &'static [u8] {
    match (link.reason, previous) {
        (Reason::Supposed, None) => b"link.supposed",
        (Reason::Supposed, Some(previous)) if previous.depth < link.depth => {
            b"link.supposed.within"
        }
        (Reason::Supposed, _) => b"link.supposed.again",
        (Reason::Excluded(cause), Some(previous)) if cause == previous.candidate => {
            b"link.excluded"
        }
        (Reason::Excluded(_), _) => b"link.excluded.earlier",
        (Reason::Last(Unit::Cell(_), _), _) => b"link.last.cell",
        (Reason::Last(..), _) => b"link.last.places",
        (Reason::NoRoom(..), _) => b"link.no-room",
        (Reason::NoSum(_), _) => b"link.no-sum",
        (Reason::Contradiction(_), _) => b"link.contradiction",
        (Reason::Cases(_), _) => b"link.cases",
        (Reason::Ends(..), _) => b"link.ends",
        (Reason::Cycle(..), _) => b"link.cycle",
    }
}
