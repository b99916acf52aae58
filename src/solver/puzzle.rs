use super::{Solutions, solve};
use crate::board::Grid;

/// A grid proven to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grid: Grid,
    solution: Grid,
}

impl Puzzle {
    /// The puzzle, if `grid` has exactly one solution.
    ///
    /// ```
    /// use sudoku_service::{board::Grid, solver::Puzzle};
    /// assert_eq!(Puzzle::new(&Grid::EMPTY), None);
    /// ```
    pub fn new(grid: &Grid) -> Option<Self> {
        match solve(grid) {
            Ok(Solutions::One(solution)) => Some(Self::proven(*grid, solution)),
            _ => None,
        }
    }

    /// For callers that hold the proof that `solution` is the only one.
    pub(crate) fn proven(grid: Grid, solution: Grid) -> Self {
        Self { grid, solution }
    }

    /// The clues.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
