use std::fmt;

use crate::board::{CellSet, Conflict};
use crate::solver::WorkLimit;

/// Which grid of a request an error is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The board as it stands.
    Grid,
    /// The puzzle as it was set.
    Givens,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "grid",
            Self::Givens => "givens",
        })
    }
}

/// Why a well-formed request has no answer. It prints as a sentence that names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A digit repeats in a house.
    #[non_exhaustive]
    Conflict {
        /// The grid at fault.
        field: Field,
        /// Where digits repeat; never empty.
        conflicts: Vec<Conflict>,
    },
    /// No digit repeats, but there is no solution.
    #[non_exhaustive]
    Unsolvable {
        /// The grid at fault.
        field: Field,
        /// The filled cells of which clearing any one makes the grid solvable. Batches don't look for them.
        suspects: Option<CellSet>,
    },
    /// The request needs one solution, and there are several.
    #[non_exhaustive]
    MultipleSolutions {
        /// The grid at fault.
        field: Field,
        /// Where the two smallest solutions differ.
        cells: CellSet,
    },
    /// The board overwrites or clears givens.
    #[non_exhaustive]
    GivensChanged {
        /// Those givens.
        cells: CellSet,
    },
    /// The generator found no such puzzle within its budget.
    #[non_exhaustive]
    Unreachable {
        /// What was asked for, in words.
        wanted: String,
        /// Whether it was a batch's budget that ran out, rather than one puzzle's.
        is_batch_too_large: bool,
    },
    /// The work ran out, or was cancelled, before the answer was known.
    WorkLimit,
}

impl Error {
    /// The stable snake_case name of the kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Conflict { .. } => "conflict",
            Self::Unsolvable { .. } => "unsolvable",
            Self::MultipleSolutions { .. } => "multiple_solutions",
            Self::GivensChanged { .. } => "givens_changed",
            Self::Unreachable { .. } => "unreachable",
            Self::WorkLimit => "work_limit",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conflict { field, conflicts } => {
                write!(f, "{field}: ")?;
                if let Some(first) = conflicts.first() {
                    write!(f, "{first}; ")?;
                }
                f.write_str("a digit may appear only once in each row, column and box")
            }
            Self::Unsolvable { field, suspects } => {
                write!(f, "{field}: no digit repeats, but there is no solution; ")?;
                match suspects {
                    None => f.write_str("check the digits for a typo"),
                    Some(cells) if cells.is_empty() => f.write_str("more than one digit is wrong"),
                    Some(cells) if cells.len() == 1 => write!(f, "clearing {cells} makes it solvable"),
                    Some(cells) => write!(f, "clearing any one of {cells} makes it solvable"),
                }
            }
            Self::MultipleSolutions { field, cells } => write!(
                f,
                "{field}: there are several solutions, two of which differ in {cells}; look for a missing or mistyped clue"
            ),
            Self::GivensChanged { cells } => {
                write!(f, "grid: differs from givens in {cells}; the board must keep every given")
            }
            Self::Unreachable { wanted, is_batch_too_large: true } => {
                write!(
                    f,
                    "count: each {wanted} takes too long to find that many within the work limit; ask for fewer"
                )
            }
            Self::Unreachable { wanted, .. } => write!(
                f,
                "found no {wanted} within the work limit; ask for another number of clues or leave it out"
            ),
            Self::WorkLimit => f.write_str("the work limit was reached before the answer was known"),
        }
    }
}

impl std::error::Error for Error {}

impl From<WorkLimit> for Error {
    fn from(_: WorkLimit) -> Self {
        Self::WorkLimit
    }
}
