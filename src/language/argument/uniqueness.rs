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

    /// Once the player has filled or thinned cells of the grave, it has to be spelled out.
    pub(super) fn grave(&mut self, grave: &[(Cell, DigitSet)], extras: &[Candidate]) {
        if grave.iter().all(|&(cell, pair)| pair.is_subset(self.lesson.board.digits(cell))) {
            self.say(Uniqueness::Grave(extras.to_vec()));
        } else {
            self.say(Uniqueness::HiddenGrave(grave.to_vec()));
            self.say(Uniqueness::Extras(extras.to_vec()));
        }
    }

    /// What follows from one of `candidates` being right.
    pub(super) fn escape(&mut self, candidates: &[Candidate], escape: &Escape) {
        let extras: CellSet = candidates.iter().map(|extra| extra.cell).collect();
        match *escape {
            Escape::OneCell(_) => {}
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
