//! Puzzles written as one run of 81 characters, alone or among the other columns of a list.

use super::error::{Cause, Flaw};
use super::symbols::{cell_value, is_cell, is_wrapping};
use crate::board::Grid;

/// A word of this many cells was meant as a puzzle.
const SHORTEST_ATTEMPT: usize = 30;
/// A character for each digit of each cell.
const PENCIL_MARK_LINE: usize = 729;

/// By byte, since lists run to millions of lines.
const ENDS_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte: u8 = 0;
    while byte.is_ascii() {
        table[byte as usize] = is_wrapping(byte as char)
            || matches!(
                byte,
                b' ' | b'\t' | b',' | b';' | b'|' | b':' | b'#' | b'=' | b'/' | b'&' | b'<' | b'>'
            );
        byte += 1;
    }
    table
};

/// The grid, if every byte is a digit or a dot. It has no branch a cell, so that it vectorises.
#[inline]
pub(super) fn plain_grid(cells: &[u8; 81]) -> Option<Grid> {
    let mut values = *cells;
    for value in &mut values {
        *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
    }
    Grid::from_values(values)
}

/// What earlier lines have shown of a list's columns.
#[derive(Debug, Default)]
pub(super) struct Columns {
    /// So that a solution is never taken for the missing puzzle beside it.
    solution: Option<usize>,
}

impl Columns {
    /// Notes the solution's column, if `line` is a header that names it and the puzzle's.
    pub(super) fn read_header(&mut self, line: &str) {
        let line = line.to_ascii_lowercase();
        let column = |names: &[&str]| {
            words(&line).find(|(_, word)| names.iter().any(|name| word.starts_with(name))).map(|(at, _)| at)
        };
        if let (Some(puzzle), Some(solution)) =
            (column(&["puzzle", "quiz", "question", "grid"]), column(&["solution", "answer"]))
            && puzzle != solution
        {
            self.solution = Some(solution);
        }
    }

    /// The puzzle of a line, or `None` if no word of it comes near to being one.
    pub(super) fn read(&mut self, line: &str) -> Option<Result<Grid, Cause>> {
        if line.len() < SHORTEST_ATTEMPT {
            return None;
        }
        let mut attempts = words(line).filter(|(_, word)| is_attempt(word));
        let (mut first, mut second) = (attempts.next()?, attempts.next());
        if is_hash(first.1)
            && let Some(next) = second
        {
            (first, second) = (next, attempts.next());
        }
        let (column, grid) = (first.0, grid_of(first.1));
        let second = second.map(|(column, word)| (column, grid_of(word)));
        let is_solution = self.solution == Some(column) && grid.is_ok_and(|grid| grid.empty_cells() == 0);
        Some(match (grid, second) {
            (_, Some((_, puzzle))) if is_solution => puzzle,
            (_, None) if is_solution => Err(Cause::OnlySolution),
            (Ok(_), Some((at, Ok(other)))) if at == column && other.empty_cells() > 0 => {
                Err(Cause::SecondPuzzle)
            }
            (_, Some((at, Ok(other)))) if at != column && other.empty_cells() == 0 => {
                self.solution = Some(at);
                grid
            }
            _ => grid,
        })
    }
}

/// The words before any `#` comment that follows a puzzle, each with the number of its column.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut start, mut column, mut is_quoted, mut is_after_puzzle) = (0, 0, false, false);
    std::iter::from_fn(move || {
        let rest = line.get(start..)?;
        let length = rest.bytes().position(|byte| ENDS_WORD[usize::from(byte)]).unwrap_or(rest.len());
        let word = (column, &rest[..length]);
        is_after_puzzle |= length == 81;
        start += length + 1;
        match rest.as_bytes().get(length) {
            Some(b'"') => is_quoted = !is_quoted,
            Some(b',' | b';' | b'\t') if !is_quoted => column += 1,
            Some(b'#') if is_after_puzzle => start = usize::MAX,
            _ => {}
        }
        Some(word)
    })
}

fn is_attempt(word: &str) -> bool {
    if word.len() < SHORTEST_ATTEMPT {
        return false;
    }
    let is_frame = !word.contains(char::is_alphanumeric) && word.contains(['-', '_', '*', '~']);
    if is_frame {
        return word.len() == 81
            && word.bytes().all(|byte| byte == word.as_bytes()[0] && is_cell(byte.into()));
    }
    let length = word.chars().count();
    length == 81 || (length >= SHORTEST_ATTEMPT && 2 * word.matches(is_cell).count() >= length)
}

fn is_hash(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
        && matches!(word.len(), 32 | 36 | 40 | 64)
}

fn grid_of(word: &str) -> Result<Grid, Cause> {
    if let Some(grid) = word.as_bytes().try_into().ok().and_then(plain_grid) {
        return Ok(grid);
    }
    let values = values_of(word.chars()).map_err(Cause::Puzzle)?;
    grid_from(&values)
}

/// The values of cells that are one character each.
pub(super) fn values_of(symbols: impl Iterator<Item = char>) -> Result<Vec<u8>, Flaw> {
    symbols.zip(1..).map(|(symbol, place)| cell_value(symbol).ok_or(Flaw::Symbol { symbol, place })).collect()
}

/// The grid of the values on one line.
pub(super) fn grid_from(values: &[u8]) -> Result<Grid, Cause> {
    let flaw = if values.len() == PENCIL_MARK_LINE { Flaw::PencilMarks } else { Flaw::Cells(values.len()) };
    values.try_into().ok().and_then(Grid::from_values).ok_or(Cause::Puzzle(flaw))
}
