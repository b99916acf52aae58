//! Digits that have one place left, and cells that have one digit left.

use std::ops::ControlFlow;

use super::finds::Finds;
use super::houses::{KINDS, alone_in, around};
use super::{Proof, Step, Technique};
use crate::board::{Candidate, Candidates, Cell, Digit, HouseKind};

pub(super) fn full_houses(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    for kind in KINDS {
        for cell in alone_in(kind, board.empty()) {
            let proof = Proof::FullHouse { house: around(cell, kind) };
            finds.offer(
                last_digit(board, cell).map(|last| Step::placing(Technique::FullHouse, 10, last, proof)),
            )?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn hidden_in_boxes(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    hidden(board, HouseKind::Box, 12, finds)
}

pub(super) fn hidden_in_lines(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    hidden(board, HouseKind::Row, 15, finds)?;
    hidden(board, HouseKind::Column, 15, finds)
}

#[inline(always)]
fn hidden(board: &Candidates, kind: HouseKind, tenths: u8, finds: &mut Finds) -> ControlFlow<()> {
    for digit in Digit::all() {
        for cell in alone_in(kind, board.places(digit)) {
            let proof = Proof::HiddenSingle { house: around(cell, kind) };
            finds.offer(Step::placing(Technique::HiddenSingle, tenths, Candidate { cell, digit }, proof))?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn naked(board: &Candidates, finds: &mut Finds) -> ControlFlow<()> {
    let [one, two, ..] = board.crowds();
    for last in (one - two).iter().filter_map(|cell| last_digit(board, cell)) {
        finds.offer(Step::placing(Technique::NakedSingle, 23, last, Proof::NakedSingle))?;
    }
    ControlFlow::Continue(())
}

fn last_digit(board: &Candidates, cell: Cell) -> Option<Candidate> {
    board.digits(cell).single().map(|digit| Candidate { cell, digit })
}
