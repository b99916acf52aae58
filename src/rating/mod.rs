//! Walks the techniques in order, to a rating and a level.

mod level;

pub use level::{Difficulty, Rating};
