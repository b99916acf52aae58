use super::Argument;
use crate::board::{Candidate, Candidates, CellSet, DigitSet, House};
use crate::language::sentence::{Sentence, Single};
use crate::techniques::Pattern;

/// A placed digit that keeps its like out of `cells`, which share `house` with it.
pub(in crate::language) struct Blocker {
    pub(in crate::language) by: Candidate,
    house: House,
    cells: CellSet,
}

/// Few placed digits that together do all the ruling out for the hidden single `placed` in `house`.
pub(in crate::language) fn blockers(board: &Candidates, house: House, placed: Candidate) -> Vec<Blocker> {
    let mut open = house.cells() & board.empty();
    let mut blockers = Vec::new();
    loop {
        let sources = board.grid().entries().filter(|&(_, digit)| digit == placed.digit);
        let all = sources.flat_map(|(cell, digit)| {
            let by = Candidate { cell, digit };
            cell.houses().map(|house| Blocker { by, house, cells: house.cells() & open })
        });
        match all.max_by_key(|blocker| blocker.cells.len()) {
            Some(best) if !best.cells.is_empty() => {
                open -= best.cells;
                blockers.push(best);
            }
            _ => break,
        }
    }
    blockers.sort_by_key(|blocker| blocker.cells.first());
    blockers
}

impl Argument<'_> {
    /// Narrows the places of the digit in `house` down to the placed cell and `rivals`.
    pub(super) fn places_left(&mut self, house: House, placed: Candidate, rivals: CellSet) {
        let board = &self.lesson.board;
        let left = (rivals & board.places(placed.digit)) | CellSet::of(placed.cell);
        let mut crossed_out = (house.cells() & board.empty()) - left;
        self.say(Single::Needs(house, placed.digit));
        if crossed_out.is_empty() {
            return self.say(Single::EmptyCells(left));
        }
        for Blocker { by, house, cells } in blockers(board, house, placed) {
            self.say(Single::Blocked { house, by, cells });
            crossed_out -= cells;
        }
        if !crossed_out.is_empty() {
            self.say(Single::CrossedOut(DigitSet::of(placed.digit), crossed_out));
        }
        self.say(Single::PlacesLeft(left));
    }

    pub(super) fn direct(&mut self, pattern: &Pattern, house: House, placed: Candidate, rivals: CellSet) {
        self.places_left(house, placed, rivals);
        self.pattern(pattern);
        let digit = placed.digit;
        self.say(Sentence::Remove(rivals.iter().map(|cell| Candidate { cell, digit }).collect()));
        self.say(Single::PlacesLeft(CellSet::of(placed.cell)));
    }

    pub(super) fn naked_single(&mut self, Candidate { cell, digit }: Candidate) {
        let grid = self.lesson.board.grid();
        let [block, row, column] = cell.houses();
        let mut others = !DigitSet::of(digit);
        self.say(Single::Examine(cell));
        for house in [row, column, block] {
            let seen = others & house.cells().iter().filter_map(|peer| grid.get(peer)).collect();
            if !seen.is_empty() {
                self.say(Single::Has(house, seen));
                others -= seen;
            }
        }
        if !others.is_empty() {
            self.say(Single::CrossedOut(others, CellSet::of(cell)));
        }
        self.say(Single::DigitLeft(digit));
    }
}
