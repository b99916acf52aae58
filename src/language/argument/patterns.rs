use super::{Argument, shared_house};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::language::sentence::Pattern as Says;
use crate::techniques::{Clash, Combination, Pattern, Subset, Technique};

impl Argument<'_> {
    pub(super) fn confined(&mut self, house: House, digit: Digit, cells: CellSet) {
        self.say(Says::Confined(Subset { house, cells, digits: DigitSet::of(digit) }));
    }

    pub(super) fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::Locked(locked) => {
                self.confined(locked.base, locked.digit, locked.cells);
                self.say(Says::Locked(locked.cover, locked.digit));
            }
            Pattern::NakedSet(set) => {
                self.say(Says::Share(*set));
                self.say(Says::DigitsUsedUp(set.house, set.digits.len()));
            }
            Pattern::HiddenSet(set) => {
                self.say(Says::Confined(*set));
                self.say(Says::CellsUsedUp(set.cells.len()));
            }
            Pattern::Fish(fish) => {
                for &line in &fish.base {
                    self.confined(line, fish.digit, fish.cells & line.cells());
                }
                self.say(Says::Fish { digit: fish.digit, cover: fish.cover.clone() });
            }
        }
    }

    pub(super) fn wing(&mut self, pivot: Cell, pincers: [Candidate; 2], digit: Digit) {
        let mut digits: DigitSet = pincers.iter().map(|pincer| pincer.digit).collect();
        let mut holders: CellSet = pincers.iter().map(|pincer| pincer.cell).collect();
        let is_xyz = self.lesson.step.technique == Technique::XyzWing;
        if is_xyz {
            digits.insert(digit);
            holders.insert(pivot);
        }
        self.say(Says::Holds(pivot, digits));
        for pincer in pincers {
            let house = shared_house(pivot, pincer.cell);
            let pivot = Candidate { cell: pivot, ..pincer };
            self.say(Says::Pincer { pivot, pincer: pincer.cell, house, digit });
        }
        if is_xyz {
            self.say(Says::PivotItself(Candidate { cell: pivot, digit }));
        }
        self.say(Says::OneOf(holders, digit));
        self.say(Says::SeesAll(holders, digit));
    }

    pub(super) fn aligned_exclusion(&mut self, cells: CellSet, combinations: &[Combination]) {
        let lesson = self.lesson;
        for cell in cells {
            self.say(Says::Holds(cell, lesson.options(cell)));
        }
        self.say(Says::Combine(cells, lesson.step.eliminations.clone()));
        let is_open = |it: &Candidate| lesson.options(it.cell).contains(it.digit);
        for Combination { candidates, clash } in combinations {
            if candidates.iter().all(is_open) {
                self.end_line();
                self.say(match *clash {
                    Clash::Repeats([cell, other]) => {
                        Says::Repeats(candidates.clone(), shared_house(cell, other))
                    }
                    Clash::Empties(cell) => Says::Empties(candidates.clone(), cell, lesson.options(cell)),
                });
            }
        }
        self.end_line();
        self.say(Says::NoCombination);
    }
}
