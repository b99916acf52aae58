//! Reads request bodies, in every form that the API accepts.

mod body;
mod grid;
mod json;
mod plain;
pub(crate) mod schemas;

use self::body::{Content, Shape};
use self::json::Json;
use super::{Code, Problem, quoted};
use crate::board::{DigitSet, Grid};
use crate::text;

/// The most grids in one batch.
const MAX_BATCH_GRIDS: usize = 1000;

/// What an answer of `/puzzles` has besides `grid`, so that it can be posted back.
const REST_OF_A_PUZZLE: &[&str] = &["solution", "difficulty", "rating", "clues", "symmetry", "seed"];

const GRID_ALONE: Shape<1> = Shape { fields: ["grid"], ignored: REST_OF_A_PUZZLE, query: &[] };

/// A player's board, and what the client told about it.
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) givens: Option<Grid>,
    pub(crate) marks: Option<[DigitSet; 81]>,
}

/// The body of a route that takes one grid, and the parameters `query` in its URL.
pub(crate) fn grid(body: &[u8], query: &'static [&'static str]) -> Result<Grid, Problem> {
    read_board(body, &Shape { query, ..GRID_ALONE }).map(|board| board.grid)
}

/// The body of `/check`.
pub(crate) fn board(body: &[u8]) -> Result<Board, Problem> {
    read_board(body, &Shape { fields: ["grid", "givens"], ignored: REST_OF_A_PUZZLE, query: &[] })
}

/// The body of `/hint`.
pub(crate) fn marked_board(body: &[u8], query: &'static [&'static str]) -> Result<Board, Problem> {
    read_board(body, &Shape { fields: ["grid", "givens", "candidates"], ignored: REST_OF_A_PUZZLE, query })
}

/// `shape` has the first `N` of the fields `grid`, `givens` and `candidates`.
fn read_board<const N: usize>(body: &[u8], shape: &Shape<N>) -> Result<Board, Problem> {
    let alone = |grid| Board { grid, givens: None, marks: None };
    if let Some(grid) = plain::body(body) {
        return Ok(alone(grid));
    }
    let body = text::decode(body);
    match Content::of(&body)? {
        Content::Object(fields) => board_of(&mut shape.pick(&fields)?.into_iter()),
        Content::Value(json) => grid::grid("grid", json).map(alone),
        Content::Text => text::read_one(&body).map(alone).map_err(|error| (&error).into()),
        Content::Nothing => Err(missing("grid")),
    }
}

fn board_of(values: &mut dyn Iterator<Item = Option<Json<'_>>>) -> Result<Board, Problem> {
    let mut next = || values.next().flatten();
    Ok(Board {
        grid: grid::grid("grid", next().ok_or_else(|| missing("grid"))?)?,
        givens: next().map(|json| grid::grid("givens", json)).transpose()?,
        marks: next().map(|json| grid::marks("candidates", json)).transpose()?,
    })
}

fn missing(field: &str) -> Problem {
    let mend = format!("send {{\"{field}\": ...}} or the {field} alone as the body");
    Code::InvalidGrid.because(format!("{field}: is missing; {mend}"))
}

/// Refuses a body that says anything, for a route that takes only the parameters `query` in its URL.
pub(crate) fn nothing(body: &[u8], query: &'static [&'static str]) -> Result<(), Problem> {
    let shape = Shape { fields: [], ignored: &[], query };
    let body = text::decode(body);
    if let Content::Object(fields) = Content::of(&body)? {
        return shape.pick(&fields).map(|[]| ());
    }
    let text = String::from_utf8_lossy(body.trim_ascii());
    match text.split_once('=') {
        Some((form_field, _)) => Err(shape.refuse(form_field)),
        None if matches!(&*text, "" | "null" | "\"\"") => Ok(()),
        None => Err(Code::InvalidParameter
            .because(format!("body: is {}; this route takes no body, only query parameters", quoted(&text)))),
    }
}

/// One grid of a batch, or why it could not be read.
pub(crate) struct BatchItem {
    pub(crate) grid: Result<Grid, Problem>,
    /// For text, the line on which it began.
    pub(crate) line: Option<u64>,
}

/// The body of `/solve/batch`.
pub(crate) fn batch(body: &[u8]) -> Result<Vec<BatchItem>, Problem> {
    let body = text::decode(body);
    let grids = match Content::of(&body)? {
        Content::Object(fields) => {
            let [grids] = Shape { fields: ["grids"], ignored: &[], query: &[] }.pick(&fields)?;
            grids.ok_or_else(|| missing("grids"))?
        }
        Content::Value(json) => json,
        Content::Text => return text_batch(&body),
        Content::Nothing => return Err(missing("grids")),
    };
    if let Some(text) = grids.string() {
        return text_batch(text.as_bytes());
    }
    match grids.elements(MAX_BATCH_GRIDS) {
        Some(array) if array.count > MAX_BATCH_GRIDS => Err(too_many_grids()),
        Some(array) => {
            Ok(array.first.into_iter().map(|json| BatchItem { grid: item(json), line: None }).collect())
        }
        None => {
            Err(Code::InvalidGrid.because(format!("grids: is {grids}, expected an array of grids or a text")))
        }
    }
}

/// An element of `grids`: anything that `/solve` takes as JSON.
fn item(json: Json<'_>) -> Result<Grid, Problem> {
    if json.is_object() { grid(json.text().as_bytes(), &[]) } else { grid::grid("grid", json) }
}

fn text_batch(body: &[u8]) -> Result<Vec<BatchItem>, Problem> {
    let item = |entry: text::Entry| BatchItem {
        grid: entry.grid.map_err(|error| (&error).into()),
        line: Some(entry.line),
    };
    let items: Vec<_> = text::read_all(body).take(MAX_BATCH_GRIDS + 1).map(item).collect();
    match items.len() {
        0 => Err(Code::InvalidGrid.because("grids: the text holds no grid; send one puzzle a line")),
        1..=MAX_BATCH_GRIDS => Ok(items),
        _ => Err(too_many_grids()),
    }
}

fn too_many_grids() -> Problem {
    Code::TooLarge.because(format!("grids: there are more than {MAX_BATCH_GRIDS}; split the batch"))
}
