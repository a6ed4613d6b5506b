//! A board that owns its squares, and the player's moves on it.

use core::fmt;

use super::board::Board;
use super::coach::hint::{Action, Hint};
use super::coach::technique::Technique;
use super::squares::{MAX_SIZE, Squares};
use crate::Error;
use crate::queens::check::Square;

/// A [`Board`] that owns its regions and the player's marks, in 1.3 KiB. It parses from the board
/// line, and displays as it.
///
/// ```
/// use gridlet::queens::Square;
/// use gridlet::queens::stars::{Action, BoardBuf, Technique};
///
/// let mut game: BoardBuf = "AABB/ACBB/CCDB/CDDD".parse()?;
/// game.play(Action::Place, Technique::Reveal, [Square { row: 0, column: 1 }])?;
/// assert_eq!(game.to_string(), "AABB/ACBB/CCDB/CDDD marks=.*../..../..../....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BoardBuf {
    pub(super) n: u8,
    pub(super) quota: u8,
    /// Zero after the first n².
    pub(super) regions: [u8; MAX_SIZE * MAX_SIZE],
    pub(super) stars: Squares,
    pub(super) crosses: Squares,
}

impl BoardBuf {
    pub(super) const BLANK: Self = Self {
        n: 0,
        quota: 1,
        regions: [0; MAX_SIZE * MAX_SIZE],
        stars: Squares::NONE,
        crosses: Squares::NONE,
    };

    /// The board, with the player's stars and crosses on it.
    #[inline]
    pub fn board(&self) -> Board<'_> {
        let n = usize::from(self.n).min(MAX_SIZE);
        Board {
            n: self.n,
            quota: self.quota,
            regions: &self.regions[..n * n],
            stars: &self.stars.0[..n],
            crosses: &self.crosses.0[..n],
        }
    }

    /// Does what a hint says.
    ///
    /// # Errors
    /// A hint about a square that this board does not have.
    #[inline]
    pub fn follow(&mut self, hint: &Hint) -> Result<(), Error> {
        self.play(hint.action, hint.technique, hint.targets.iter())
    }

    /// Places stars, crosses squares out or erases marks, whether or not that is a good move.
    ///
    /// The technique matters only to [`Action::Erase`], as a square may have both a star and a
    /// cross: [`Technique::WrongStar`] erases just the star, [`Technique::WrongCross`] just the
    /// cross, and any other both.
    ///
    /// # Errors
    /// A square off the board.
    pub fn play(
        &mut self,
        action: Action,
        technique: Technique,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<(), Error> {
        let mut targets = Squares::NONE;
        for square in squares {
            if square.row >= self.n || square.column >= self.n {
                return Err(Error::OffBoard { row: square.row.into() });
            }
            targets.insert(square);
        }
        play(action, technique, &targets.0, &mut self.stars.0, &mut self.crosses.0);
        Ok(())
    }
}

/// [`BoardBuf::play`], on a mask for each row.
pub(crate) fn play(
    action: Action,
    technique: Technique,
    targets: &[u32],
    stars: &mut [u32],
    crosses: &mut [u32],
) {
    for ((stars, crosses), targets) in stars.iter_mut().zip(crosses).zip(targets) {
        match (action, technique) {
            (Action::Place, _) => *stars |= targets,
            (Action::Cross, _) => *crosses |= targets,
            (Action::Erase, Technique::WrongStar) => *stars &= !targets,
            (Action::Erase, Technique::WrongCross) => *crosses &= !targets,
            (Action::Erase, _) => (*stars, *crosses) = (*stars & !targets, *crosses & !targets),
        }
    }
}

impl From<&Board<'_>> for BoardBuf {
    fn from(board: &Board<'_>) -> Self {
        let (stars, crosses) = (board.stars(), board.crosses());
        let mut owned = Self { n: board.n, quota: board.quota, stars, crosses, ..Self::BLANK };
        owned.regions.iter_mut().zip(board.regions).for_each(|(ours, region)| *ours = *region);
        owned
    }
}

impl fmt::Debug for BoardBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BoardBuf({self})")
    }
}
