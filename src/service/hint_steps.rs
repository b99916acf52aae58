//! Picks the steps that the next digit depends on.

use super::Hint;
use crate::board::{CandidateSet, Candidates};
use crate::language::Lesson;
use crate::techniques::Step;

/// A step, and the candidates that it needs to be gone.
pub(super) struct Found {
    pub(super) step: Step,
    premises: CandidateSet,
}

impl Found {
    pub(super) fn on(board: &Candidates, step: Step) -> Self {
        Self { premises: step.premises(board), step }
    }
}

/// Takes steps from `start` until one places a digit, and keeps those that it depends on.
pub(super) fn next_digit(
    mut start: Candidates,
    mut next_step: impl FnMut(&Candidates) -> Option<Found>,
) -> Hint {
    let mut board = start.clone();
    let mut taken = Vec::new();
    while let Some(found) = next_step(&board) {
        found.step.apply(&mut board);
        let placement = found.step.placements.first().copied();
        taken.push(found);
        if let Some(placement) = placement {
            let play = |step| Lesson::play(step, &mut start);
            return Hint::Step { steps: needed(taken).into_iter().map(play).collect(), placement };
        }
    }
    Hint::Solved
}

/// The last step, and every step that rules out a premise of a needed one.
fn needed(taken: Vec<Found>) -> Vec<Step> {
    let mut premises = CandidateSet::EMPTY;
    let mut needed = Vec::new();
    for found in taken.into_iter().rev() {
        if needed.is_empty() || found.step.eliminations.iter().any(|&victim| premises.contains(victim)) {
            premises = premises | found.premises;
            needed.push(found.step);
        }
    }
    needed.reverse();
    needed
}
