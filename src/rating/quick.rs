//! The rating alone, as fast as it can be had.
//!
//! Up to the wings, a deduction that is open stays open, or gives way to easier ones with the same
//! result. So whatever their order, the techniques up to some rating come to rest on the same board,
//! and those that cannot raise the rating any more may be taken in bulk, the cheapest first.

use super::{Difficulty, Rating};
use crate::board::{Candidate, Candidates, CellSet, Digit, Grid, HouseKind};
use crate::budget::{Budget, Cancel};
use crate::solver::Puzzle;
use crate::techniques::{Ladder, alone_in, alone_in_any};

/// The rating that [`path`](super::path) gives, or `None` if its level is above `ceiling` or it
/// needs anything past the first chain search.
pub(crate) fn rate_within(puzzle: &Puzzle, ceiling: Difficulty) -> Option<Rating> {
    let mut opening = Opening::of(puzzle.grid());
    let tenths = if opening.empty.is_empty() {
        0
    } else if opening.finish(|_| CellSet::EMPTY) {
        10
    } else if opening.finish(|places| alone_in(HouseKind::Box, places)) {
        12
    } else if ceiling == Difficulty::Easy {
        return None;
    } else if opening.finish(alone_in_any) {
        15
    } else {
        return climb(Candidates::of(&opening.grid(puzzle)), ceiling.highest());
    };
    Some(Rating::from_tenths(tenths))
}

/// As little of a board as hidden singles need. Most puzzles never get past it.
struct Opening {
    empty: CellSet,
    /// For each digit, the cells that see it nowhere.
    unseen: [CellSet; 9],
}

impl Opening {
    fn of(grid: &Grid) -> Self {
        let filled = grid.filled();
        let mut unseen = [CellSet::ALL; 9];
        for cell in filled {
            unseen[usize::from(grid.values()[cell.index()]) - 1] -= cell.peers();
        }
        Self { empty: !filled, unseen }
    }

    /// Places full houses and what `singles` picks from a digit's places, and tells if that fills the grid.
    #[inline]
    fn finish(&mut self, singles: impl Fn(CellSet) -> CellSet) -> bool {
        loop {
            let before = self.empty;
            let last_cells = alone_in_any(self.empty);
            for unseen in &mut self.unseen {
                let places = *unseen & self.empty;
                let placed = singles(places) | places & last_cells;
                placed.iter().for_each(|cell| *unseen -= cell.peers());
                self.empty -= placed;
            }
            if self.empty.is_empty() || self.empty == before {
                return self.empty.is_empty();
            }
        }
    }

    fn grid(&self, puzzle: &Puzzle) -> Grid {
        let mut grid = *puzzle.solution();
        self.empty.iter().for_each(|cell| grid.clear(cell));
        grid
    }
}

/// Rates a board on which no hidden single is left.
fn climb(mut board: Candidates, ceiling: Rating) -> Option<Rating> {
    // Without any work to spend, the ladder ends after the first chain search.
    let mut budget = Budget::new(0, &Cancel::new());
    let mut ladder = Ladder::new();
    let mut rating = Rating::default();
    while !board.empty().is_empty() {
        let step = ladder.easiest(&board, ceiling, |floor| !is_needless(floor, rating), &mut budget).ok()?;
        rating = rating.max(step.rating());
        step.apply(&mut board);
        place_singles(&mut board, rating >= Rating::HARDEST_SINGLE);
    }
    Some(rating)
}

/// Whether the search that starts at `floor` can be passed over once a puzzle rates `rating`: singles
/// are placed in bulk, and a direct technique does nothing that its pattern and a single don't.
fn is_needless(floor: Rating, rating: Rating) -> bool {
    let from = match floor.tenths() {
        ..=15 => 0,
        17 => 26,
        19 => 28,
        20 => 34,
        23 => 23,
        25 => 40,
        _ => return false,
    };
    rating.tenths() >= from
}

/// Places hidden singles, and naked ones if asked to, until there are none.
fn place_singles(board: &mut Candidates, naked_too: bool) {
    loop {
        let before = board.empty();
        let [one, two, ..] = board.crowds();
        let naked = if naked_too { one - two } else { CellSet::EMPTY };
        for digit in Digit::all() {
            let places = board.places(digit);
            for cell in alone_in_any(places) | places & naked {
                board.place(Candidate { cell, digit });
            }
        }
        if board.empty() == before {
            return;
        }
    }
}
