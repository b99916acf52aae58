//! The bodies that Swagger UI offers, which the tests send, and what the service answers to some.

use serde_json::{Value, json};

use crate::board::Grid;
use crate::service;
use crate::wire::{CheckAnswer, SolveAnswer};

const PUZZLE: &str = "25.3..8.......8.4.9....41..6.5...397....9....729...6.8..85....3.3.2.......2..3.64";

/// [`PUZZLE`] with three entries, of which the last is wrong.
const BOARD: &str = "2543678.......8.4.9....41..6.5...397....9....729...6.8..85....3.3.2.......2..3.64";

const SECOND_PUZZLE: &str =
    ".1.8..6.968..49..59...2.....6...8.54....7....85.4...9.....8...61..73..283.8..4.7.";

fn grid(line: &str) -> Grid {
    line.parse().expect("the examples are grids")
}

fn rows(line: &str) -> [[u8; 9]; 9] {
    grid(line).rows()
}

pub(in crate::api) fn solved() -> Value {
    json!(service::solve(&grid(PUZZLE)).ok().as_ref().map(SolveAnswer::from))
}

pub(in crate::api) fn checked() -> Value {
    let checked = service::check(&grid(BOARD), Some(&grid(PUZZLE)));
    json!(checked.ok().map(|checked| CheckAnswer::new(&grid(BOARD), &checked)))
}

pub(in crate::api) fn puzzle() -> Value {
    json!({ "grid": rows(PUZZLE) })
}

pub(in crate::api) fn puzzle_text() -> Value {
    (0..9).map(|row| format!("{}\n", &PUZZLE[row * 9..][..9])).collect::<String>().into()
}

pub(in crate::api) fn board_with_a_mistake() -> Value {
    json!({ "grid": rows(BOARD), "givens": rows(PUZZLE) })
}

pub(in crate::api) fn board_in_play() -> Value {
    json!({ "grid": rows(PUZZLE), "givens": rows(PUZZLE) })
}

pub(in crate::api) fn batch() -> Value {
    json!({ "grids": [rows(PUZZLE), rows(SECOND_PUZZLE)] })
}

pub(in crate::api) fn batch_text() -> Value {
    format!("{PUZZLE}\n{SECOND_PUZZLE}\n").into()
}
