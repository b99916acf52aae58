//! The use cases, free of HTTP: generate, solve, check, hint, explain and rate.

mod check;
mod error;
mod generate;
mod solve;

pub use check::{Checked, check};
pub use error::{Error, Field};
pub use generate::{Generated, PuzzleBatch, generate};
pub use solve::{Solved, SolvedBy, solve, solve_batch};
