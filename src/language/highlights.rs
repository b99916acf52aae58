use super::{Lesson, argument};
use crate::board::{Candidate, CellSet, House};
use crate::techniques::{Branch, Clash, Escape, Pattern, Proof, Reason, Split, Step};

/// What to draw on the board to show a step's argument.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highlights {
    /// The cells that the argument rests on. For a hidden single these include the placed digits
    /// that rule the other places out.
    pub cells: CellSet,
    /// The houses that it works in: rows, then columns, then boxes.
    pub houses: Vec<House>,
    /// The implications of a chain or wing, in the order of the text.
    pub links: Vec<Link>,
}

/// An implication between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The premise.
    pub from: Candidate,
    /// What it decides.
    pub to: Candidate,
    /// Whether the link makes `to` true. A weak link makes it false.
    pub strong: bool,
}

impl Highlights {
    pub(super) fn of(lesson: &Lesson) -> Self {
        let mut highlights = Self::of_proof(&lesson.step);
        if let Proof::HiddenSingle { house } | Proof::Direct { house, .. } = lesson.step.proof {
            let blockers = argument::blockers(&lesson.board, house, lesson.step.placements[0]);
            highlights.cells |= blockers.iter().map(|blocker| blocker.by.cell).collect();
        }
        highlights.houses.sort_unstable();
        highlights.houses.dedup();
        highlights
    }

    /// What the proof itself names. All these cells were empty when the step was found.
    pub(super) fn of_proof(step: &Step) -> Self {
        let mut shown = Self { cells: cells_of(&step.placements), ..Self::default() };
        match &step.proof {
            Proof::FullHouse { house } | Proof::HiddenSingle { house } => shown.houses.push(*house),
            Proof::NakedSingle => shown.houses.extend(step.placements[0].cell.houses()),
            Proof::Pattern(pattern) => shown.add_pattern(pattern),
            Proof::Direct { pattern, house, .. } => {
                shown.add_pattern(pattern);
                shown.houses.push(*house);
            }
            Proof::Wing { pivot, pincers, digit } => {
                for &pincer in pincers {
                    shown.add_link(Candidate { cell: *pivot, ..pincer }, pincer, false);
                    shown.add_link(pincer, Candidate { digit: *digit, ..pincer }, true);
                }
            }
            Proof::UniqueLoop { cells, escape, .. } => {
                shown.cells |= cells.iter().copied().collect();
                shown.add_escape(escape);
            }
            Proof::Bug { extras, escape, .. } => {
                shown.cells |= cells_of(extras);
                shown.add_escape(escape);
            }
            Proof::AlignedExclusion { cells, combinations } => {
                shown.cells |= *cells;
                for combination in combinations {
                    if let Clash::Empties(cell) = combination.clash {
                        shown.cells.insert(cell);
                    }
                }
            }
            Proof::Chain(branch) | Proof::Cycle(branch) | Proof::Contradiction { branch, .. } => {
                shown.add_branch(branch);
            }
            Proof::Cases { split, branches } => {
                if let Split::House { house, .. } = split {
                    shown.houses.push(*house);
                }
                branches.iter().for_each(|branch| shown.add_branch(branch));
            }
            Proof::Trial => {}
        }
        shown
    }

    fn add(&mut self, cells: CellSet, houses: &[House]) {
        self.cells |= cells;
        self.houses.extend(houses);
    }

    fn add_pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Locked(locked) => self.add(locked.cells, &[locked.base, locked.cover]),
            Pattern::NakedSet(set) | Pattern::HiddenSet(set) => self.add(set.cells, &[set.house]),
            Pattern::Fish(fish) => self.add(fish.cells, &[&fish.base[..], &fish.cover].concat()),
        }
    }

    fn add_escape(&mut self, escape: &Escape) {
        match escape {
            Escape::OneCell(_) | Escape::OneDigit(_) => {}
            Escape::NakedSet(set) | Escape::HiddenSet(set) => self.add(set.cells, &[set.house]),
            Escape::LockedDigit { house, .. } => self.houses.push(*house),
        }
    }

    fn add_branch(&mut self, branch: &Branch) {
        for implication in &branch.implications {
            let fact = implication.fact;
            self.cells.insert(fact.candidate.cell);
            for &parent in &implication.parents {
                self.add_link(branch.implications[parent].fact.candidate, fact.candidate, fact.holds);
            }
            if let Reason::Pattern(pattern) = &implication.reason {
                self.add_pattern(pattern);
            }
        }
    }

    fn add_link(&mut self, from: Candidate, to: Candidate, strong: bool) {
        let link = Link { from, to, strong };
        if !self.links.contains(&link) {
            self.cells |= cells_of(&[from, to]);
            self.links.push(link);
        }
    }
}

fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}
