//! Elimination and backtracking: whether a grid has no solution, one or several.

mod naive;

use crate::board::Grid;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// It breaks the rules or cannot be finished.
    None,
    /// Exactly this one.
    One(Grid),
    /// At least two.
    Several,
}

/// The search ran past its limit, so the number of solutions is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkLimit;

/// Tells none, one and several solutions apart.
pub fn solve(grid: &Grid) -> Result<Solutions, WorkLimit> {
    Ok(match naive::solutions(grid, 2)[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        _ => Solutions::Several,
    })
}

/// The two smallest solutions of a grid that has several.
pub(crate) fn smallest_two(grid: &Grid) -> Result<[Grid; 2], WorkLimit> {
    naive::smallest(grid, 2).try_into().map_err(|_| WorkLimit)
}

/// A grid proven to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grid: Grid,
    solution: Grid,
}

impl Puzzle {
    /// The puzzle, if `grid` has exactly one solution.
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

/// [`solve`] for each of `grids`.
pub(crate) fn solve_all(grids: &[Grid]) -> Vec<Result<Solutions, WorkLimit>> {
    grids.iter().map(solve).collect()
}

/// The filled cells of which clearing any one gives `grid` a solution.
pub(crate) fn suspects(grid: &Grid) -> Result<crate::board::CellSet, WorkLimit> {
    let is_suspect = |&cell: &crate::board::Cell| {
        let mut cleared = *grid;
        cleared.clear(cell);
        !naive::solutions(&cleared, 1).is_empty()
    };
    Ok(grid.filled().iter().filter(is_suspect).collect())
}

/// The number of cells that get filled by repeatedly filling each cell that has one digit left.
pub(crate) fn filled_by_elimination(grid: &Grid) -> usize {
    let mut state = crate::board::Candidates::of(grid);
    while let Some((cell, digit)) =
        state.empty().iter().find_map(|cell| Some((cell, state.digits(cell).single()?)))
    {
        state.place(crate::board::Candidate { cell, digit });
    }
    state.grid().clues() - grid.clues()
}

/// Whether `solution`, unique before the `cleared` cells were emptied, is still the only one of `grid`.
pub(crate) fn stays_unique(
    grid: &Grid,
    solution: &Grid,
    _cleared: crate::board::CellSet,
) -> Result<bool, WorkLimit> {
    Ok(solve(grid)? == Solutions::One(*solution))
}
