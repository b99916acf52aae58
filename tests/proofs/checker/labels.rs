//! That a step is the technique that it claims to be, at that technique's rating.

use std::ops::RangeInclusive;

use sudoku_service::board::HouseKind;
use sudoku_service::techniques::{Branch, Escape, Pattern, Proof, Reason, Split, Step, Technique as T};

use super::chains::{facts, is_line};
use super::{Verdict, require};

/// A technique that a proof may be called, and the tenths that it may then rate.
type Label = (T, RangeInclusive<u8>);

/// The most that a chain's length can add.
const LONG: u8 = 15;

pub(super) fn check(step: &Step) -> Verdict {
    let label = labels(&step.proof).into_iter().find(|(technique, _)| *technique == step.technique);
    let (_, ratings) = label.ok_or("the proof is of another technique")?;
    require(ratings.contains(&step.rating().tenths()), "the rating is not that of the technique")
}

fn labels(proof: &Proof) -> Vec<Label> {
    let exactly = |technique, tenths| vec![(technique, tenths..=tenths)];
    let by_size = |size: usize, table: &[(T, u8)]| {
        let row = size.checked_sub(2).and_then(|index| table.get(index));
        row.map_or(Vec::new(), |&(technique, tenths)| exactly(technique, tenths))
    };
    match proof {
        Proof::FullHouse { .. } => exactly(T::FullHouse, 10),
        Proof::HiddenSingle { house } if house.kind() == HouseKind::Box => exactly(T::HiddenSingle, 12),
        Proof::HiddenSingle { .. } => exactly(T::HiddenSingle, 15),
        Proof::NakedSingle => exactly(T::NakedSingle, 23),
        Proof::Direct { pattern: Pattern::Locked(it), .. } if it.base.kind() == HouseKind::Box => {
            exactly(T::DirectPointing, 17)
        }
        Proof::Direct { pattern: Pattern::Locked(_), .. } => exactly(T::DirectClaiming, 19),
        Proof::Direct { pattern: Pattern::HiddenSet(set), .. } => {
            by_size(set.digits.len(), &[(T::DirectHiddenPair, 20), (T::DirectHiddenTriple, 25)])
        }
        Proof::Pattern(Pattern::Locked(it)) if it.base.kind() == HouseKind::Box => exactly(T::Pointing, 26),
        Proof::Pattern(Pattern::Locked(_)) => exactly(T::Claiming, 28),
        Proof::Pattern(Pattern::NakedSet(set)) => {
            by_size(set.digits.len(), &[(T::NakedPair, 30), (T::NakedTriple, 36), (T::NakedQuad, 50)])
        }
        Proof::Pattern(Pattern::HiddenSet(set)) => {
            by_size(set.digits.len(), &[(T::HiddenPair, 34), (T::HiddenTriple, 40), (T::HiddenQuad, 54)])
        }
        Proof::Pattern(Pattern::Fish(fish)) => {
            by_size(fish.base.len(), &[(T::XWing, 32), (T::Swordfish, 38), (T::Jellyfish, 52)])
        }
        Proof::Wing { .. } => vec![(T::XyWing, 42..=42), (T::XyzWing, 44..=44)],
        Proof::UniqueLoop { cells, escape, .. } if cells.len() == 4 => {
            let types = [T::UniqueRectangle1, T::UniqueRectangle2, T::UniqueRectangle3, T::UniqueRectangle4];
            vec![(types[kind(escape)], 45..=51)]
        }
        Proof::UniqueLoop { escape, .. } => {
            vec![([T::UniqueLoop1, T::UniqueLoop2, T::UniqueLoop3, T::UniqueLoop4][kind(escape)], 46..=56)]
        }
        Proof::Bug { escape, .. } => vec![([T::Bug1, T::Bug2, T::Bug3, T::Bug4][kind(escape)], 56..=63)],
        Proof::AlignedExclusion { cells, .. } => {
            by_size(cells.len(), &[(T::AlignedPairExclusion, 62), (T::AlignedTripleExclusion, 75)])
        }
        Proof::Trial => vec![(T::Trial, 0..=u8::MAX)],
        _ => chain_labels(proof),
    }
}

/// The type of a uniqueness step, less one.
fn kind(escape: &Escape) -> usize {
    match escape {
        Escape::OneCell(_) => 0,
        Escape::OneDigit(_) => 1,
        Escape::NakedSet(_) | Escape::HiddenSet(_) => 2,
        _ => 3,
    }
}

fn chain_labels(proof: &Proof) -> Vec<Label> {
    let branches: &[Branch] = match proof {
        Proof::Chain(branch) | Proof::Cycle(branch) | Proof::Contradiction { branch, .. } => {
            std::slice::from_ref(branch)
        }
        Proof::Cases { branches, .. } => branches,
        _ => return Vec::new(),
    };
    let reasons = || branches.iter().flat_map(|branch| &branch.implications).map(|it| &it.reason);
    let digits: Vec<_> = branches.iter().flat_map(facts).map(|fact| fact.candidate.digit).collect();
    let one_digit = digits.windows(2).all(|pair| pair[0] == pair[1]);
    let by_cells = !reasons().any(|reason| matches!(reason, Reason::LastPlace(_)));
    let no_patterns = !reasons().any(|reason| matches!(reason, Reason::Pattern(_)));
    let is_static = no_patterns && branches.iter().all(is_line);
    let is_short = one_digit && digits.len() == 4;
    let allowed = match proof {
        Proof::Cycle(_) => {
            vec![(T::XCycle, 65, one_digit), (T::YCycle, 65, by_cells), (T::AlternatingCycle, 70, true)]
        }
        Proof::Chain(_) => vec![
            (T::Skyscraper, 66, is_short),
            (T::TwoStringKite, 66, is_short),
            (T::TurbotFish, 66, is_short),
            (T::XChain, 66, one_digit),
            (T::XyChain, 70, by_cells),
            (T::AlternatingChain, 70, true),
        ],
        _ => vec![
            (T::Nishio, 75, one_digit && no_patterns),
            (
                T::CellForcingChains,
                80,
                is_static && matches!(proof, Proof::Cases { split: Split::Cell(_), .. }),
            ),
            (
                T::HouseForcingChains,
                80,
                is_static && matches!(proof, Proof::Cases { split: Split::House { .. }, .. }),
            ),
            (T::DynamicForcingChains, 85, no_patterns),
            (T::DynamicForcingChainsPlus, 90, true),
        ],
    };
    allowed
        .into_iter()
        .filter(|it| it.2)
        .map(|(technique, base, _)| (technique, base..=base + LONG))
        .collect()
}
