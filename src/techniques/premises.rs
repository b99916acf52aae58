//! Which absent candidates an argument relies on.

use super::{Branch, Clash, Escape, Pattern, Proof, Reason, Split, Step, Subset};
use crate::board::{Candidate, CandidateSet, Candidates, Cell, CellSet, DigitSet, House};

impl Step {
    /// The candidates that are absent from `board`, on which the step was found, and that its
    /// argument needs to be absent. It depends on just those earlier steps that ruled one of them out.
    pub(crate) fn premises(&self, board: &Candidates) -> CandidateSet {
        self.scope() - board.all()
    }

    /// Every candidate whose presence or absence the argument speaks of.
    fn scope(&self) -> CandidateSet {
        let placed_in = |house: House| union(self.placements.iter().map(|&placed| rivals(placed, house)));
        match &self.proof {
            Proof::FullHouse { .. } | Proof::Trial => CandidateSet::EMPTY,
            Proof::HiddenSingle { house } => placed_in(*house),
            Proof::NakedSingle => whole(self.placements.iter().map(|placed| placed.cell)),
            Proof::Pattern(pattern) => pattern.premises(),
            Proof::Direct { pattern, house, .. } => pattern.premises() | placed_in(*house),
            Proof::Wing { pivot, pincers, .. } => whole([*pivot, pincers[0].cell, pincers[1].cell]),
            Proof::UniqueLoop { cells, escape, .. } => whole(cells.iter().copied()) | escape.scope(),
            Proof::Bug { .. } => whole(CellSet::ALL),
            Proof::AlignedExclusion { cells, combinations } => {
                let emptied = combinations.iter().filter_map(|combination| match combination.clash {
                    Clash::Empties(cell) => Some(cell),
                    Clash::Repeats(_) => None,
                });
                whole(*cells) | whole(emptied)
            }
            Proof::Chain(branch) | Proof::Cycle(branch) | Proof::Contradiction { branch, .. } => {
                branch.scope()
            }
            Proof::Cases { split, branches } => split.scope() | union(branches.iter().map(Branch::scope)),
        }
    }
}

impl Pattern {
    /// The candidates that must be absent for the pattern to be there.
    pub(super) fn premises(&self) -> CandidateSet {
        match self {
            Self::Locked(locked) => {
                CandidateSet::product(locked.base.cells() - locked.cover.cells(), DigitSet::of(locked.digit))
            }
            Self::NakedSet(set) => CandidateSet::product(set.cells, !set.digits),
            Self::HiddenSet(set) => outside(set),
            Self::Fish(fish) => {
                let cells = |lines: &[House]| lines.iter().flat_map(|line| line.cells()).collect::<CellSet>();
                CandidateSet::product(cells(&fish.base) - cells(&fish.cover), DigitSet::of(fish.digit))
            }
        }
    }
}

impl Escape {
    fn scope(&self) -> CandidateSet {
        match self {
            Self::OneCell(_) | Self::OneDigit(_) => CandidateSet::EMPTY,
            Self::NakedSet(set) => CandidateSet::product(set.cells, !set.digits),
            Self::HiddenSet(set) => outside(set),
            Self::LockedDigit { house, digit } => CandidateSet::product(house.cells(), DigitSet::of(*digit)),
        }
    }
}

impl Split {
    fn scope(&self) -> CandidateSet {
        match *self {
            Self::Candidate(_) => CandidateSet::EMPTY,
            Self::Cell(cell) => whole([cell]),
            Self::House { house, digit } => CandidateSet::product(house.cells(), DigitSet::of(digit)),
        }
    }
}

impl Branch {
    fn scope(&self) -> CandidateSet {
        union(self.implications.iter().map(|implication| match &implication.reason {
            Reason::Assumed | Reason::CellTaken | Reason::DigitTaken(_) => CandidateSet::EMPTY,
            Reason::LastDigit => whole([implication.fact.candidate.cell]),
            Reason::LastPlace(house) => rivals(implication.fact.candidate, *house),
            Reason::Pattern(pattern) => pattern.premises(),
        }))
    }
}

fn whole(cells: impl IntoIterator<Item = Cell>) -> CandidateSet {
    CandidateSet::product(cells.into_iter().collect(), DigitSet::ALL)
}

fn rivals(candidate: Candidate, house: House) -> CandidateSet {
    CandidateSet::product(house.cells(), DigitSet::of(candidate.digit))
}

fn outside(set: &Subset) -> CandidateSet {
    CandidateSet::product(set.house.cells() - set.cells, set.digits)
}

fn union(sets: impl Iterator<Item = CandidateSet>) -> CandidateSet {
    sets.fold(CandidateSet::EMPTY, |all, set| all | set)
}
