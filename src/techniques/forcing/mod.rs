//! Forcing chains: assume a candidate true or false, and see what follows. An assumption that
//! contradicts itself is wrong, and what follows in every case is right.

mod ancestry;
mod trail;

use super::links::{Links, chain_tenths};
use super::masks::cells_at;
use super::{Fact, Proof, Split, Step, Technique};
use crate::board::{Candidate, Candidates};
use crate::budget::{Budget, Exhausted};
use ancestry::Ancestry;
use trail::{FactId, Facts, Tracer, Trail};

/// The scale's searches, each stronger than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcing {
    /// Contradictions on one digit.
    Nishio,
    /// Cases of a cell or a house, each a plain chain.
    Multiple,
    /// Contradictions and cases, in which what was ruled out makes new strong links.
    Dynamic,
    /// Likewise, and new patterns.
    DynamicPlus,
}

impl Forcing {
    pub(super) const fn base(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic => 85,
            Self::DynamicPlus => 90,
        }
    }

    fn links(self) -> Links {
        if self == Self::Nishio { Links::OneDigit } else { Links::All }
    }

    /// The step with the fewest nodes.
    pub(super) fn easiest(self, board: &Candidates, budget: &mut Budget) -> Result<Option<Step>, Exhausted> {
        let facts = Facts::of(board);
        let mut tracer = Tracer::new(&facts, self);
        let is_needed = |id: FactId| self != Self::Multiple || facts.fact(id).holds;
        let trails = facts
            .ids()
            .map(|id| if is_needed(id) { tracer.follow(id, budget) } else { Ok(Trail::default()) });
        let trails = trails.collect::<Result<Vec<_>, _>>()?;

        let mut judge = Judge { facts: &facts, trails: &trails, ancestry: Ancestry::new(&facts), best: None };
        if self != Self::Multiple {
            judge.try_contradictions();
        }
        if self != Self::Nishio {
            self.splits(&facts).into_iter().for_each(|split| judge.try_cases(split));
        }
        budget.spend(judge.ancestry.work())?;
        Ok(judge.step(self))
    }

    /// The splits into cases that the scale tries, in its order.
    fn splits(self, facts: &Facts) -> Vec<Split> {
        let board = facts.board;
        let mut splits = Vec::new();
        for cell in board.empty() {
            let is_crowded = board.digits(cell).len() > 2;
            if self == Self::Multiple && !is_crowded {
                continue;
            }
            for digit in board.digits(cell) {
                if self != Self::Multiple && is_crowded {
                    splits.push(Split::Candidate(Candidate { cell, digit }));
                }
                for (house, seat) in cell.seats() {
                    let is_first_place = board.positions(house)[digit.index()] & (seat - 1) == 0;
                    splits.extend(is_first_place.then_some(Split::House { house, digit }));
                }
            }
            splits.push(Split::Cell(cell));
        }
        splits
    }
}

/// An argument that was found, before its proof is written out.
#[derive(Clone, Copy)]
enum Argument {
    Contradiction { assumption: FactId, clash: FactId },
    Cases { split: Split, conclusion: FactId },
}

impl Argument {
    /// Decides between arguments with equally many nodes.
    fn precedence(self) -> u8 {
        match self {
            Self::Cases { split: Split::Candidate(_), .. } => 0,
            Self::Cases { split: Split::Cell(_), .. } => 1,
            Self::Cases { split: Split::House { .. }, .. } => 2,
            Self::Contradiction { .. } => 3,
        }
    }
}

/// Picks the shortest argument from the trails of all assumptions.
struct Judge<'a> {
    facts: &'a Facts<'a>,
    trails: &'a [Trail],
    ancestry: Ancestry<'a>,
    best: Option<(usize, Argument)>,
}

impl Judge<'_> {
    fn try_contradictions(&mut self) {
        for assumption in self.facts.ids() {
            if let Some(clash) = self.trails[assumption.index()].clash {
                let ends = [(assumption, clash), (assumption, clash.opposite())];
                self.try_argument(Argument::Contradiction { assumption, clash }, ends.into_iter());
            }
        }
    }

    fn try_cases(&mut self, split: Split) {
        let (trails, cases) = (self.trails, self.cases(split));
        let Some((first, others)) = cases.split_first() else { return };
        for holds in [true, false] {
            for &conclusion in trails[first.index()].found(holds) {
                if others.iter().all(|case| trails[case.index()].shows(conclusion)) {
                    let ends = cases.iter().map(|&case| (case, conclusion));
                    self.try_argument(Argument::Cases { split, conclusion }, ends);
                }
            }
        }
    }

    fn cases(&self, split: Split) -> Vec<FactId> {
        let board = self.facts.board;
        let assume = |cell, digit| self.facts.id(Candidate { cell, digit }, true);
        match split {
            Split::Candidate(candidate) => {
                [true, false].map(|holds| self.facts.id(candidate, holds)).to_vec()
            }
            Split::Cell(cell) => board.digits(cell).iter().map(|digit| assume(cell, digit)).collect(),
            Split::House { house, digit } => cells_at(house, board.positions(house)[digit.index()])
                .map(|cell| assume(cell, digit))
                .collect(),
        }
    }

    /// Counts the ancestors of each end in the trail of its assumption, as long as it could still win.
    fn try_argument(&mut self, argument: Argument, ends: impl Iterator<Item = (FactId, FactId)> + Clone) {
        let room = self.best.map_or(usize::MAX, |(nodes, best)| {
            if argument.precedence() < best.precedence() { nodes } else { nodes - 1 }
        });
        let ends = ends.map(|(assumption, end)| (&self.trails[assumption.index()], end));
        let mut nodes: usize = ends.clone().map(|(trail, end)| trail.depth(end)).sum();
        for (trail, end) in ends {
            if nodes > room {
                return;
            }
            nodes += self.ancestry.of(trail, &[end]).len() - trail.depth(end);
        }
        if nodes <= room {
            self.best = Some((nodes, argument));
        }
    }

    fn step(&mut self, forcing: Forcing) -> Option<Step> {
        let (nodes, argument) = self.best?;
        let (conclusion, proof) = match argument {
            Argument::Contradiction { assumption, clash } => {
                let branch =
                    self.ancestry.branch(&self.trails[assumption.index()], &[clash, clash.opposite()]);
                (
                    assumption.opposite(),
                    Proof::Contradiction { branch, clash: self.facts.fact(clash).candidate },
                )
            }
            Argument::Cases { split, conclusion } => {
                let cases = self.cases(split).into_iter();
                let branches =
                    cases.map(|case| self.ancestry.branch(&self.trails[case.index()], &[conclusion]));
                (conclusion, Proof::Cases { split, branches: branches.collect() })
            }
        };
        let technique = match (forcing, argument) {
            (Forcing::Nishio, _) => Technique::Nishio,
            (Forcing::Multiple, Argument::Cases { split: Split::Cell(_), .. }) => {
                Technique::CellForcingChains
            }
            (Forcing::Multiple, _) => Technique::HouseForcingChains,
            (Forcing::Dynamic, _) => Technique::DynamicForcingChains,
            (Forcing::DynamicPlus, _) => Technique::DynamicForcingChainsPlus,
        };
        let tenths = chain_tenths(forcing.base(), nodes);
        match self.facts.fact(conclusion) {
            Fact { candidate, holds: true } => Some(Step::placing(technique, tenths, candidate, proof)),
            Fact { candidate, holds: false } => Step::eliminating(technique, tenths, [candidate], || proof),
        }
    }
}
