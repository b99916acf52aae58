use std::fmt;

use super::{Cell, CellSet, Digit};

/// 81 cells, each empty or holding a digit. It may break the rules; see [`Grid::conflicts`].
///
/// Grids compare as 81-digit numbers and print as one line, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid without digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid of these values in reading order, 0 for an empty cell, if none is above 9.
    ///
    /// ```
    /// use sudoku_service::board::Grid;
    /// let mut values = [0; 81];
    /// values[10] = 5;
    /// assert_eq!(Grid::from_values(values).unwrap().rows()[1][1], 5);
    /// assert_eq!(Grid::from_values([10; 81]), None);
    /// ```
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then_some(Self(values))
    }

    /// For values that are 0 to 9 by construction.
    #[inline]
    pub(crate) fn from_trusted_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// The values in reading order, 0 for an empty cell.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Nine rows of nine values, 0 for an empty cell.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|col| self.0[row * 9 + col]))
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes `digit` into `cell`.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.get();
    }

    /// Empties `cell`.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// The filled cells with their digits, in reading order.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.differences(&Self::EMPTY)
    }

    /// The number of filled cells.
    #[inline]
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// The number of empty cells.
    #[inline]
    pub fn empty_cells(&self) -> usize {
        81 - self.clues()
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        let from_last = self.0.iter().zip(&other.0).rev();
        CellSet::from_bits(from_last.fold(0, |bits, (a, b)| bits << 1 | u128::from(a != b)))
    }

    /// The one-line form as bytes, with `.` for an empty cell.
    #[inline]
    pub fn to_line(&self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
