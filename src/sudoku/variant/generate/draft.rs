//! The stages of an attempt.
//!
//! A draft knows only singles. Whatever else is asked of a puzzle is up to its caller, whom it
//! consults at two points: see [`Event`].

use super::desk::Desk;
use super::fill::{Filled, Filler};
use super::loosen::{Change, LARGEST_CAGE, cage_digits, orbit, write_cages};
#[cfg(all(vectors, not(small)))]
use super::plain::singles_reach;
use super::regions::{is_irregular, lay_blocks, trade};
use super::request::{Killer, NoPuzzle, Request};
use super::sweep::Swept;
use crate::Budget;
use crate::bits::ones;
use crate::lookup::Lookup;
use crate::rng::Rng;
use crate::sudoku::variant::rules::puzzle::Puzzle;

/// The cells that a fill may sweep before it gives up: some seconds on a host.
const PATIENCE: u32 = 1 << 29;
/// The same for a random layout, which often has no grid and is cheap to replace.
const PATIENCE_WITH_A_LAYOUT: u32 = 1 << 15;
/// Up to this size a jigsaw's regions are first traded freely, which makes them wilder.
const FREE_TRADE_SIZE: u8 = 9;
/// After this many layouts without a grid, the other rules seem to leave free trade no chance.
const FREE_LAYOUTS: u8 = 24;
/// The trades offered in one stage, for each cell.
const OFFERS_A_CELL: u16 = 48;

/// Why a draft turns to its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// The puzzle has just been loosened, and singles cannot tell that it is still unique. Judge
    /// it, and then call [`Draft::answer`].
    Doubt,
    /// Nothing is left to try. Take the puzzle, or call [`Draft::retry`].
    Ready,
    /// There will be no puzzle.
    Failed(NoPuzzle),
}

/// The rounds of changes, each of which gives every cell a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Round {
    /// A cell that is a cage by itself tries each neighbour, to join its cage.
    Pairing,
    /// A cell tries one neighbour, to merge their cages.
    Growing,
    /// A cell tries to do without its given.
    Hiding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Starting,
    /// Regions trade cells, whatever their digits will be. So many offers are left.
    TradingFreely(u16),
    Laid,
    Filling,
    /// Regions trade cells with the same digit.
    TradingAlike(u16),
    Filled,
    Proposing,
    Changing(Change),
    Testing(Change),
    Doubting(Change),
    Answered(Change, bool),
    Ready,
    Failed(NoPuzzle),
}

/// A puzzle in the making. It holds no pointers: the rest is in the puzzle and the workspace.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    stage: Stage,
    rng: Rng,
    filler: Filler,
    attempts_left: u32,
    patience: u32,
    free_layouts_left: u8,
    round: Round,
    /// The place in the order of the cell whose turn it is.
    turn: u16,
    /// The neighbours that this cell has tried, as a set of their places among its neighbours.
    tried: u8,
    clues: u16,
    /// What the desk needs to keep from one call to the next.
    open_cells: u16,
    /// Whether to doubt even a change that singles make good, for a caller who allows less.
    pub(super) is_wary: bool,
}

impl Draft {
    pub(super) const BLANK: Self = Self {
        stage: Stage::Failed(NoPuzzle::GaveUp),
        rng: Rng::UNSEEDED,
        filler: Filler::BLANK,
        attempts_left: 0,
        patience: 0,
        free_layouts_left: 0,
        round: Round::Hiding,
        turn: 0,
        tried: 0,
        clues: 0,
        open_cells: 0,
        is_wary: false,
    };

    pub(super) fn start(&mut self, request: &Request, size: u8) {
        self.rng.seed(request.stream());
        self.attempts_left = request.max_attempts;
        let trades_freely = request.jigsaw && size <= FREE_TRADE_SIZE;
        self.free_layouts_left = if trades_freely { FREE_LAYOUTS } else { 0 };
        self.retry();
    }

    /// Throws the puzzle away for another, if an attempt is left.
    pub(super) fn retry(&mut self) {
        self.stage = match self.attempts_left.checked_sub(1) {
            Some(left) => {
                self.attempts_left = left;
                Stage::Starting
            }
            None => Stage::Failed(NoPuzzle::GaveUp),
        };
    }

    /// Settles a doubt. A change may be kept only if the puzzle is still unique.
    pub(super) fn answer(&mut self, keeps_change: bool) {
        debug_assert!(matches!(self.stage, Stage::Doubting(_)));
        if let Stage::Doubting(change) = self.stage {
            self.stage = Stage::Answered(change, keeps_change);
        }
    }

    /// Works until an event, which it repeats until that is dealt with, or returns `None` to pause.
    #[inline(never)]
    pub(super) fn advance(
        &mut self,
        request: &Request,
        puzzle: &mut Puzzle,
        workspace: &mut [u64],
        budget: &mut Budget,
    ) -> Option<Event> {
        let desk = &mut Desk::on(workspace, puzzle.shape().size().into(), self.open_cells);
        loop {
            self.open_cells = desk.open_len;
            match self.stage {
                Stage::Doubting(_) => return Some(Event::Doubt),
                Stage::Ready => return Some(Event::Ready),
                Stage::Failed(why) => return Some(Event::Failed(why)),
                _ if !budget.spend() => return None,
                _ => self.stage = self.work(request, puzzle, desk),
            }
        }
    }

    /// Does one unit of work, and returns the next stage.
    #[inline(always)]
    fn work(&mut self, request: &Request, puzzle: &mut Puzzle, desk: &mut Desk<'_>) -> Stage {
        match self.stage {
            Stage::Starting => self.begin(request, puzzle, desk),
            Stage::TradingFreely(0) => {
                adopt_regions(puzzle, desk);
                Stage::Laid
            }
            Stage::TradingFreely(left) => {
                trade(puzzle.shape(), desk.regions, None, &mut self.rng);
                Stage::TradingFreely(left - 1)
            }
            Stage::Laid => self.begin_fill(puzzle, desk),
            Stage::Filling => {
                let swept = desk.sweep(puzzle.rules());
                self.fill(swept, request, puzzle, desk)
            }
            Stage::TradingAlike(0) => {
                adopt_regions(puzzle, desk);
                Stage::Filled
            }
            Stage::TradingAlike(left) => {
                trade(puzzle.shape(), desk.regions, Some(desk.solution), &mut self.rng);
                Stage::TradingAlike(left - 1)
            }
            Stage::Filled => self.begin_loosening(request, puzzle, desk),
            Stage::Proposing => self.propose(request, puzzle, desk),
            Stage::Changing(change) => {
                change.make(puzzle, desk);
                self.begin_test(change, puzzle, desk)
            }
            Stage::Testing(change) => test(change, puzzle, desk),
            Stage::Answered(change, is_kept) => self.settle(change, is_kept, puzzle, desk),
            Stage::Doubting(_) | Stage::Ready | Stage::Failed(_) => self.stage,
        }
    }

    #[inline(never)]
    fn begin(&mut self, request: &Request, puzzle: &mut Puzzle, desk: &mut Desk<'_>) -> Stage {
        desk.solution.fill(0);
        give_solution(puzzle, desk);
        puzzle.restart();
        if request.killer != Killer::No {
            puzzle.clear_cages();
        }
        if !request.jigsaw {
            return Stage::Laid;
        }
        lay_blocks(puzzle.shape(), desk.regions);
        Stage::TradingFreely(if self.free_layouts_left == 0 { 0 } else { offers(puzzle) })
    }

    fn begin_fill(&mut self, puzzle: &Puzzle, desk: &mut Desk<'_>) -> Stage {
        self.patience = if self.free_layouts_left == 0 { PATIENCE } else { PATIENCE_WITH_A_LAYOUT };
        self.filler.start(puzzle, desk);
        Stage::Filling
    }

    #[inline(never)]
    fn fill(
        &mut self,
        swept: Swept,
        request: &Request,
        puzzle: &mut Puzzle,
        desk: &mut Desk<'_>,
    ) -> Stage {
        self.patience = self.patience.saturating_sub(puzzle.shape().cell_count().into());
        match self.filler.follow(swept, puzzle, desk, &mut self.rng) {
            Some(Filled::Grid) if request.jigsaw && self.free_layouts_left == 0 => {
                Stage::TradingAlike(offers(puzzle))
            }
            Some(Filled::Grid) => Stage::Filled,
            None if self.patience != 0 => Stage::Filling,
            _ if self.free_layouts_left != 0 => {
                self.free_layouts_left -= 1;
                Stage::Starting
            }
            // Other regions might have a grid.
            Some(Filled::Impossible) if !request.jigsaw => Stage::Failed(NoPuzzle::Impossible),
            _ => Stage::Failed(NoPuzzle::NoGridFound),
        }
    }

    /// Starts from a puzzle that says everything: by its givens, or by a cage for each cell.
    #[inline(never)]
    fn begin_loosening(
        &mut self,
        request: &Request,
        puzzle: &mut Puzzle,
        desk: &mut Desk<'_>,
    ) -> Stage {
        if request.jigsaw && !is_irregular(puzzle.rules()) {
            self.retry();
            return self.stage;
        }
        if request.killer != Killer::CagesOnly {
            give_solution(puzzle, desk);
        }
        self.clues = puzzle.shape().cell_count();
        if request.killer == Killer::No {
            return self.begin_round(Round::Hiding, desk);
        }
        (0..).zip(&mut *desk.rings).for_each(|(cell, next)| *next = cell);
        write_cages(puzzle, desk);
        self.begin_round(Round::Pairing, desk)
    }

    fn begin_round(&mut self, round: Round, desk: &mut Desk<'_>) -> Stage {
        (self.round, self.turn, self.tried) = (round, 0, 0);
        desk.shuffle(&mut self.rng);
        Stage::Proposing
    }

    #[inline(never)]
    fn propose(&mut self, request: &Request, puzzle: &Puzzle, desk: &mut Desk<'_>) -> Stage {
        let Some(&cell) = desk.order.get(usize::from(self.turn)) else {
            return match (self.round, request.killer) {
                (Round::Pairing, _) => self.begin_round(Round::Growing, desk),
                (Round::Growing, Killer::WithGivens) => self.begin_round(Round::Hiding, desk),
                _ => Stage::Ready,
            };
        };
        let change = match self.round {
            Round::Hiding => self.hiding(cell, request, puzzle),
            Round::Pairing if desk.rings.at(cell) == cell => self.merging(cell, puzzle, desk),
            Round::Growing if self.tried == 0 && self.turn < puzzle.shape().cell_count() / 4 => {
                self.merging(cell, puzzle, desk)
            }
            _ => None,
        };
        // A pairing cell keeps its turn until it has a partner or nobody left to ask.
        if change.is_none() || self.round != Round::Pairing {
            (self.turn, self.tried) = (self.turn + 1, 0);
        }
        change.map_or(Stage::Proposing, Stage::Changing)
    }

    fn hiding(&self, cell: u16, request: &Request, puzzle: &Puzzle) -> Option<Change> {
        let mut len = 0;
        for member in orbit(puzzle.shape(), request.symmetry, cell) {
            // An orbit has its turn when its first cell in reading order does.
            (member >= cell).then(|| len += 1)?;
        }
        (self.clues - len >= request.min_clues).then_some(Change::Hide(cell, request.symmetry))
    }

    /// Picks the smallest of the neighbouring cages that this one can merge with and has not tried.
    #[inline(never)]
    fn merging(&mut self, cell: u16, puzzle: &Puzzle, desk: &Desk<'_>) -> Option<Change> {
        let (digits, shape) = (cage_digits(desk, cell), puzzle.shape());
        let largest = LARGEST_CAGE.min(shape.size() / 2 + 1).into();
        let mut best = None;
        for (place, neighbour) in (0..4).zip(shape.neighbours(cell)) {
            let theirs = cage_digits(desk, neighbour);
            let len = ones(digits | theirs);
            let rank = (len as usize) << 8 | self.rng.below(256);
            let fits = digits & theirs == 0 && len <= largest && self.tried & 1 << place == 0;
            if fits && best.is_none_or(|(best_rank, _, _)| rank < best_rank) {
                best = Some((rank, place, neighbour));
            }
        }
        let (_, place, neighbour) = best?;
        self.tried |= 1 << place;
        Some(Change::Merge(cell, neighbour))
    }

    #[inline(always)]
    fn begin_test(&self, change: Change, puzzle: &Puzzle, desk: &mut Desk<'_>) -> Stage {
        if self.is_wary {
            return Stage::Doubting(change);
        }
        #[cfg(all(vectors, not(small)))]
        if let Change::Hide(cell, symmetry) = change
            && let Some(is_made_good) = singles_reach(puzzle, cell, symmetry)
        {
            return if is_made_good {
                Stage::Answered(change, true)
            } else {
                Stage::Doubting(change)
            };
        }
        desk.load(puzzle);
        Stage::Testing(change)
    }

    #[inline(always)]
    fn settle(
        &mut self,
        change: Change,
        is_kept: bool,
        puzzle: &mut Puzzle,
        desk: &mut Desk<'_>,
    ) -> Stage {
        match change {
            _ if !is_kept => change.take_back(puzzle, desk),
            Change::Hide(cell, symmetry) => {
                self.clues -= orbit(puzzle.shape(), symmetry, cell).count() as u16;
            }
            Change::Merge(..) => {}
        }
        Stage::Proposing
    }
}

#[inline(always)]
fn test(change: Change, puzzle: &Puzzle, desk: &mut Desk<'_>) -> Stage {
    let swept = desk.sweep(puzzle.rules());
    debug_assert!(swept != Swept::Broken);
    match swept {
        _ if change.is_made_good(puzzle.shape(), desk) => Stage::Answered(change, true),
        Swept::Narrowed => Stage::Testing(change),
        _ => Stage::Doubting(change),
    }
}

fn offers(puzzle: &Puzzle) -> u16 {
    OFFERS_A_CELL * puzzle.shape().cell_count()
}

#[inline(always)]
fn adopt_regions(puzzle: &mut Puzzle, desk: &Desk<'_>) {
    let done = puzzle.set_regions(desk.regions);
    debug_assert!(done.is_ok());
}

#[inline(never)]
fn give_solution(puzzle: &mut Puzzle, desk: &Desk<'_>) {
    let done = puzzle.set_givens(desk.solution);
    debug_assert!(done.is_ok());
}
