//! The grids of the tests, and their JSON forms.

use serde_json::{Value, json};

pub const PUZZLE: &str = "25.3..8.......8.4.9....41..6.5...397....9....729...6.8..85....3.3.2.......2..3.64";
pub const SOLUTION: &str =
    "254361879371958246986724135645182397813697452729435618468519723537246981192873564";
pub const EMPTY: &str = ".................................................................................";
pub const TWO_ONES: &str =
    "11...............................................................................";

/// No digit repeats, but the first cell has none left.
pub const IMPOSSIBLE: &str =
    ".876543219........3........4........5........6........7........8........2........";

pub fn values(line: &str) -> Vec<u32> {
    line.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect()
}

pub fn rows(line: &str) -> Value {
    json!(values(line).chunks(9).collect::<Vec<_>>())
}

/// `line` with another character in one cell.
pub fn with(line: &str, row: usize, col: usize, cell: char) -> String {
    line.chars().enumerate().map(|(index, old)| if index == row * 9 + col { cell } else { old }).collect()
}

pub fn cells(places: &[(usize, usize)]) -> Value {
    places.iter().map(|(row, col)| json!({"row": row, "col": col})).collect()
}

/// The names of an object's fields, sorted and joined by spaces.
pub fn field_names(object: &Value) -> String {
    let mut names: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    names.sort_unstable();
    names.join(" ")
}
