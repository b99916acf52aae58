//! Locked candidates, sets, fish, wings and aligned exclusion.

use sudoku_service::board::{Candidate, Cell, CellSet, Digit, House};
use sudoku_service::techniques::{Clash, Combination, Pattern, Subset};

use super::board::{clash, lies_in, sees};
use super::{Board, Verdict, require};

pub(super) const UNAFFECTED: &str = "the argument does not reach an elimination";

impl Board {
    pub(super) fn pattern_excludes(&self, pattern: &Pattern, victim: Candidate) -> Verdict {
        match pattern {
            Pattern::Locked(it) => self.cover_excludes(it.digit, &[it.base], &[it.cover], it.cells, victim),
            Pattern::Fish(it) => self.cover_excludes(it.digit, &it.base, &it.cover, it.cells, victim),
            Pattern::NakedSet(set) => self.naked_set_excludes(set, &[], victim),
            Pattern::HiddenSet(set) => self.hidden_set_excludes(set, &[], victim),
            _ => Err("the checker does not know this pattern"),
        }
    }

    /// Separate base houses need a digit each, and so use up those of as many cover houses.
    fn cover_excludes(
        &self,
        digit: Digit,
        base: &[House],
        cover: &[House],
        cells: CellSet,
        victim: Candidate,
    ) -> Verdict {
        let count = |cell, houses: &[House]| houses.iter().filter(|&&house| lies_in(cell, house)).count();
        require(base.len() == cover.len(), "base and cover differ in size")?;
        require(Cell::all().all(|cell| count(cell, base) <= 1), "base houses overlap")?;
        require(
            cells.iter().all(|cell| count(cell, base) > 0 && count(cell, cover) > 0),
            "a cell is not covered",
        )?;
        for &house in base {
            self.confines(house, digit, &cells.iter().filter(|&it| lies_in(it, house)).collect::<Vec<_>>())?;
        }
        require(
            victim.digit == digit && count(victim.cell, cover) > 0 && count(victim.cell, base) == 0,
            UNAFFECTED,
        )
    }

    /// At least one of `helpers`, if there are any, is known to take one of the set's digits.
    pub(super) fn naked_set_excludes(&self, set: &Subset, helpers: &[Cell], victim: Candidate) -> Verdict {
        let members = members(set, helpers)?;
        set.cells.iter().try_for_each(|cell| self.limits(cell, &set.digits.iter().collect::<Vec<_>>()))?;
        let is_outside = members.iter().all(|&cell| sees(cell, victim.cell));
        require(is_outside && set.digits.contains(victim.digit), UNAFFECTED)
    }

    /// At most one of `helpers` is known to take one of the set's digits.
    pub(super) fn hidden_set_excludes(&self, set: &Subset, helpers: &[Cell], victim: Candidate) -> Verdict {
        let members = members(set, helpers)?;
        set.digits.iter().try_for_each(|digit| self.confines(set.house, digit, &members))?;
        require(set.cells.contains(victim.cell) && !set.digits.contains(victim.digit), UNAFFECTED)
    }

    pub(super) fn wing_excludes(
        &self,
        pivot: Cell,
        pincers: &[Candidate; 2],
        digit: Digit,
        victim: Candidate,
    ) -> Verdict {
        self.limits(pivot, &[pincers[0].digit, pincers[1].digit, digit])?;
        for pincer in pincers {
            require(sees(pivot, pincer.cell) && pincer.digit != digit, "a pincer is not tied to the pivot")?;
            self.limits(pincer.cell, &[pincer.digit, digit])?;
            require(victim.digit == digit && sees(victim.cell, pincer.cell), UNAFFECTED)?;
        }
        require(sees(victim.cell, pivot) || self.options(pivot).all(|it| it != digit), UNAFFECTED)
    }

    pub(super) fn combinations_exclude(
        &self,
        cells: CellSet,
        combinations: &[Combination],
        victim: Candidate,
    ) -> Verdict {
        require(cells.contains(victim.cell), UNAFFECTED)?;
        let mut ways = vec![Vec::new()];
        for cell in cells {
            let digits = self.options(cell).filter(|&digit| cell != victim.cell || digit == victim.digit);
            let longer = |digit| ways.iter().map(move |way| [way, &[Candidate { cell, digit }][..]].concat());
            ways = digits.flat_map(longer).collect();
        }
        ways.iter().try_for_each(|way| {
            let listed =
                combinations.iter().find(|it| it.candidates == *way).ok_or("a combination is left out")?;
            require(self.is_impossible(listed), "a combination is possible")
        })
    }

    fn is_impossible(&self, Combination { candidates, clash: reason }: &Combination) -> bool {
        match *reason {
            Clash::Repeats(cells) => {
                let [one, other] = cells.map(|cell| candidates.iter().find(|it| it.cell == cell));
                one.zip(other).is_some_and(|(&one, &other)| clash(one, other))
            }
            Clash::Empties(cell) => {
                candidates.iter().all(|it| sees(it.cell, cell))
                    && self.options(cell).all(|digit| candidates.iter().any(|it| it.digit == digit))
            }
        }
    }
}

/// The set's cells and the helpers, which together count as one more cell.
fn members(set: &Subset, helpers: &[Cell]) -> Result<Vec<Cell>, &'static str> {
    require(set.cells.len() + helpers.len().min(1) == set.digits.len(), "cells and digits differ in number")?;
    require(helpers.iter().all(|&cell| !set.cells.contains(cell)), "a cell counts twice")?;
    let members: Vec<_> = set.cells.iter().chain(helpers.iter().copied()).collect();
    require(members.iter().all(|&cell| lies_in(cell, set.house)), "a cell is outside its house")?;
    Ok(members)
}
