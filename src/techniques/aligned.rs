//! Aligned pair and triple exclusion.

use std::ops::ControlFlow;

use super::digit_pairs::Pairs;
use super::finds::{Finds, digits_in};
use super::houses::before;
use super::{Clash, Combination, Proof, Step, Technique};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet};

pub(super) fn pairs(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    each_pair(board, board.bivalue(), |cells, excluders| {
        let digits = cells.map(|cell| board.digits(cell));
        let possible = Pairs::fitting(cells, digits).sparing(board, excluders, DigitSet::EMPTY);
        let group = Group { board, cells: &cells, excluders };
        match possible.digits() {
            fit if fit == digits => ControlFlow::Continue(()),
            fit => finds.offer(group.step(&fit, Technique::AlignedPairExclusion, 62)),
        }
    })
}

/// The scale takes only triples in which one cell has at most three digits and sees another.
pub(super) fn triples(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    let [_, two, _, four] = board.crowds();
    let small = two - four;
    each_pair(board, small, |[first, second], excluders| {
        let mut thirds =
            small & ((first.peers() | second.peers()) - CellSet::of(first) - CellSet::of(second));
        if small.contains(second) {
            // These triples came up before, with `second` as their third cell.
            thirds -= before(second) & if second.peers().contains(first) { thirds } else { second.peers() };
        }
        let fitting = Pairs::fitting([first, second], [first, second].map(|cell| board.digits(cell)));
        for third in thirds & seeing_two(excluders) {
            let cells = [first, second, third];
            let group = Group { board, cells: &cells, excluders: excluders & third.peers() };
            let seen = [first, second].map(|cell| third.peers().contains(cell));
            let (mut possible, mut third_fit) = (Pairs::NONE, DigitSet::EMPTY);
            for digit in board.digits(third) {
                let beside =
                    fitting.without(digit, seen).sparing(board, group.excluders, DigitSet::of(digit));
                possible |= beside;
                third_fit |= if beside == Pairs::NONE { DigitSet::EMPTY } else { DigitSet::of(digit) };
            }
            let [first_fit, second_fit] = possible.digits();
            let fit = [first_fit, second_fit, third_fit];
            if fit != cells.map(|cell| board.digits(cell)) {
                finds.offer(group.step(&fit, Technique::AlignedTripleExclusion, 75))?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// Visits the pairs of empty cells that both see two or more of `small`, with those.
#[inline]
fn each_pair(
    board: &Candidates,
    small: CellSet,
    mut visit: impl FnMut([Cell; 2], CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for second in board.empty() {
        let near = small & second.peers();
        for first in board.empty() & before(second) & seeing_two(near) {
            visit([first, second], near & first.peers())?;
        }
    }
    ControlFlow::Continue(())
}

/// The cells that see at least two of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let tally = |(one, two), cell: Cell| (one | cell.peers(), two | one & cell.peers());
    cells.iter().fold((CellSet::EMPTY, CellSet::EMPTY), tally).1
}

/// Cells to be filled together, and the cells that see them all and could be left without a digit.
struct Group<'a> {
    board: &'a Candidates,
    cells: &'a [Cell],
    excluders: CellSet,
}

impl Group<'_> {
    /// Rules out all but the digits that `fit` each cell.
    fn step(&self, fit: &[DigitSet], technique: Technique, tenths: u8) -> Option<Step> {
        let unfit = |(&cell, &fit): (&Cell, &DigitSet)| digits_in(self.board, !fit, CellSet::of(cell));
        let victims: Vec<_> = self.cells.iter().zip(fit).flat_map(unfit).collect();
        Step::eliminating(technique, tenths, victims.iter().copied(), || self.proof(&victims))
    }

    fn proof(&self, victims: &[Candidate]) -> Proof {
        let cells: CellSet = self.cells.iter().copied().collect();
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
