//! Attempts at a puzzle of one level, until one fits.

use super::dice::Dice;
use super::draft::Draft;
use super::{ClueCount, Seed, Symmetry, cost, fill};
use crate::board::CellSet;
use crate::budget::{Budget, Exhausted};
use crate::rating::{self, Difficulty, Rating};
use crate::solver::{self, Puzzle};

/// How often a draft with too many clues is shaken before a new grid is tried.
const SHAKES_PER_GRID: usize = 200;

pub(super) struct Search<'a> {
    /// `None` accepts every level.
    level: Option<Difficulty>,
    groups: Vec<CellSet>,
    dice: Dice,
    budget: &'a mut Budget,
}

type Found = Option<(Puzzle, Rating)>;

impl Search<'_> {
    pub(super) fn run(
        level: Option<Difficulty>,
        symmetry: Symmetry,
        clues: Option<ClueCount>,
        seed: &Seed,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Rating), Exhausted> {
        let count = clues.map_or(0, ClueCount::get).to_string();
        let dice = Dice::new(&[
            "puzzle",
            level.map_or("any", Difficulty::name),
            symmetry.name(),
            &count,
            seed.as_str(),
        ]);
        let mut search = Search { level, groups: symmetry.groups(), dice, budget };
        // Drawn once, or the counts at which the level is commonest would crowd out the others.
        let usual_clues = search.draw_usual_clues();
        loop {
            let solution = fill::random_solution(&mut search.dice, search.budget)?;
            let draft = Draft::full(solution, &search.groups);
            let found = match clues {
                Some(clues) => search.attempt_exactly(draft, clues.get())?,
                None => search.attempt_usual(draft, usual_clues)?,
            };
            if let Some(found) = found {
                return Ok(found);
            }
        }
    }

    /// `None` for the levels that take as few clues as digging gives.
    fn draw_usual_clues(&mut self) -> Option<usize> {
        let (fewest, most) = match self.level? {
            Difficulty::Easy => (36, 45),
            Difficulty::Medium => (28, 35),
            _ => return None,
        };
        Some(fewest + self.dice.below(most - fewest + 1))
    }

    fn attempt_usual(&mut self, mut draft: Draft, clues: Option<usize>) -> Result<Found, Exhausted> {
        draft.dig(clues.unwrap_or(0), &mut self.dice, self.budget)?;
        let puzzle = draft.puzzle();
        let falls_to_elimination =
            || solver::filled_by_elimination(puzzle.grid()) == puzzle.grid().empty_cells();
        if clues.is_some_and(|clues| clues != draft.clues())
            || self.level == Some(Difficulty::Easy) && !falls_to_elimination()
        {
            return Ok(None);
        }
        self.accept(puzzle)
    }

    fn attempt_exactly(&mut self, mut draft: Draft, clues: usize) -> Result<Found, Exhausted> {
        // Among puzzles with many clues the higher levels are rare. Those come from a sparse puzzle
        // instead, which gets back the clues that don't make it easier.
        let from_sparse = self.level.filter(|&level| level > Difficulty::Easy);
        let floor = if from_sparse.is_some() { 0 } else { clues };
        draft.dig(floor, &mut self.dice, self.budget)?;
        if draft.clues() <= clues {
            return self.finish(draft, clues);
        }
        for _ in 0..SHAKES_PER_GRID {
            let mut neighbour = draft.clone();
            neighbour.shake(clues, &mut self.dice, self.budget)?;
            if neighbour.clues() <= draft.clues() {
                let is_new = neighbour.puzzle() != draft.puzzle();
                draft = neighbour;
                if is_new
                    && draft.clues() == clues
                    && let Some(found) = self.accept(draft.puzzle())?
                {
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// Brings a draft up to `clues` without letting it fall below the level.
    fn finish(&mut self, mut draft: Draft, clues: usize) -> Result<Found, Exhausted> {
        if let Some(below) =
            self.level.and_then(|level| Difficulty::ALL.into_iter().rfind(|&other| other < level))
        {
            let mut is_hard_enough = |puzzle: &Puzzle| Ok(rate(puzzle, below, self.budget)?.is_none());
            if !is_hard_enough(&draft.puzzle())? {
                return Ok(None);
            }
            draft.refill(clues, &mut self.dice, is_hard_enough)?;
        }
        if draft.clues() == clues { self.accept(draft.puzzle()) } else { Ok(None) }
    }

    fn accept(&mut self, puzzle: Puzzle) -> Result<Found, Exhausted> {
        let rating = rate(&puzzle, self.level.unwrap_or(Difficulty::Extreme), self.budget)?;
        let fits = |rating: &Rating| self.level.is_none_or(|level| rating.difficulty() == level);
        Ok(rating.filter(fits).map(|rating| (puzzle, rating)))
    }
}

fn rate(puzzle: &Puzzle, ceiling: Difficulty, budget: &mut Budget) -> Result<Option<Rating>, Exhausted> {
    budget.spend(cost::rating(ceiling))?;
    Ok(rating::rate_within(puzzle, ceiling))
}
