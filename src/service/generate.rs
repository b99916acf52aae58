use std::sync::atomic::{AtomicU64, Ordering};

use super::Error;
use crate::budget::{Budget, Cancel};
use crate::generator::{self, Seed, Symmetry, Wish, cost};
use crate::rating::Rating;
use crate::solver::Puzzle;

/// The work that all puzzles of a batch may take together.
const BATCH_BUDGET: u64 = 8 * cost::PER_PUZZLE;

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The clues and their one solution.
    pub puzzle: Puzzle,
    /// The rating, whose band is the level.
    pub rating: Rating,
    /// The symmetry that was asked for.
    pub symmetry: Symmetry,
    /// The seed that gives this puzzle again, with the same wish.
    pub seed: Seed,
}

/// Generates the puzzle that `wish` and `seed` stand for.
///
/// ```
/// use sudoku_service::generator::{Level, Wish};
/// use sudoku_service::{budget::Cancel, rating::Difficulty, service};
///
/// let mut wish = Wish::default();
/// wish.level = Some(Level::Exactly(Difficulty::Hard));
/// let daily = service::generate(&wish, &"2026-12-25".parse()?, &Cancel::new())?;
/// assert_eq!(daily.rating.difficulty(), Difficulty::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(wish: &Wish, seed: &Seed, cancel: &Cancel) -> Result<Generated, Error> {
    generate_counting(wish, seed.clone(), cancel).0
}

/// The answer, and the work that it took.
fn generate_counting(wish: &Wish, seed: Seed, cancel: &Cancel) -> (Result<Generated, Error>, u64) {
    let mut budget = Budget::new(cost::PER_PUZZLE, cancel);
    let answer = match generator::generate(wish, &seed, &mut budget) {
        Ok((puzzle, rating)) => Ok(Generated { puzzle, rating, symmetry: wish.symmetry, seed }),
        Err(_) if cancel.is_cancelled() => Err(Error::WorkLimit),
        Err(_) => Err(Error::Unreachable { wanted: wish.to_string(), is_batch_too_large: false }),
    };
    (answer, cost::PER_PUZZLE - budget.left())
}

/// A series of puzzles that share one budget.
///
/// Threads may ask for them in any order. Whether all succeed does not depend on that order.
#[derive(Debug)]
pub struct PuzzleBatch {
    wish: Wish,
    seed: Seed,
    spent: AtomicU64,
}

impl PuzzleBatch {
    /// The batch whose first puzzle is that of `seed`.
    pub fn new(wish: Wish, seed: Seed) -> Self {
        Self { wish, seed, spent: AtomicU64::new(0) }
    }

    /// The puzzle of [`Seed::nth`], unless the batch has used up its budget.
    pub fn generate(&self, index: u64, cancel: &Cancel) -> Result<Generated, Error> {
        if self.spent.load(Ordering::Relaxed) <= BATCH_BUDGET {
            let (answer, work) = generate_counting(&self.wish, self.seed.nth(index), cancel);
            if self.spent.fetch_add(work, Ordering::Relaxed) + work <= BATCH_BUDGET {
                return answer;
            }
        }
        Err(Error::Unreachable { wanted: self.wish.to_string(), is_batch_too_large: true })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_that_uses_up_its_budget_asks_for_a_smaller_count() {
        let batch = PuzzleBatch::new(Wish::default(), "a".parse().unwrap());
        assert!(batch.generate(0, &Cancel::new()).is_ok());
        batch.spent.store(BATCH_BUDGET - 1, Ordering::Relaxed);
        for index in 1..3 {
            let error = batch.generate(index, &Cancel::new()).unwrap_err();
            assert_eq!(error.code(), "unreachable");
            assert!(error.to_string().ends_with("ask for fewer"), "{error}");
        }
    }
}
