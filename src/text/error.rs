use std::fmt;

use super::reader::LONGEST_LINE;

/// Why text is not a grid. It prints as the line, the cause and the mend.
///
/// ```
/// let error = sudoku_service::text::read_one(&[b'.'; 80]).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: the puzzle has 80 cells, expected 81");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: u64,
    cause: Cause,
}

impl Error {
    pub(super) fn new(line: u64, cause: Cause) -> Self {
        Self { line, cause }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause and the mend, without the line.
    pub fn reason(&self) -> impl fmt::Display + '_ {
        &self.cause
    }

    /// Whether the line is an error only because it stands in a list of puzzles.
    pub(super) fn is_stray_text(&self) -> bool {
        matches!(self.cause, Cause::NotAPuzzle | Cause::Line(Flaw::Cells(..=5)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Error {}

/// What is wrong with the cells of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Cells(usize),
    Symbol { symbol: char, place: usize },
    Field { place: usize },
    PencilMarks,
    UnclearOwner,
}

impl Flaw {
    fn write(self, f: &mut fmt::Formatter<'_>, expected: &str) -> fmt::Result {
        const CELLS: &str = "a cell is a digit, or one of 0 . - _ * x if empty";
        match self {
            Self::Cells(1) => write!(f, "has 1 cell, expected {expected}"),
            Self::Cells(count) => write!(f, "has {count} cells, expected {expected}"),
            Self::Symbol { symbol, place } => write!(f, "has {symbol:?} as cell {place}; {CELLS}"),
            Self::Field { place } => write!(f, "has no single digit in field {place}; {CELLS}"),
            Self::PencilMarks => f.write_str("looks like pencil marks; give only the placed digits"),
            Self::UnclearOwner => {
                f.write_str("may belong to the grid before it; put a blank line between grids")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// Of a puzzle on one line.
    Puzzle(Flaw),
    /// Of a line that may have been meant as a puzzle or as a row.
    Line(Flaw),
    /// Of a row, counted from 1.
    Row(usize, Flaw),
    RowCount(usize),
    UnclearRows,
    UnclearColumns(usize),
    UnevenGroups,
    Interrupted,
    OnlySolution,
    SecondPuzzle,
    JsonObject,
    NotAPuzzle,
    NoGrid,
    LongLine,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Puzzle(flaw) => {
                f.write_str("the puzzle ")?;
                flaw.write(f, "81")
            }
            Self::Line(flaw) => {
                f.write_str("the line ")?;
                flaw.write(f, "81, or 9 in each of nine rows")
            }
            Self::Row(row, flaw) => {
                write!(f, "row {row} ")?;
                flaw.write(f, "9")
            }
            Self::RowCount(1) => f.write_str("the grid has 1 row, expected 9"),
            Self::RowCount(rows @ ..9) => write!(f, "the grid has {rows} rows, expected 9"),
            Self::RowCount(rows) => write!(
                f,
                "the grid has {rows} rows, expected 9; remove any heading, and put a blank line between grids"
            ),
            Self::UnclearRows => f.write_str(
                "cannot tell which lines are empty rows and which are frames or spacing; \
                 give nine rows, with 0 for an empty cell",
            ),
            Self::UnclearColumns(fields) => write!(
                f,
                "the rows have {fields} fields, and it is unclear which nine are the grid; remove the other columns"
            ),
            Self::UnevenGroups => {
                f.write_str("the cells stand in uneven groups; write the 81 cells without spaces")
            }
            Self::Interrupted => f.write_str("this line stands among the rows of a grid, but is not a row"),
            Self::OnlySolution => {
                f.write_str("the puzzle is missing; only the solution's column holds 81 cells")
            }
            Self::SecondPuzzle => f.write_str("a second puzzle begins here, where only one is expected"),
            Self::JsonObject => f.write_str("this is a JSON object; give its grid alone, as 81 cells"),
            Self::NotAPuzzle => f.write_str("not a puzzle; expected 81 cells, or # before a comment"),
            Self::NoGrid => f.write_str("found no grid; expected 81 cells on one line, or nine rows of nine"),
            Self::LongLine => {
                write!(f, "the line is longer than {} KiB; put one puzzle on a line", LONGEST_LINE / 1024)
            }
        }
    }
}
