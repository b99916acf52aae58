//! Where finders put their steps.

use std::ops::ControlFlow;

use super::Step;
use crate::board::{Candidate, Candidates, CellSet, Digit, DigitSet};

/// Looks for one kind of pattern, and breaks off when [`Finds`] has had enough.
pub(super) type Finder = fn(&Candidates, &mut Finds) -> ControlFlow<()>;

/// How many steps are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// The first that the scale counts.
    First,
    /// All that the scale counts. It passes over a set whose complement in the house is smaller.
    Rated,
    /// Those too.
    All,
}

pub(super) struct Finds {
    scope: Scope,
    steps: Vec<Step>,
}

impl Finds {
    #[inline]
    pub(super) fn by(finder: Finder, board: &Candidates, scope: Scope) -> Vec<Step> {
        let mut finds = Self { scope, steps: Vec::new() };
        let _ = finder(board, &mut finds);
        finds.steps
    }

    /// Whether to look at a pattern, given whether the scale counts it.
    #[inline]
    pub(super) fn wants(&self, is_rated: bool) -> bool {
        is_rated || self.scope == Scope::All
    }

    #[inline]
    pub(super) fn offer(&mut self, step: impl Into<Option<Step>>) -> ControlFlow<()> {
        let Some(step) = step.into() else { return ControlFlow::Continue(()) };
        self.steps.push(step);
        if self.scope == Scope::First { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The candidates for `digit` in `cells`.
#[inline]
pub(super) fn digit_in(board: &Candidates, digit: Digit, cells: CellSet) -> impl Iterator<Item = Candidate> {
    (board.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
}

/// The candidates for any of `digits` in `cells`.
#[inline]
pub(super) fn digits_in(
    board: &Candidates,
    digits: DigitSet,
    cells: CellSet,
) -> impl Iterator<Item = Candidate> {
    digits.iter().flat_map(move |digit| digit_in(board, digit, cells))
}
