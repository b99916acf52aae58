//! Aligned pair and triple exclusion.

use std::ops::ControlFlow;

use super::escape::digits_of;
use super::finds::{Finds, digits_in};
use super::{Clash, Combination, Proof, Step, Technique};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet};

pub(super) fn pairs(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    each_pair(board, board.bivalue(), |cells, excluders| {
        // One cell loses a digit only if every digit of the other takes part in emptying a cell.
        let at_stake = digits_of(board, excluders);
        if !cells.iter().any(|&cell| board.digits(cell).is_subset(at_stake)) {
            return ControlFlow::Continue(());
        }
        finds.offer(Group { board, cells, excluders }.step(Technique::AlignedPairExclusion, 62))
    })
}

/// The scale takes only triples in which one cell has at most three digits and sees another.
pub(super) fn triples(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    let [_, two, _, four] = board.crowds();
    let small = two - four;
    each_pair(board, small, |[first, second], excluders| {
        let near = (first.peers() | second.peers()) - CellSet::of(first) - CellSet::of(second);
        for third in small & near & seeing_two(excluders) {
            let group = Group { board, cells: [first, second, third], excluders: excluders & third.peers() };
            finds.offer(group.step(Technique::AlignedTripleExclusion, 75))?;
        }
        ControlFlow::Continue(())
    })
}

/// Visits the pairs of empty cells that both see two or more of `small`, with those.
fn each_pair(
    board: &Candidates,
    small: CellSet,
    mut visit: impl FnMut([Cell; 2], CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut earlier = CellSet::EMPTY;
    for second in board.empty() {
        let near = small & second.peers();
        for first in earlier & seeing_two(near) {
            visit([first, second], near & first.peers())?;
        }
        earlier.insert(second);
    }
    ControlFlow::Continue(())
}

/// The cells that see at least two of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let tally = |(one, two), cell: Cell| (one | cell.peers(), two | one & cell.peers());
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), tally).1
}

/// Cells to be filled together, and the cells that see them all and could be left without a digit.
struct Group<'a, const SIZE: usize> {
    board: &'a Candidates,
    cells: [Cell; SIZE],
    excluders: CellSet,
}

impl<const SIZE: usize> Group<'_, SIZE> {
    fn step(&self, technique: Technique, tenths: u8) -> Option<Step> {
        let mut unfit = self.cells.map(|cell| self.board.digits(cell));
        self.strike_fitting(0, [DigitSet::EMPTY; SIZE], &mut unfit).continue_value()?;
        let victims = (0..SIZE).flat_map(|at| digits_in(self.board, unfit[at], CellSet::of(self.cells[at])));
        let victims: Vec<_> = victims.collect();
        Step::eliminating(technique, tenths, victims.iter().copied(), || self.proof(&victims))
    }

    /// Fills the cells from `depth` on in every way, and takes the digits of each possible way out of
    /// `unfit`. Breaks off once nothing is left there.
    fn strike_fitting(
        &self,
        depth: usize,
        mut chosen: [DigitSet; SIZE],
        unfit: &mut [DigitSet; SIZE],
    ) -> ControlFlow<()> {
        let cell = self.cells[depth];
        let seen = (0..depth).filter(|&earlier| cell.peers().contains(self.cells[earlier]));
        let mut open = seen.fold(self.board.digits(cell), |open, earlier| open - chosen[earlier]);
        if depth + 1 < SIZE {
            return open.iter().try_for_each(|digit| {
                chosen[depth] = DigitSet::of(digit);
                self.strike_fitting(depth + 1, chosen, unfit)
            });
        }
        let used = chosen.iter().fold(DigitSet::EMPTY, |used, &digit| used | digit);
        for excluder in self.excluders {
            let left = self.board.digits(excluder) - used;
            if left.is_empty() {
                return ControlFlow::Continue(());
            }
            open -= if left.single().is_some() { left } else { DigitSet::EMPTY };
        }
        if !open.is_empty() {
            chosen[depth] = open;
            *unfit = std::array::from_fn(|at| unfit[at] - chosen[at]);
        }
        if *unfit == [DigitSet::EMPTY; SIZE] { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn proof(&self, victims: &[Candidate]) -> Proof {
        let cells: CellSet = self.cells.into_iter().collect();
        let mut ways = vec![Vec::new()];
        for cell in cells {
            let longer = |way: &Vec<Candidate>| {
                let options = digits_in(self.board, DigitSet::ALL, CellSet::of(cell));
                options.map(|option| [way.as_slice(), &[option]].concat()).collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(longer).collect();
        }
        ways.retain(|way| way.iter().any(|candidate| victims.contains(candidate)));
        let with_clash =
            |candidates: Vec<_>| Some(Combination { clash: self.clash(&candidates)?, candidates });
        Proof::AlignedExclusion { cells, combinations: ways.into_iter().filter_map(with_clash).collect() }
    }

    fn clash(&self, way: &[Candidate]) -> Option<Clash> {
        let repeat = way.iter().find_map(|first| {
            let twin = way
                .iter()
                .find(|other| other.digit == first.digit && first.cell.peers().contains(other.cell))?;
            Some(Clash::Repeats([first.cell, twin.cell]))
        });
        let used = way.iter().map(|candidate| candidate.digit).collect();
        repeat.or_else(|| {
            self.excluders.iter().find(|&cell| self.board.digits(cell).is_subset(used)).map(Clash::Empties)
        })
    }
}
