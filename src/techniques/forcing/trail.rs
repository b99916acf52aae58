//! All that follows from one assumption.

use std::ops::ControlFlow;

use super::Forcing;
use crate::board::{Candidate, Candidates};
use crate::budget::{Budget, Exhausted};
use crate::techniques::finds::{Finder, Finds, Scope};
use crate::techniques::links::Link;
use crate::techniques::{Fact, Pattern, Proof, fish, locked, subsets};

/// What looking for patterns costs, and starting a trail, in the time of one implication.
const PATTERN_WORK: u64 = 150;
const TRAIL_WORK: u64 = 10;

/// The patterns that dynamic chains may use. Only the first group that finds any is taken.
const PATTERNS: [&[Finder]; 4] = [
    &[locked::pointing, locked::claiming],
    &[subsets::hidden::<2>],
    &[subsets::naked::<2>],
    &[fish::find::<2>],
];

/// A fact about one of the board's candidates: twice its number, plus one if it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FactId(u16);

impl FactId {
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    fn holds(self) -> bool {
        self.0 & 1 == 0
    }
}

/// Numbers the candidates of a board in reading order, so that trails can be small arrays.
pub(super) struct Facts<'a> {
    pub(super) board: &'a Candidates,
    candidates: Vec<Candidate>,
    numbers: [[u16; 9]; 81],
}

impl<'a> Facts<'a> {
    pub(super) fn of(board: &'a Candidates) -> Self {
        let mut facts = Self { board, candidates: Vec::with_capacity(256), numbers: [[0; 9]; 81] };
        for cell in board.empty() {
            for digit in board.digits(cell) {
                facts.numbers[cell.index()][digit.index()] = facts.candidates.len() as u16;
                facts.candidates.push(Candidate { cell, digit });
            }
        }
        facts
    }

    pub(super) fn ids(&self) -> impl ExactSizeIterator<Item = FactId> + use<> {
        (0..2 * self.candidates.len() as u16).map(FactId)
    }

    #[inline]
    pub(super) fn id(&self, candidate: Candidate, holds: bool) -> FactId {
        FactId(2 * self.numbers[candidate.cell.index()][candidate.digit.index()] + u16::from(!holds))
    }

    #[inline]
    pub(super) fn fact(&self, id: FactId) -> Fact {
        Fact { candidate: self.candidates[id.index() / 2], holds: id.holds() }
    }
}

/// Why a fact of a trail holds.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// This fact was the last one needed along the link.
    Link(FactId, Link),
    /// The trail's pattern with this index.
    Pattern(u16),
}

#[derive(Clone, Copy)]
struct Entry {
    /// The length of some line of ancestors, so at most their number; 0 if the fact is not known.
    depth: u16,
    cause: Cause,
}

/// The facts that follow from an assumption, up to the first contradiction.
#[derive(Default)]
pub(super) struct Trail {
    entries: Vec<Entry>,
    /// The true and the false facts in the order of their finding, without the clash.
    found: [Vec<FactId>; 2],
    /// The patterns that were used, each with the facts that make it.
    pub(super) patterns: Vec<(Pattern, Vec<FactId>)>,
    /// The fact whose opposite was known already.
    pub(super) clash: Option<FactId>,
}

impl Trail {
    pub(super) fn found(&self, holds: bool) -> &[FactId] {
        &self.found[usize::from(!holds)]
    }

    #[inline]
    pub(super) fn shows(&self, id: FactId) -> bool {
        self.depth(id) > 0 && self.clash != Some(id)
    }

    #[inline]
    pub(super) fn depth(&self, id: FactId) -> usize {
        usize::from(self.entries[id.index()].depth)
    }

    #[inline]
    pub(super) fn cause(&self, id: FactId) -> Cause {
        self.entries[id.index()].cause
    }

    /// Records a fact unless it is known, and breaks off at a contradiction.
    #[inline(always)]
    fn add(&mut self, id: FactId, depth: usize, cause: Cause) -> ControlFlow<()> {
        if self.depth(id) == 0 {
            self.entries[id.index()] = Entry { depth: depth as u16, cause };
            if self.depth(id.opposite()) > 0 {
                self.clash = Some(id);
                return ControlFlow::Break(());
            }
            self.found[usize::from(!id.holds())].push(id);
        }
        ControlFlow::Continue(())
    }
}

/// Makes the trails of one search.
pub(super) struct Tracer<'a> {
    facts: &'a Facts<'a>,
    forcing: Forcing,
    /// The board as the current trail has left it.
    board: Candidates,
    work: u64,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(facts: &'a Facts<'a>, forcing: Forcing) -> Self {
        Self { facts, forcing, board: facts.board.clone(), work: 0 }
    }

    pub(super) fn follow(&mut self, assumption: FactId, budget: &mut Budget) -> Result<Trail, Exhausted> {
        let size = self.facts.ids().len();
        let mut trail = Trail {
            entries: vec![Entry { depth: 0, cause: Cause::Assumed }; size],
            found: [Vec::with_capacity(size / 8), Vec::with_capacity(size / 2)],
            ..Trail::default()
        };
        self.board.clone_from(self.facts.board);
        self.work = TRAIL_WORK;
        let _ = self.spread(assumption, &mut trail);
        budget.spend(self.work + trail.found.iter().map(|found| found.len() as u64).sum::<u64>())?;
        Ok(trail)
    }

    /// Takes true facts before false ones, and each kind in order. The scale's node counts rest on that.
    fn spread(&mut self, assumption: FactId, trail: &mut Trail) -> ControlFlow<()> {
        let (facts, links) = (self.facts, self.forcing.links());
        let (mut next_true, mut next_false) = (0, 0);
        trail.add(assumption, 1, Cause::Assumed)?;
        loop {
            if let Some(&id) = trail.found(true).get(next_true) {
                next_true += 1;
                let depth = trail.depth(id) + 1;
                links.weak(&self.board, facts.fact(id).candidate, |to, link| {
                    trail.add(facts.id(to, false), depth, Cause::Link(id, link))
                })?;
            } else if let Some(&id) = trail.found(false).get(next_false) {
                next_false += 1;
                let (from, depth) = (facts.fact(id).candidate, trail.depth(id) + 1);
                links.strong(&self.board, from, |to, link| {
                    trail.add(facts.id(to, true), depth, Cause::Link(id, link))
                })?;
                if self.forcing != Forcing::Multiple {
                    self.board.eliminate(from);
                }
            } else if self.forcing != Forcing::DynamicPlus || !self.add_patterns(trail)? {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Adds what the easiest kind of pattern rules out, and tells whether there was any.
    fn add_patterns(&mut self, trail: &mut Trail) -> ControlFlow<(), bool> {
        self.work += PATTERN_WORK;
        let found_by = |finders: &[Finder]| -> Vec<_> {
            finders.iter().flat_map(|&finder| Finds::by(finder, &self.board, Scope::Rated)).collect()
        };
        let Some(steps) = PATTERNS.into_iter().map(found_by).find(|steps| !steps.is_empty()) else {
            return ControlFlow::Continue(false);
        };
        for step in steps {
            let Proof::Pattern(pattern) = step.proof else { continue };
            let needed = pattern.premises() & self.facts.board.all();
            let parents: Vec<_> = needed.iter().map(|candidate| self.facts.id(candidate, false)).collect();
            let depth = parents.iter().map(|&parent| trail.depth(parent)).max().unwrap_or(0) + 1;
            let cause = Cause::Pattern(trail.patterns.len() as u16);
            trail.patterns.push((pattern, parents));
            for victim in step.eliminations {
                trail.add(self.facts.id(victim, false), depth, cause)?;
            }
        }
        ControlFlow::Continue(true)
    }
}
