//! The links between candidates, from which all chains are made.

use std::ops::ControlFlow;

use super::masks::{cells_at, count};
use super::{Fact, Reason};
use crate::board::{Candidate, Candidates, DigitSet, House};

/// What two linked candidates share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Cell,
    /// A digit and this house.
    House(House),
}

impl Link {
    /// The reason for a fact that follows along this link.
    pub(super) fn reason(self, fact: Fact) -> Reason {
        match (self, fact.holds) {
            (Self::Cell, false) => Reason::CellTaken,
            (Self::Cell, true) => Reason::LastDigit,
            (Self::House(house), false) => Reason::DigitTaken(house),
            (Self::House(house), true) => Reason::LastPlace(house),
        }
    }
}

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Only those in houses, so the chain stays on its digit.
    OneDigit,
    /// Strong links in cells, and weak ones in houses.
    Bivalue,
    All,
}

impl Links {
    /// Visits the candidates that are false if `from` is true. One may come up in two houses.
    #[inline(always)]
    pub(super) fn weak<B>(
        self,
        board: &Candidates,
        from: Candidate,
        mut visit: impl FnMut(Candidate, Link) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self == Self::All {
            for digit in board.digits(from.cell) - DigitSet::of(from.digit) {
                visit(Candidate { digit, ..from }, Link::Cell)?;
            }
        }
        for (house, seat) in from.cell.seats() {
            for cell in cells_at(house, board.positions(house)[from.digit.index()] & !seat) {
                visit(Candidate { cell, ..from }, Link::House(house))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the candidates that are true if `from` is false. One may come up in two houses.
    #[inline(always)]
    pub(super) fn strong<B>(
        self,
        board: &Candidates,
        from: Candidate,
        mut visit: impl FnMut(Candidate, Link) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self != Self::OneDigit
            && let Some(digit) = (board.digits(from.cell) - DigitSet::of(from.digit)).single()
        {
            visit(Candidate { digit, ..from }, Link::Cell)?;
        }
        if self != Self::Bivalue {
            for (house, seat) in from.cell.seats() {
                let others = board.positions(house)[from.digit.index()] & !seat;
                if count(others) == 1
                    && let Some(cell) = cells_at(house, others).next()
                {
                    visit(Candidate { cell, ..from }, Link::House(house))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The scale's rating of a chain with this many nodes: `base`, and a tenth for each of
/// 4, 6, 8, 12, 16, 24, ... that the nodes exceed by more than two.
pub(super) fn chain_tenths(base: u8, nodes: usize) -> u8 {
    let thresholds = (1..).flat_map(|doublings| [2 << doublings, 3 << doublings]);
    base + thresholds.take_while(|threshold| nodes > threshold + 2).count() as u8
}

#[cfg(test)]
mod tests {
    use super::chain_tenths;

    #[test]
    fn a_chain_gains_a_tenth_just_past_each_threshold() {
        for (passed, threshold) in (0..).zip([4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192]) {
            assert_eq!(chain_tenths(70, threshold + 2), 70 + passed);
            assert_eq!(chain_tenths(70, threshold + 3), 71 + passed);
        }
    }
}
