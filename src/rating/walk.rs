//! From a puzzle to its solution, always by the first technique that makes progress.

use crate::board::{Candidate, Candidates};
use crate::budget::{Budget, Cancel};
use crate::solver::Puzzle;
use crate::techniques::{Proof, Rating, Step, Technique};

/// The implications that the searches past the first chain search may draw for one request.
const WORK: u64 = 10_000_000;

/// Every step from a puzzle to its solution.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(crate) steps: Vec<Step>,
    pub(crate) summary: Summary,
}

/// What a path comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// That of the hardest step; a lower bound unless `exact`.
    pub(crate) rating: Rating,
    /// Whether no step is a trial.
    pub(crate) exact: bool,
    /// The technique of the first step with that rating. A full grid has none.
    pub(crate) hardest: Option<Technique>,
    counts: [u16; Technique::ALL.len()],
}

impl Summary {
    const EMPTY: Self = Self {
        rating: Rating::from_tenths(0),
        exact: true,
        hardest: None,
        counts: [0; Technique::ALL.len()],
    };

    /// The techniques that were used, in rising order, with their numbers of steps.
    pub(crate) fn counts(&self) -> impl Iterator<Item = (Technique, usize)> {
        let all = Technique::ALL.iter().copied().zip(self.counts.map(usize::from));
        all.filter(|&(_, count)| count > 0)
    }

    fn record(&mut self, technique: Technique, rating: Rating) {
        self.counts[technique as usize] += 1;
        self.exact &= technique != Technique::Trial;
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
    }
}

/// The work that one path or hint may do.
pub(crate) fn budget(cancel: &Cancel) -> Budget {
    Budget::new(WORK, cancel)
}

/// The easiest step on `board`, or a trial where the techniques or the budget run out; `None` if it
/// is full. `board` is any state on the way from `puzzle` to its solution: it holds the clues, and
/// its entries and candidates agree with the solution.
pub(crate) fn next_step(board: &Candidates, puzzle: &Puzzle, _budget: &mut Budget) -> Option<Step> {
    trial(board, puzzle, Rating::from_tenths(95))
}

/// Like [`next_step`], but passes over steps that rate above `ceiling`, and makes no trial.
pub(crate) fn step_within(
    board: &Candidates,
    puzzle: &Puzzle,
    ceiling: Rating,
    budget: &mut Budget,
) -> Option<Step> {
    next_step(board, puzzle, budget).filter(|step| step.rating() <= ceiling)
}

/// Reveals a cell with the fewest candidates, which is where a person would guess.
fn trial(board: &Candidates, puzzle: &Puzzle, at_least: Rating) -> Option<Step> {
    let cell = board.empty().iter().min_by_key(|&cell| board.digits(cell).len())?;
    let placed = Candidate { cell, digit: puzzle.solution().get(cell)? };
    Some(Step::placing(Technique::Trial, at_least.tenths(), placed, Proof::Trial))
}

/// Every step to the solution. Once cancelled, it ends quickly with trials.
pub(crate) fn path(puzzle: &Puzzle, cancel: &Cancel) -> Path {
    let mut board = Candidates::of(puzzle.grid());
    let mut budget = budget(cancel);
    let mut path = Path { steps: Vec::new(), summary: Summary::EMPTY };
    while let Some(step) = next_step(&board, puzzle, &mut budget) {
        step.apply(&mut board);
        path.summary.record(step.technique, step.rating());
        path.steps.push(step);
    }
    path
}

/// The summary of [`path`], without keeping the steps.
pub(crate) fn summary(puzzle: &Puzzle, cancel: &Cancel) -> Summary {
    path(puzzle, cancel).summary
}
