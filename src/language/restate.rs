//! Fits a proof to a board with more candidates than the one it was found on.
//!
//! Locked candidates and fish hold whichever of their own cells are still open. A step that a hint
//! leaves out, or an implication that a chain doesn't need, may have closed one of them. The player
//! still sees it, so the pattern has to name it again.

use crate::board::{Candidates, CellSet, House};
use crate::techniques::{Pattern, Proof, Reason, Step};

pub(super) fn restated(mut step: Step, board: &Candidates) -> Step {
    let branches = match &mut step.proof {
        Proof::Pattern(pattern) | Proof::Direct { pattern, .. } => {
            widen(pattern, board);
            return step;
        }
        Proof::Contradiction { branch, .. } => std::slice::from_mut(branch),
        Proof::Cases { branches, .. } => branches,
        _ => return step,
    };
    for implication in branches.iter_mut().flat_map(|branch| &mut branch.implications) {
        if let Reason::Pattern(pattern) = &mut implication.reason {
            widen(pattern, board);
        }
    }
    step
}

fn widen(pattern: &mut Pattern, board: &Candidates) {
    let cells = |houses: &[House]| houses.iter().flat_map(|house| house.cells()).collect::<CellSet>();
    match pattern {
        Pattern::Locked(it) => it.cells |= board.places(it.digit) & it.base.cells() & it.cover.cells(),
        Pattern::Fish(it) => it.cells |= board.places(it.digit) & cells(&it.base) & cells(&it.cover),
        Pattern::NakedSet(_) | Pattern::HiddenSet(_) => {}
    }
}
