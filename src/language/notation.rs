//! How a language writes cells, houses and lists of them. All count from 1.

use std::fmt::Display;

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// The small words that cells, houses and lists are written with.
pub(super) struct Notation {
    pub(super) and: &'static str,
    pub(super) or: &'static str,
    /// Stands before the last of several lists, with its own spaces and comma.
    pub(super) as_well_as: &'static str,
    /// Stands between digits and their cells.
    pub(super) within: &'static str,
    /// The `r` and `c` of `r1c9`.
    pub(super) cell_letters: [char; 2],
    pub(super) row: &'static str,
    pub(super) column: &'static str,
    pub(super) block: &'static str,
    /// The words for 1 to 9, which keep counts apart from digits.
    pub(super) counts: [&'static str; 9],
}

impl Notation {
    pub(super) fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, &format!(" {} ", self.and))
    }

    pub(super) fn one_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, &format!(" {} ", self.or))
    }

    pub(super) fn cell(&self, cell: Cell) -> String {
        let [row, column] = self.cell_letters;
        format!("{row}{}{column}{}", cell.row() + 1, cell.col() + 1)
    }

    /// `row 1, column 9`, for readers who don't know the short form yet.
    pub(super) fn spelled_out(&self, cell: Cell) -> String {
        format!("{}, {}", self.house(House::row(cell.row())), self.house(House::column(cell.col())))
    }

    pub(super) fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.all_of(cells.into_iter().map(|cell| self.cell(cell)))
    }

    pub(super) fn any_cell(&self, cells: CellSet) -> String {
        self.one_of(cells.iter().map(|cell| self.cell(cell)))
    }

    pub(super) fn house(&self, house: House) -> String {
        let kind = match house.kind() {
            HouseKind::Row => self.row,
            HouseKind::Column => self.column,
            HouseKind::Box => self.block,
        };
        format!("{kind} {}", house.index() + 1)
    }

    pub(super) fn houses(&self, houses: &[House]) -> String {
        self.all_of(houses.iter().map(|&house| self.house(house)))
    }

    pub(super) fn count(&self, count: usize) -> &'static str {
        self.counts[count - 1]
    }

    /// `(2) and (5)`, for lines of a chain.
    pub(super) fn labels(&self, labels: &[usize]) -> String {
        self.all_of(labels.iter().map(|label| format!("({label})")))
    }

    /// `5 in r1c1 and r1c2, as well as 6 and 7 in r2c2`, with each digit written by `digit`.
    pub(super) fn candidates(&self, candidates: &[Candidate], digit: fn(Digit) -> String) -> String {
        let groups = grouped(candidates);
        let words = groups.iter().map(|&(digits, cells)| {
            format!("{} {} {}", self.all_of(digits.iter().map(digit)), self.within, self.cells(cells))
        });
        if groups.len() == candidates.len() { self.all_of(words) } else { list(words, self.as_well_as) }
    }

    /// `r1c1 (3 or 5) and r1c2 (3 or 7)`.
    pub(super) fn choices(&self, choices: &[(Cell, DigitSet)]) -> String {
        self.all_of(
            choices.iter().map(|&(cell, digits)| format!("{} ({})", self.cell(cell), self.one_of(digits))),
        )
    }
}

/// The form that suits `count` things.
pub(super) fn by_number<T>(count: usize, singular: T, plural: T) -> T {
    if count == 1 { singular } else { plural }
}

fn list(items: impl IntoIterator<Item = impl Display>, before_last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}{before_last}{last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Gathers the digits that have the same cells.
fn grouped(candidates: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet = candidates.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        match groups.iter_mut().find(|(_, others)| *others == cells) {
            Some((digits, _)) => digits.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((DigitSet::of(digit), cells)),
        }
    }
    groups
}
