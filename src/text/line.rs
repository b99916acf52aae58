//! What one line is, as far as it shows by itself.

use super::error::Cause;
use super::list::Columns;
use super::row::Row;
use super::{drawn, sheet};
use crate::board::Grid;

/// A line of more cells than this was meant as a whole puzzle, not as a row.
pub(super) const LONGEST_ROW: usize = 30;

#[derive(Debug)]
pub(super) enum Line {
    Blank,
    /// A comment or a Markdown fence.
    Comment,
    Frame,
    /// A name in brackets, such as `[Puzzle]`.
    Section {
        is_puzzle: bool,
    },
    /// A title or another remark.
    Words,
    /// This many cells, too few for a row: a grid's number, or what is left of a puzzle.
    Scrap(usize),
    Row(Row),
    Puzzle(Result<Grid, Cause>),
}

impl Line {
    pub(super) fn classify(line: &str, columns: &mut Columns) -> Self {
        let line = line.trim_start_matches(['>', ' ']);
        let trimmed = line.trim();
        if let Some(name) = section_name(trimmed) {
            return Self::Section { is_puzzle: name.eq_ignore_ascii_case("puzzle") };
        }
        if is_comment(trimmed) && !sheet::starts_with_error_value(trimmed) {
            return Self::Comment;
        }
        if let Some(puzzle) = columns.read(line) {
            return Self::Puzzle(puzzle);
        }
        if trimmed.starts_with("{\"") {
            return Self::Puzzle(Err(Cause::JsonObject));
        }
        let line = before("//", before("[/code]", line.trim_start_matches("[code]")));
        // In a field, `#` begins an error value such as `#N/A`, which must not pass for an empty cell.
        sheet::read(before("# ", line)).unwrap_or_else(|| drawn::read(before("#", line).trim()))
    }
}

fn before<'a>(mark: &str, line: &'a str) -> &'a str {
    line.split(mark).next().unwrap_or(line)
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let is_name = name.chars().all(|symbol| symbol.is_ascii_alphabetic() || symbol == ' ');
    (is_name && name.contains(|symbol| !matches!(symbol, 'x' | 'X' | ' '))).then_some(name)
}

fn is_comment(line: &str) -> bool {
    let is_fence = |mark| line.strip_prefix(mark).is_some_and(|language: &str| language.len() < 20);
    is_fence("```") || is_fence("~~~") || ["#", "\"#", "//", "%"].iter().any(|mark| line.starts_with(mark))
}
