use std::fmt;

use super::{CellSet, Digit, Grid, House};

/// One digit more than once in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Where the digit repeats.
    pub house: House,
    /// The digit that repeats.
    pub digit: Digit,
    /// The cells of the house that hold it.
    pub cells: CellSet,
}

impl Grid {
    /// Every conflict: in rows, then columns, then boxes, and within a house by digit.
    ///
    /// ```
    /// use sudoku_service::board::Grid;
    /// let mut values = [0; 81];
    /// (values[0], values[8]) = (4, 4);
    /// let conflicts = Grid::from_values(values).unwrap().conflicts();
    /// assert_eq!(conflicts[0].to_string(), "row 1 has the digit 4 in r1c1 and r1c9");
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut places = [CellSet::EMPTY; 9];
        for (cell, digit) in self.entries() {
            places[digit.index()].insert(cell);
        }
        let mut conflicts = Vec::new();
        for house in House::all() {
            for digit in Digit::all() {
                let cells = places[digit.index()] & house.cells();
                if !cells.is_empty() && cells.single().is_none() {
                    conflicts.push(Conflict { house, digit, cells });
                }
            }
        }
        conflicts
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has the digit {} in {}", self.house, self.digit, self.cells)
    }
}
