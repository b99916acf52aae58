//! Unique loops and bivalue universal graves. Both show that one of some extra candidates is true.

use sudoku_service::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use sudoku_service::techniques::Escape;

use super::board::{lies_in, sees};
use super::patterns::UNAFFECTED;
use super::{Board, Verdict, require};

impl Board {
    pub(super) fn loop_needs(&self, cells: &[Cell], digits: DigitSet, extras: &[Candidate]) -> Verdict {
        self.swap_needs(&cells.iter().map(|&cell| (cell, digits)).collect::<Vec<_>>(), extras)
    }

    /// If a solution took one digit of each pair, taking the other ones would be a second solution:
    /// that changes no given, and leaves each house with the digits that it had.
    pub(super) fn swap_needs(&self, pairs: &[(Cell, DigitSet)], extras: &[Candidate]) -> Verdict {
        let cells: CellSet = pairs.iter().map(|&(cell, _)| cell).collect();
        require(!pairs.is_empty() && cells.len() == pairs.len(), "the pattern has no cell, or one twice")?;
        for &(cell, pair) in pairs {
            require(pair.len() == 2 && !self.is_given(cell), "a cell cannot be swapped")?;
            let own = extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit);
            self.limits(cell, &own.chain(pair).collect::<Vec<_>>())?;
        }
        for house in House::all() {
            let inside: Vec<_> = pairs.iter().filter(|&&(cell, _)| lies_in(cell, house)).collect();
            let places = |digit| inside.iter().filter(|(_, pair)| pair.contains(digit)).count();
            require(Digit::all().all(|digit| matches!(places(digit), 0 | 2)), "a swap would break a house")?;
        }
        Ok(())
    }

    pub(super) fn escape_excludes(
        &self,
        extras: &[Candidate],
        escape: &Escape,
        victim: Candidate,
    ) -> Verdict {
        let cells: Vec<_> = extras.iter().map(|extra| extra.cell).collect::<CellSet>().iter().collect();
        let all = |test: &dyn Fn(Digit) -> bool| {
            require(extras.iter().all(|it| test(it.digit)), "an extra does not fit")
        };
        require(!extras.contains(&victim), UNAFFECTED)?;
        match escape {
            Escape::OneCell(cell) => require(cells == [*cell] && victim.cell == *cell, UNAFFECTED),
            Escape::OneDigit(digit) => {
                all(&|extra| extra == *digit)?;
                require(
                    victim.digit == *digit && cells.iter().all(|&cell| sees(cell, victim.cell)),
                    UNAFFECTED,
                )
            }
            Escape::NakedSet(set) => {
                all(&|extra| set.digits.contains(extra))?;
                self.naked_set_excludes(set, &cells, victim)
            }
            Escape::HiddenSet(set) => {
                all(&|extra| !set.digits.contains(extra))?;
                require(cells.len() == 2, "the extras are not in two cells")?;
                self.hidden_set_excludes(set, &cells, victim)
            }
            Escape::LockedDigit { house, digit } => {
                all(&|extra| extra != *digit)?;
                self.confines(*house, *digit, &cells)?;
                require(
                    cells.len() == 2 && cells.contains(&victim.cell) && victim.digit != *digit,
                    UNAFFECTED,
                )
            }
            _ => Err("the checker does not know this escape"),
        }
    }
}
