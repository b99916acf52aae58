//! The JSON that the service speaks: requests read leniently, answers and problems written strictly.
//!
//! The doc comments of these types are their descriptions in the OpenAPI document.

mod check;
mod problem;
mod puzzle;
pub(crate) mod request;
mod schema;
mod solve;
mod values;

pub(crate) use check::CheckAnswer;
pub(crate) use problem::{Code, Problem, quoted};
pub(crate) use puzzle::{PuzzleAnswer, PuzzleBatchAnswer};
pub(crate) use schema::one_of_names;
pub(crate) use solve::{SolveAnswer, SolveBatchAnswer, SolveBatchEntry};
