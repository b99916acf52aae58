//! Grids from the forms that people write: one line, nine lines, drawn grids, spreadsheets and lists.
//!
//! What is ambiguous is refused with its line and cause, never guessed at.
//!
//! ```
//! use sudoku_service::board::Grid;
//! let text = "Monday's puzzle, no. 12\n".to_owned() + &"| 1 . . | . . . | . . 9 |\n".repeat(9);
//! assert_eq!(text.parse::<Grid>()?.rows()[4], [1, 0, 0, 0, 0, 0, 0, 0, 9]);
//! # Ok::<(), sudoku_service::text::Error>(())
//! ```

// Bytes are decoded (`decode`) and cut into lines (`reader`). Each line is classified (`line`, with
// `list`, `sheet` and `drawn`), `document` follows titles and sections, `stack` finds where a grid of
// several lines ends, and `layout` decides which of its lines are rows.
mod decode;
mod document;
mod drawn;
mod error;
mod layout;
mod line;
mod list;
mod reader;
mod row;
mod sheet;
mod stack;
mod symbols;
mod titles;

use std::str::FromStr;

#[cfg(feature = "server")]
pub(crate) use decode::decode;
use error::Cause;
pub use error::Error;
pub use reader::Reader;

use crate::board::Grid;

/// How much of a text in memory is read ahead of the entries that have been asked for.
const READ_AHEAD: usize = 8 * 1024;

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line of its first cell, counted from 1.
    pub line: u64,
    /// The grid, or why it cannot be read.
    pub grid: Result<Grid, Error>,
}

impl Entry {
    fn refused(line: u64, cause: Cause) -> Self {
        Self { line, grid: Err(Error::new(line, cause)) }
    }
}

/// The puzzles of a text, in order. One that cannot be read keeps its place.
///
/// ```
/// let text = format!("{}\n{}\n", ".".repeat(80), ".".repeat(81));
/// let entries: Vec<_> = sudoku_service::text::read_all(text.as_bytes()).collect();
/// assert!(entries[0].grid.is_err());
/// assert_eq!((entries[1].line, entries[1].grid.is_ok()), (2, true));
/// ```
pub fn read_all(text: &[u8]) -> impl Iterator<Item = Entry> + '_ {
    let mut pieces = text.chunks(READ_AHEAD);
    let mut reader = Some(Reader::new());
    let read_piece = move || {
        let mut entries = Vec::new();
        match pieces.next() {
            Some(piece) => reader.as_mut()?.push(piece, &mut entries),
            None => _ = reader.take()?.finish(&mut entries),
        }
        Some(entries)
    };
    std::iter::from_fn(read_piece).flatten()
}

/// The one puzzle of a text. Words around it are passed over; a second puzzle is an error.
pub fn read_one(text: &[u8]) -> Result<Grid, Error> {
    if let Some(grid) = text.try_into().ok().and_then(list::plain_grid) {
        return Ok(grid);
    }
    let (mut found, mut stray) = (None, None);
    for entry in read_all(text) {
        match entry.grid {
            Err(error) if error.is_stray_text() => stray = stray.or(Some(error)),
            Ok(_) if found.is_some() => return Err(Error::new(entry.line, Cause::SecondPuzzle)),
            grid => found = Some(grid?),
        }
    }
    found.ok_or_else(|| stray.unwrap_or_else(|| Error::new(1, Cause::NoGrid)))
}

impl FromStr for Grid {
    type Err = Error;

    /// See [`read_one`].
    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text.as_bytes())
    }
}
