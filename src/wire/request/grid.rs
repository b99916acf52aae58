//! Grids and pencil marks from JSON values.

use super::json::Json;
use super::plain;
use crate::board::{Digit, DigitSet, Grid};
use crate::text;
use crate::wire::{Code, Problem};

const GRID_FORMS: &str = "nine rows of nine cells, 81 cells in one array, or text";

/// Reads a grid in any of its JSON forms. `field` names it in a problem.
pub(super) fn grid(field: &str, json: Json<'_>) -> Result<Grid, Problem> {
    plain::rows(json.text().as_bytes()).map_or_else(|| any_grid(json), Ok).map_err(invalid(field))
}

/// Reads nine rows of nine lists of digits. An empty array stands for no marks at all.
pub(super) fn marks(field: &str, json: Json<'_>) -> Result<[DigitSet; 81], Problem> {
    let mut marks = [DigitSet::EMPTY; 81];
    let filled = match json.elements(9) {
        Some(rows) if rows.count == 0 => Ok(()),
        Some(rows) if rows.count == 9 => fill_rows(&mut marks, &rows.first, digit_list),
        Some(rows) => Err(format!("has {}, expected 9", counted(rows.count, "row"))),
        None => Err(format!("is {json}, expected nine rows of nine lists of digits")),
    };
    filled.map(|()| marks).map_err(invalid(field))
}

fn invalid(field: &str) -> impl Fn(String) -> Problem {
    move |fault| Code::InvalidGrid.because(format!("{field}: {fault}"))
}

fn any_grid(json: Json<'_>) -> Result<Grid, String> {
    if let Some(text) = json.string() {
        return text::read_one(text.as_bytes()).map_err(|error| error.to_string());
    }
    if json.text().len() == 81 && json.text().bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("is a number, which JSON cannot keep exactly; put the 81 digits in quotes".to_owned());
    }
    let array = json.elements(81).ok_or_else(|| format!("is {json}, expected {GRID_FORMS}"))?;
    let has_rows = array.first.iter().any(|element| element.is_array());
    let mut values = [0; 81];
    match array.count {
        9 if has_rows => fill_rows(&mut values, &array.first, cell)?,
        9 => return Err("has 9 elements, but they are not arrays; make each row an array of 9 cells, or join the rows into one text".to_owned()),
        81 => fill(&mut values, 0, &array.first, cell)?,
        count if has_rows => return Err(format!("has {}, expected 9", counted(count, "row"))),
        count => return Err(format!("has {}, expected {GRID_FORMS}", counted(count, "element"))),
    }
    Ok(Grid::from_trusted_values(values))
}

/// Reads what stands in a cell, or says what is wrong with it.
type ReadCell<T> = fn(Json<'_>) -> Result<T, String>;

fn fill_rows<T>(cells: &mut [T; 81], rows: &[Json<'_>], read: ReadCell<T>) -> Result<(), String> {
    for (index, row) in rows.iter().enumerate() {
        let number = index + 1;
        match row.elements(9) {
            Some(row) if row.count == 9 => fill(cells, index * 9, &row.first, read)?,
            Some(row) => return Err(format!("row {number} has {}, expected 9", counted(row.count, "cell"))),
            None => return Err(format!("row {number} is {row}, expected an array of 9 cells")),
        }
    }
    Ok(())
}

fn fill<T>(cells: &mut [T; 81], start: usize, from: &[Json<'_>], read: ReadCell<T>) -> Result<(), String> {
    for (index, &json) in (start..).zip(from) {
        let at_place = |fault| format!("row {}, column {} {fault}", index / 9 + 1, index % 9 + 1);
        cells[index] = read(json).map_err(at_place)?;
    }
    Ok(())
}

fn cell(json: Json<'_>) -> Result<u8, String> {
    value(json).ok_or_else(|| format!("is {json}, expected a digit from 1 to 9, or 0 for an empty cell"))
}

/// The digit that `json` stands for, or 0 if it stands for an empty cell.
fn value(json: Json<'_>) -> Option<u8> {
    match json.string().as_ref().map(String::as_bytes) {
        Some([] | [b'.']) => Some(0),
        Some(&[digit @ b'0'..=b'9']) => Some(digit - b'0'),
        Some(_) => None,
        None if json.is_null() => Some(0),
        None => {
            let number: f64 = json.text().parse().ok()?;
            (0..=9).find(|&value| f64::from(value) == number)
        }
    }
}

fn digit_list(json: Json<'_>) -> Result<DigitSet, String> {
    const EXPECTED: &str = "expected a list of up to nine digits from 1 to 9";
    let digit = |&mark| value(mark).and_then(Digit::new).ok_or_else(|| format!("holds {mark}, {EXPECTED}"));
    match json.elements(9) {
        Some(list) if list.count <= 9 => list.first.iter().map(digit).collect(),
        Some(list) => Err(format!("has {} marks, {EXPECTED}", list.count)),
        None if json.is_null() => Ok(DigitSet::EMPTY),
        None => Err(format!("is {json}, {EXPECTED}")),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
