use super::Argument;
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::language::sentence::{Pattern, Uniqueness};
use crate::techniques::{Escape, Subset};

impl Argument<'_> {
    pub(super) fn unique_loop(&mut self, cells: &[Cell], digits: DigitSet, extras: &[Candidate]) {
        self.say(Uniqueness::Loop(cells.to_vec()));
        self.say(Uniqueness::Swap(digits));
        self.say(Uniqueness::Extras(extras.to_vec()));
    }

    pub(super) fn grave(&mut self, extras: &[Candidate]) {
        self.say(Uniqueness::Grave(extras.to_vec()));
    }

    /// What follows from one of `candidates` being right.
    pub(super) fn escape(&mut self, candidates: &[Candidate], escape: &Escape) {
        let extras: CellSet = candidates.iter().map(|extra| extra.cell).collect();
        match *escape {
            Escape::OneCell(cell) => {
                self.say(Pattern::Holds(cell, candidates.iter().map(|extra| extra.digit).collect()));
            }
            Escape::OneDigit(digit) => self.say(Pattern::SeesAll(extras, digit)),
            Escape::NakedSet(set) => {
                self.say(Pattern::Share(set));
                self.say(Uniqueness::JoinsSet { house: set.house, extras, size: set.digits.len() });
            }
            Escape::HiddenSet(set) => {
                self.say(Pattern::Confined(Subset { cells: set.cells | extras, ..set }));
                self.say(Uniqueness::LeavesSet { extras, cells: set.cells, size: set.digits.len() });
            }
            Escape::LockedDigit { house, digit } => {
                self.confined(house, digit, extras);
                self.say(Uniqueness::SplitsPair(digit));
            }
        }
    }
}
