//! The searches of the scale, in the order in which they are tried.

use super::finds::{Finder, Finds, Scope};
use super::forcing::Forcing;
use super::{
    Rating, Step, Technique, aligned, bug, chains, fish, locked, singles, subsets, unique_loops, wings,
};
use crate::board::Candidates;
use crate::budget::{Budget, Cancel, Exhausted};
use crate::solver::Puzzle;

/// What a search for aligned triples costs, in the time of one implication of a forcing chain.
const ALIGNED_TRIPLE_WORK: u64 = 20_000;

/// One rung of the ladder.
pub(crate) struct Search {
    floor: u8,
    method: Method,
}

enum Method {
    /// The first instance wins.
    First(Finder),
    /// The lowest rating wins, and then the lowest type.
    UniqueLoops,
    Bug,
    Chains,
    AlignedTriples,
    Forcing(Forcing),
}

const fn first(floor: u8, finder: Finder) -> Search {
    Search { floor, method: Method::First(finder) }
}

const fn forcing(forcing: Forcing) -> Search {
    Search { floor: forcing.base(), method: Method::Forcing(forcing) }
}

/// The first search that finds anything wins, even where a later one would rate lower.
pub(crate) static LADDER: [Search; 30] = [
    first(10, singles::full_houses),
    first(12, singles::hidden_in_boxes),
    first(15, singles::hidden_in_lines),
    first(17, locked::direct_pointing),
    first(19, locked::direct_claiming),
    first(20, subsets::direct_hidden::<2>),
    first(23, singles::naked),
    first(25, subsets::direct_hidden::<3>),
    first(26, locked::pointing),
    first(28, locked::claiming),
    first(30, subsets::naked::<2>),
    first(32, fish::find::<2>),
    first(34, subsets::hidden::<2>),
    first(36, subsets::naked::<3>),
    first(38, fish::find::<3>),
    first(40, subsets::hidden::<3>),
    first(42, wings::xy),
    first(44, wings::xyz),
    Search { floor: 45, method: Method::UniqueLoops },
    first(50, subsets::naked::<4>),
    first(52, fish::find::<4>),
    first(54, subsets::hidden::<4>),
    Search { floor: 56, method: Method::Bug },
    first(62, aligned::pairs),
    Search { floor: 65, method: Method::Chains },
    Search { floor: 75, method: Method::AlignedTriples },
    forcing(Forcing::Nishio),
    forcing(Forcing::Multiple),
    forcing(Forcing::Dynamic),
    forcing(Forcing::DynamicPlus),
];

impl Search {
    /// The lowest rating that a step of this search can have.
    #[inline]
    pub(crate) fn floor(&self) -> Rating {
        Rating::from_tenths(self.floor)
    }

    /// The search's step, if it has one that rates at most `ceiling`. `board` must have one solution,
    /// and the earlier searches nothing to do. Those up to the first chain search take microseconds
    /// on any board, and spend nothing.
    #[inline]
    pub(crate) fn easiest(
        &self,
        board: &Candidates,
        ceiling: Rating,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Exhausted> {
        if self.floor() > ceiling {
            return Ok(None);
        }
        let first = |finder| Finds::by(finder, board, Scope::First).pop();
        let step = match self.method {
            Method::First(finder) => return Ok(first(finder)),
            Method::UniqueLoops => {
                let steps = Finds::by(unique_loops::find, board, Scope::Rated);
                steps.into_iter().min_by_key(|step| (step.rating(), unique_loops::type_number(step)))
            }
            Method::Bug => first(bug::find),
            Method::Chains => chains::easiest(board, ceiling),
            Method::AlignedTriples => budget.spend(ALIGNED_TRIPLE_WORK).map(|()| first(aligned::triples))?,
            Method::Forcing(forcing) => forcing.easiest(board, budget)?,
        };
        Ok(step.filter(|step| step.rating() <= ceiling))
    }
}

/// The steps of one technique that are open on `board`, whether or not easier ones are.
///
/// These are all instances of a pattern; the shortest chain against each candidate, and the shortest
/// cycle through it; and of forcing chains only the shortest of all. Unique loops and BUGs are
/// sought only given the `puzzle` that `board` comes from, as the proof that it has one solution.
///
/// ```
/// use sudoku_service::board::{Candidates, Grid};
/// use sudoku_service::techniques::{Technique, instances};
///
/// let mut values = [0; 81];
/// values[..8].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8]);
/// let board = Candidates::of(&Grid::from_values(values).unwrap());
/// let steps = instances(Technique::FullHouse, &board, None);
/// assert_eq!(steps[0].placements[0].digit.get(), 9);
/// ```
pub fn instances(technique: Technique, board: &Candidates, puzzle: Option<&Puzzle>) -> Vec<Step> {
    let is_unique = puzzle.is_some_and(|puzzle| leads_to_solution(board, puzzle));
    let all = |finder| Finds::by(finder, board, Scope::All);
    let mut steps = Vec::new();
    for search in &LADDER {
        steps.extend(match search.method {
            Method::First(finder) => all(finder),
            Method::UniqueLoops if is_unique => all(unique_loops::find),
            Method::Bug if is_unique => all(bug::find),
            Method::UniqueLoops | Method::Bug => Vec::new(),
            Method::Chains => all(chains::shortest_each),
            Method::AlignedTriples => all(aligned::triples),
            Method::Forcing(_) if technique < Technique::Nishio => Vec::new(),
            Method::Forcing(forcing) => {
                let step = forcing.easiest(board, &mut Budget::new(u64::MAX, &Cancel::new()));
                step.into_iter().flatten().collect()
            }
        });
    }
    steps.retain(|step| step.technique == technique);
    steps
}

/// Whether `board` holds the puzzle's clues and still allows its solution.
fn leads_to_solution(board: &Candidates, puzzle: &Puzzle) -> bool {
    let allows = |(cell, digit)| board.grid().get(cell) == Some(digit) || board.digits(cell).contains(digit);
    (puzzle.grid().filled() & board.empty()).is_empty() && puzzle.solution().entries().all(allows)
}
