//! Grids from the forms that people write.

mod decode;

use std::fmt;
use std::str::FromStr;

pub use decode::decode;

use crate::board::Grid;

/// Why text is not a grid. It prints as a sentence that names the line, the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line that it begins on, counted from 1.
    pub line: u64,
    /// The grid, or why it cannot be read.
    pub grid: Result<Grid, Error>,
}

/// The puzzles of a text, in order.
pub fn read_all(text: &[u8]) -> impl Iterator<Item = Entry> + '_ {
    let entry = |(line, text): (u64, &[u8])| {
        let values = text.iter().map(|&byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
        let grid = values.collect::<Vec<_>>().try_into().ok().and_then(Grid::from_values);
        Entry { line, grid: grid.ok_or_else(|| Error(format!("line {line}: expected 81 cells"))) }
    };
    let lines = (1..).zip(text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii));
    lines.filter(|(_, text)| !text.is_empty()).map(entry)
}

/// The one puzzle of a text.
pub fn read_one(text: &[u8]) -> Result<Grid, Error> {
    let mut entries = read_all(text);
    let grid = entries.next().ok_or_else(|| Error("found no grid".into()))?.grid?;
    match entries.next() {
        Some(second) => Err(Error(format!("line {}: a second puzzle begins", second.line))),
        None => Ok(grid),
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_one(text.as_bytes())
    }
}
