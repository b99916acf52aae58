use super::Argument;
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::language::Lesson;
use crate::language::sentence::{Pattern, Uniqueness};
use crate::techniques::{Escape, Subset};

/// The `extras` that the player still has as candidates.
pub(in crate::language) fn open_extras(lesson: &Lesson, extras: &[Candidate]) -> Vec<Candidate> {
    extras.iter().copied().filter(|it| lesson.board.digits(it.cell).contains(it.digit)).collect()
}

/// Whether the player still has both candidates in every cell of `grave`.
pub(in crate::language) fn is_in_sight(lesson: &Lesson, grave: &[(Cell, DigitSet)]) -> bool {
    grave.iter().all(|&(cell, pair)| pair.is_subset(lesson.board.digits(cell)))
}

impl Argument<'_> {
    pub(super) fn unique_loop(&mut self, cells: &[Cell], digits: DigitSet, extras: &[Candidate]) {
        self.say(Uniqueness::Loop(cells.to_vec()));
        self.say(Uniqueness::Swap(digits));
        self.extras(extras);
    }

    /// Once the player has filled or thinned cells of the grave, it has to be spelled out.
    pub(super) fn grave(&mut self, grave: &[(Cell, DigitSet)], extras: &[Candidate]) {
        if is_in_sight(self.lesson, grave) {
            self.say(Uniqueness::Grave(open_extras(self.lesson, extras)));
        } else {
            self.say(Uniqueness::HiddenGrave(grave.to_vec()));
            self.extras(extras);
        }
    }

    /// What follows from one of `extras` being right.
    pub(super) fn escape(&mut self, extras: &[Candidate], escape: &Escape) {
        let holders: CellSet = extras.iter().map(|extra| extra.cell).collect();
        let takers = match self.entered(extras) {
            Some(extra) => CellSet::of(extra.cell),
            None => open_extras(self.lesson, extras).iter().map(|extra| extra.cell).collect(),
        };
        let victims: CellSet = self.lesson.step.eliminations.iter().map(|victim| victim.cell).collect();
        match *escape {
            Escape::OneCell(_) => {}
            Escape::OneDigit(digit) => self.say(Pattern::SeesAll(takers, digit)),
            Escape::NakedSet(set) => self.joins_set(self.unfilled(set), takers),
            Escape::HiddenSet(set) => {
                self.leaves_set(self.unfilled(Subset { cells: set.cells | holders, ..set }), takers);
            }
            // With extras left in one cell only, that cell loses its other digits as in type 1.
            Escape::LockedDigit { .. } if takers.len() == 1 && victims == takers => {}
            Escape::LockedDigit { house, digit } => {
                self.confined(house, digit, holders);
                self.say(Uniqueness::SplitsPair(digit));
            }
        }
    }

    fn extras(&mut self, extras: &[Candidate]) {
        self.say(match self.entered(extras) {
            Some(extra) => Uniqueness::ExtraEntered(extra),
            None => Uniqueness::Extras(open_extras(self.lesson, extras)),
        });
    }

    fn joins_set(&mut self, set: Subset, takers: CellSet) {
        if let Some(digit) = set.digits.single() {
            self.say(Pattern::SeesAll(takers, digit));
        } else {
            self.say(Pattern::Share(set));
            self.say(Uniqueness::JoinsSet { house: set.house, takers, cells: set.cells });
        }
    }

    /// The cells of `set` include those with extras. If just one can take an extra, it drops out.
    fn leaves_set(&mut self, set: Subset, takers: CellSet) {
        let cells = set.cells - takers;
        if takers.len() > 1 {
            self.say(Pattern::Confined(set));
            self.say(Uniqueness::LeavesSet { takers, cells });
        } else {
            self.say(Pattern::Confined(Subset { cells, ..set }));
            if cells.len() > 1 {
                self.say(Pattern::CellsUsedUp(cells.len()));
            }
        }
    }

    /// One of `extras` that the player has entered.
    fn entered(&self, extras: &[Candidate]) -> Option<Candidate> {
        extras.iter().copied().find(|it| self.lesson.board.grid().get(it.cell) == Some(it.digit))
    }

    /// `set` without the cells that the player has filled, and without their digits.
    fn unfilled(&self, set: Subset) -> Subset {
        let board = &self.lesson.board;
        let entered: DigitSet = set.cells.iter().filter_map(|cell| board.grid().get(cell)).collect();
        Subset { cells: set.cells & board.empty(), digits: set.digits - entered, ..set }
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Candidate, Candidates};
    use crate::budget::Cancel;
    use crate::language::{Language, Lesson};
    use crate::rating;
    use crate::solver::Puzzle;
    use crate::techniques::Proof;

    #[test]
    fn a_grave_is_spelled_out_only_once_the_player_has_filled_a_part_of_it() {
        let grid = "...97.......23.1..6.5...3...68..4...........33...51.2..7.....49..1..........2..5.";
        let puzzle = Puzzle::new(&grid.parse().unwrap()).unwrap();
        let mut board = Candidates::of(puzzle.grid());
        for step in rating::path(&puzzle, &Cancel::new()).steps {
            if let Proof::Bug { grave, extras, .. } = &step.proof {
                let text =
                    |mut board| Lesson::play(step.clone(), &mut board).describe(Language::English).text;
                assert!(text(board.clone()).contains("every empty cell has exactly two candidates"));

                let &(cell, _) = grave.iter().find(|(cell, _)| *cell != extras[0].cell).unwrap();
                board.place(Candidate { cell, digit: puzzle.solution().get(cell).unwrap() });
                let text = text(board);
                assert!(!text.contains("every empty cell"), "{text}");
                assert!(grave.iter().all(|(cell, _)| text.contains(&format!("{cell} ("))), "{text}");
                return;
            }
            step.apply(&mut board);
        }
        panic!("the puzzle needs a BUG");
    }
}
