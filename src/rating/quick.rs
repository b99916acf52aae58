use super::{Difficulty, Rating, summary};
use crate::budget::Cancel;
use crate::solver::Puzzle;

/// The rating that [`path`](super::path) gives, or `None` if its level is above `ceiling` or it
/// needs anything past the first chain search.
pub(crate) fn rate_within(puzzle: &Puzzle, ceiling: Difficulty) -> Option<Rating> {
    let summary = summary(puzzle, &Cancel::new());
    (summary.exact && summary.rating.difficulty() <= ceiling).then_some(summary.rating)
}
