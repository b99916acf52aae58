//! Where to look and for what, in no language. There is no digit in here, so no wording can leak one.

use super::Lesson;
use super::argument::{is_in_sight, open_extras};
use crate::board::{Candidate, Cell, House};
use crate::techniques::{Branch, Pattern, Proof, Split};

pub(super) struct Nudge {
    pub(super) spot: Spot,
    pub(super) idea: Idea,
}

/// Where to look.
pub(super) enum Spot {
    Cell(Cell),
    Houses(Vec<House>),
}

/// What there is to see.
#[derive(Clone, Copy)]
pub(super) enum Idea {
    LastCell,
    LastPlace,
    LastDigit,
    /// A last place, after locked candidates.
    LastPlaceAfterLocking,
    /// A last place, after a hidden set.
    LastPlaceAfterSet,
    Locked,
    NakedSet,
    HiddenSet,
    Fish,
    Wing,
    SecondSolution,
    Grave,
    Combinations,
    Chain,
    Cycle,
    Contradiction,
    CasesOfCell,
    CasesOfHouse,
    /// The pattern's own starting point is filled or gone, so the spot is a cell that it changes.
    Obscured,
    Trial,
}

impl Nudge {
    pub(super) fn of(lesson: &Lesson) -> Self {
        let step = &lesson.step;
        let placed = || step.placements[0].cell;
        let start = |branch: &Branch| branch.implications[0].fact.candidate.cell;
        let obscured = || {
            let effect = step.placements.first().unwrap_or_else(|| &step.eliminations[0]);
            Self { spot: Spot::Cell(effect.cell), idea: Idea::Obscured }
        };
        let at = |cell: Cell, idea| {
            if lesson.board.empty().contains(cell) {
                Self { spot: Spot::Cell(cell), idea }
            } else {
                obscured()
            }
        };
        let at_extra = |extras: &[Candidate], idea| {
            open_extras(lesson, extras).first().map_or_else(obscured, |extra| at(extra.cell, idea))
        };
        let within = |houses: &[House], idea| Self { spot: Spot::Houses(houses.to_vec()), idea };
        match &step.proof {
            Proof::FullHouse { house } => within(&[*house], Idea::LastCell),
            Proof::HiddenSingle { house } => within(&[*house], Idea::LastPlace),
            Proof::NakedSingle => at(placed(), Idea::LastDigit),
            Proof::Direct { pattern: Pattern::Locked(locked), house, .. } => {
                within(&[locked.base, *house], Idea::LastPlaceAfterLocking)
            }
            Proof::Direct { house, .. } => within(&[*house], Idea::LastPlaceAfterSet),
            Proof::Pattern(Pattern::Locked(locked)) => within(&[locked.base, locked.cover], Idea::Locked),
            Proof::Pattern(Pattern::NakedSet(set)) => within(&[set.house], Idea::NakedSet),
            Proof::Pattern(Pattern::HiddenSet(set)) => within(&[set.house], Idea::HiddenSet),
            Proof::Pattern(Pattern::Fish(fish)) => within(&fish.base, Idea::Fish),
            Proof::Wing { pivot, .. } => at(*pivot, Idea::Wing),
            Proof::UniqueLoop { extras, .. } => at_extra(extras, Idea::SecondSolution),
            Proof::Bug { grave, extras, .. } if is_in_sight(lesson, grave) => at_extra(extras, Idea::Grave),
            Proof::Bug { .. } => obscured(),
            Proof::AlignedExclusion { .. } => at(step.eliminations[0].cell, Idea::Combinations),
            Proof::Chain(branch) => at(start(branch), Idea::Chain),
            Proof::Cycle(branch) => at(start(branch), Idea::Cycle),
            Proof::Contradiction { branch, .. } => at(start(branch), Idea::Contradiction),
            Proof::Cases { split: Split::House { house, .. }, .. } => within(&[*house], Idea::CasesOfHouse),
            Proof::Cases { branches, .. } => at(start(&branches[0]), Idea::CasesOfCell),
            Proof::Trial => at(placed(), Idea::Trial),
        }
    }
}
