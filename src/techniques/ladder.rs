//! The searches of the scale, in the order in which they are tried.

use super::finds::{Changes, Finder, Finds, Scope};
use super::forcing::{Forcing, Trails};
use super::{Rating, Step, aligned, bug, chains, fish, locked, singles, subsets, unique_loops, wings};
use crate::board::{CandidateSet, Candidates};
use crate::budget::{Budget, Exhausted};

/// What a search for aligned triples costs, in the time of one implication of a forcing chain.
const ALIGNED_TRIPLE_WORK: u64 = 20_000;

/// One search, and the lowest rating that its steps can have.
pub(super) struct Rung {
    floor: u8,
    pub(super) method: Method,
}

pub(super) enum Method {
    /// The first instance wins.
    First(Finder),
    /// The lowest rating wins, and then the lowest type.
    UniqueLoops,
    Bug,
    Chains,
    AlignedTriples,
    Forcing(Forcing),
}

const fn first(floor: u8, finder: Finder) -> Rung {
    Rung { floor, method: Method::First(finder) }
}

const fn forcing(forcing: Forcing) -> Rung {
    Rung { floor: forcing.base(), method: Method::Forcing(forcing) }
}

const HEIGHT: usize = 30;

/// The first search that finds anything wins, even where a later one would rate lower.
pub(super) static RUNGS: [Rung; HEIGHT] = [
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
    Rung { floor: 45, method: Method::UniqueLoops },
    first(50, subsets::naked::<4>),
    first(52, fish::find::<4>),
    first(54, subsets::hidden::<4>),
    Rung { floor: 56, method: Method::Bug },
    first(62, aligned::pairs),
    Rung { floor: 65, method: Method::Chains },
    Rung { floor: 75, method: Method::AlignedTriples },
    forcing(Forcing::Nishio),
    forcing(Forcing::Multiple),
    forcing(Forcing::Dynamic),
    forcing(Forcing::DynamicPlus),
];

/// Finds the easiest steps on a board that has one solution, and only loses candidates between calls.
pub(crate) struct Ladder {
    /// For each rung, what has changed since it last found nothing. Only that needs another look.
    unseen: [Changes; HEIGHT],
    /// The candidates at the last call.
    last: CandidateSet,
    trails: Trails,
}

/// Why the ladder has no step.
pub(crate) enum Stuck {
    /// No search that was tried found one.
    NoTechnique,
    /// The budget ran out in the search whose steps rate at least this.
    NoWork(Rating),
}

impl Ladder {
    pub(crate) fn new() -> Self {
        Self { unseen: [Changes::ALL; HEIGHT], last: CandidateSet::EMPTY, trails: Trails::default() }
    }

    /// The step of the first search that has one of at most `ceiling`, among those whose lowest rating
    /// `is_wanted`. Those up to the first chain search take microseconds on any board, and spend nothing.
    #[inline]
    pub(crate) fn easiest(
        &mut self,
        board: &Candidates,
        ceiling: Rating,
        is_wanted: impl Fn(Rating) -> bool,
        budget: &mut Budget,
    ) -> Result<Step, Stuck> {
        let changes = Changes::of(std::mem::replace(&mut self.last, board.all()) - board.all());
        self.unseen.iter_mut().for_each(|unseen| *unseen = unseen.and(changes));
        for (rung, unseen) in RUNGS.iter().zip(&mut self.unseen) {
            let floor = Rating::from_tenths(rung.floor);
            if floor > ceiling {
                break;
            }
            if is_wanted(floor) {
                match rung.method.easiest(board, *unseen, ceiling, &mut self.trails, budget) {
                    Ok(Some(step)) if step.rating() <= ceiling => return Ok(step),
                    Ok(Some(_)) => {}
                    Ok(None) => *unseen = Changes::NONE,
                    Err(Exhausted) => return Err(Stuck::NoWork(floor)),
                }
            }
        }
        Err(Stuck::NoTechnique)
    }
}

impl Method {
    #[inline]
    fn easiest(
        &self,
        board: &Candidates,
        changed: Changes,
        ceiling: Rating,
        trails: &mut Trails,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Exhausted> {
        let first = |finder| Finds::by(finder, board, Scope::First, changed).pop();
        Ok(match *self {
            Self::First(finder) => first(finder),
            Self::UniqueLoops => {
                let steps = Finds::by(unique_loops::find, board, Scope::Rated, changed);
                steps.into_iter().min_by_key(|step| (step.rating(), unique_loops::type_number(step)))
            }
            Self::Bug => first(bug::find),
            Self::Chains => chains::easiest(board, ceiling),
            Self::AlignedTriples => budget.spend(ALIGNED_TRIPLE_WORK).map(|()| first(aligned::triples))?,
            Self::Forcing(forcing) => forcing.easiest(board, changed.digits(), trails, budget)?,
        })
    }
}
