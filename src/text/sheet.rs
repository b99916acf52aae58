//! Lines of fields, as spreadsheets and arrays in programs have them.

use super::error::{Cause, Flaw};
use super::line::{LONGEST_ROW, Line};
use super::list::grid_from;
use super::row::{Cells, Row};
use super::symbols::{cell_value, is_cell, is_padding};

/// The comma comes last, since it may be the decimal mark between the others.
pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// Fewer separators than this are indentation or punctuation.
const FEWEST_SEPARATORS: usize = 5;

/// The line, if it is split into fields of one cell each.
pub(super) fn read(line: &str) -> Option<Line> {
    let separator = SEPARATORS.into_iter().find(|&mark| line.matches(mark).count() >= FEWEST_SEPARATORS)?;
    let fields: Vec<_> = line.split(separator).map(|field| field.trim_matches(is_padding)).collect();
    let mut written = fields.iter().filter(|field| !field.is_empty()).peekable();
    if written.peek().is_none() && fields.len() != 81 {
        return Some(if fields.len() < 9 { Line::Blank } else { Line::Row(Row::Vacant) });
    }
    let is_whole_row =
        |field: &&str| field.matches(is_cell).count() == 9 && !field.contains(char::is_alphabetic);
    let holds_whole_rows = fields.len() != 81 && written.all(is_whole_row);
    (!holds_whole_rows).then(|| of_fields(&fields))
}

/// Whether the line is a row that begins with a spreadsheet's `#N/A` or `#REF!`, not a comment.
pub(super) fn starts_with_error_value(line: &str) -> bool {
    let first = line.split(SEPARATORS).next().unwrap_or(line).trim_matches('"');
    let is_error_value = !first.contains(' ') && (first == "#N/A" || first.ends_with(['!', '?']));
    is_error_value && read(line).is_some()
}

/// The line that these trimmed fields make.
pub(super) fn of_fields(fields: &[&str]) -> Line {
    let values: Vec<_> = fields.iter().map_while(|field| value_of(field)).collect();
    if values.len() < fields.len() {
        return refuse(fields, values.len() + 1);
    }
    let is_written = |field: &&str| !field.is_empty();
    let start = fields.iter().position(is_written).unwrap_or(0);
    let written = start..fields.iter().rposition(is_written).map_or(0, |last| last + 1);
    if written.len() == 81 {
        return Line::Puzzle(grid_from(&values[written]));
    }
    if written.len() > LONGEST_ROW || fields.len() == 81 {
        return Line::Puzzle(grid_from(&values));
    }
    if written.len() > 9 || fields.len() < 9 {
        return Line::Row(Row::Flawed(Flaw::Cells(fields.len())));
    }
    let values = std::array::from_fn(|index| values.get(start + index).copied().unwrap_or(0));
    Line::Row(Row::Cells(Cells { values, written, fields: fields.len() }))
}

/// A line whose field `place` is no cell is a bad row or, if it is mostly words, a title or header.
fn refuse(fields: &[&str], place: usize) -> Line {
    let written = || fields.iter().filter(|field| !field.is_empty());
    let count = written().count();
    let cells = written().filter(|field| value_of(field).is_some()).count();
    let marks = written().filter(|field| field.len() > 1 && is_pencil_marks(field)).count();
    let has_letters = written().any(|field| field.contains(char::is_alphabetic));
    let flaw = if marks > 1 { Flaw::PencilMarks } else { Flaw::Field { place } };
    if cells > LONGEST_ROW {
        Line::Puzzle(Err(Cause::Puzzle(flaw)))
    } else if marks > 2 || 2 * cells > count || (cells > 0 && (!has_letters || count == 9)) {
        Line::Row(Row::Flawed(flaw))
    } else {
        Line::Words
    }
}

pub(super) fn is_pencil_marks(word: &str) -> bool {
    word.len() <= 9 && word.bytes().all(|byte| matches!(byte, b'1'..=b'9'))
}

/// Takes an empty field, a program's `null`, one character, and a whole number with decimals such as `5.0`.
fn value_of(field: &str) -> Option<u8> {
    match field.as_bytes() {
        [] | b"null" | b"None" => Some(0),
        &[symbol] => cell_value(symbol.into()),
        [digit @ b'0'..=b'9', b'.' | b',', zeros @ ..] if zeros.iter().all(|&zero| zero == b'0') => {
            Some(digit - b'0')
        }
        _ => None,
    }
}
