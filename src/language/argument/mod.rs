//! Turns a proof into the sentences that make its argument.
//!
//! They say what a cell or digit "can only" be, never that a candidate is still there. So they stay
//! true on a board where the player has got further than the board that the step was found on.
//! Uniqueness arguments do list candidates, so they leave out those that are gone.

mod chains;
mod patterns;
mod singles;
mod uniqueness;

pub(super) use singles::blockers;
pub(super) use uniqueness::{is_in_sight, open_extras};

use super::sentence::{Sentence, Single};
use super::{Highlights, Lesson};
use crate::board::{Cell, CellSet, House};
use crate::techniques::Proof;

/// The sentences of `lesson`, line by line.
pub(super) fn lines(lesson: &Lesson) -> Vec<Vec<Sentence>> {
    let mut argument = Argument { lesson, lines: Vec::new(), line: Vec::new() };
    let entered = Highlights::of_proof(&lesson.step).cells - lesson.board.empty();
    if !entered.is_empty() {
        argument.say(Sentence::Entered(entered));
    }
    argument.reasons();
    argument.conclusion();
    argument.end_line();
    argument.lines
}

struct Argument<'a> {
    lesson: &'a Lesson,
    lines: Vec<Vec<Sentence>>,
    line: Vec<Sentence>,
}

impl Argument<'_> {
    fn say(&mut self, sentence: impl Into<Sentence>) {
        self.line.push(sentence.into());
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.lines.push(std::mem::take(&mut self.line));
        }
    }

    fn reasons(&mut self) {
        let step = &self.lesson.step;
        let placed = || step.placements[0];
        match &step.proof {
            Proof::FullHouse { house } => self.say(Single::LastCell(*house, placed())),
            Proof::HiddenSingle { house } => self.places_left(*house, placed(), CellSet::EMPTY),
            Proof::NakedSingle => self.naked_single(placed()),
            Proof::Pattern(pattern) => self.pattern(pattern),
            Proof::Direct { pattern, house, ruled_out } => self.direct(pattern, *house, placed(), *ruled_out),
            Proof::Wing { pivot, pincers, digit } => self.wing(*pivot, *pincers, *digit),
            Proof::UniqueLoop { cells, digits, extras, escape } => {
                self.unique_loop(cells, *digits, extras);
                self.escape(extras, escape);
            }
            Proof::Bug { grave, extras, escape } => {
                self.grave(grave, extras);
                self.escape(extras, escape);
            }
            Proof::AlignedExclusion { cells, combinations } => self.aligned_exclusion(*cells, combinations),
            Proof::Chain(branch) => self.chain(branch),
            Proof::Cycle(branch) => self.cycle(branch),
            Proof::Contradiction { branch, clash } => self.contradiction(branch, *clash),
            Proof::Cases { split, branches } => self.cases(*split, branches),
            Proof::Trial if self.lesson.is_shortcut => self.say(Sentence::Shortcut(placed().cell)),
            Proof::Trial => self.say(Sentence::Guessed(placed().cell)),
        }
    }

    fn conclusion(&mut self) {
        let step = &self.lesson.step;
        self.say(match step.placements.first() {
            Some(&placed) => Sentence::Place(placed),
            None => Sentence::Remove(step.eliminations.clone()),
        });
    }
}

/// A house of two cells that see each other: their line if they have one, as that is easier to follow.
fn shared_house(cell: Cell, other: Cell) -> House {
    let [block, row, column] = cell.houses();
    [row, column].into_iter().find(|line| line.cells().contains(other)).unwrap_or(block)
}
