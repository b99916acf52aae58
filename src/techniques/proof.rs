//! The arguments behind steps. "Sees" means: is another cell of the same row, column or box.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// Why a [`Step`](super::Step) is right, given the candidates that it was found on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The placed cell is the only empty one in `house`.
    FullHouse {
        /// The house that it completes.
        house: House,
    },
    /// The placed digit has no other place in `house`.
    HiddenSingle {
        /// The house that needs the digit.
        house: House,
    },
    /// The placed cell has no other candidate.
    NakedSingle,
    /// A pattern rules the step's eliminations out.
    Pattern(Pattern),
    /// What a pattern rules out leaves the placed digit one place in `house`. The step only places.
    Direct {
        /// Locked candidates of the placed digit, or a hidden set of other digits in `house`.
        pattern: Pattern,
        /// The house of the hidden single.
        house: House,
        /// The digit's other places in `house`, which the pattern rules out.
        ruled_out: CellSet,
    },
    /// The pincers see the pivot, and hold `digit` and one of the pivot's other two digits each.
    /// So a pincer is `digit`, or in an XYZ-Wing the pivot is. Cells that see all those lose it.
    Wing {
        /// The cell with two digits (XY-Wing), or with those and `digit` (XYZ-Wing).
        pivot: Cell,
        /// The other digit of each pincer, in that pincer.
        pincers: [Candidate; 2],
        /// The digit that the pincers share.
        digit: Digit,
    },
    /// Every house holds none of `cells` or two, one at an even and one at an odd position. If all
    /// held only `digits`, swapping those would give a second solution. So one of `extras` is true.
    UniqueLoop {
        /// Four or more empty cells, each seeing the next, and the last the first.
        cells: Vec<Cell>,
        /// The two digits that are possible in all of them.
        digits: DigitSet,
        /// All their other candidates, in reading order.
        extras: Vec<Candidate>,
        /// What follows from that.
        escape: Escape,
    },
    /// In `grave` each digit has two places or none in each house. Such a board has no solution or
    /// several. So one of `extras` is true.
    Bug {
        /// Each empty cell in reading order, with the two digits that it has besides `extras`.
        grave: Vec<(Cell, DigitSet)>,
        /// The candidates beyond the bivalue universal grave, in reading order.
        extras: Vec<Candidate>,
        /// What follows from that.
        escape: Escape,
    },
    /// Every way of filling `cells` that uses one of the step's eliminations is impossible.
    AlignedExclusion {
        /// Two or three cells. They need not see each other.
        cells: CellSet,
        /// All those ways.
        combinations: Vec<Combination>,
    },
    /// A line of implications, each the only parent of the next, from "A is false" to "Z is true".
    /// So A or Z is true. Each elimination shares a cell, or a digit and a house, with A, and
    /// likewise with Z.
    Chain(Branch),
    /// A line of implications, each the only parent of the next, from "A is true" back to "A is
    /// true". It also runs backwards from "A is false", so either all its facts hold or none does.
    /// Each elimination sees its digit both in a true and in a false fact.
    Cycle(Branch),
    /// The assumption of `branch` makes `clash` both true and false. So the step is its opposite.
    Contradiction {
        /// Holds both facts about `clash`; one of them is its last.
        branch: Branch,
        /// The candidate that would be both true and false.
        clash: Candidate,
    },
    /// One of the branches' assumptions is right, and all end in the same fact, which is the step.
    Cases {
        /// Why the assumptions cover every case.
        split: Split,
        /// One for each case. A branch may be its assumption alone.
        branches: Vec<Branch>,
    },
    /// No argument: the techniques or the work ran out, and the digit comes from the solution.
    Trial,
}

/// A pattern that rules candidates out, as a step of its own or within a larger argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// Pointing or claiming: the rest of `cover` loses the digit.
    Locked(Locked),
    /// The cells have no other digits, so the rest of the house loses these.
    NakedSet(Subset),
    /// The digits have no other place in the house, so the cells lose all other digits.
    HiddenSet(Subset),
    /// The rest of the `cover` lines loses the digit.
    Fish(Fish),
}

/// All places of `digit` in `base` lie in `cover`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    /// The locked digit.
    pub digit: Digit,
    /// A box for pointing, a line for claiming.
    pub base: House,
    /// A line for pointing, a box for claiming.
    pub cover: House,
    /// The digit's places in `base`.
    pub cells: CellSet,
}

/// Some cells of a house, and the digits that they must take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subset {
    /// The house.
    pub house: House,
    /// As many cells as there are digits; within an [`Escape`], one fewer.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

/// All places of `digit` in the `base` lines lie in as many crossing `cover` lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fish {
    /// The digit.
    pub digit: Digit,
    /// Two to four rows, or columns.
    pub base: Vec<House>,
    /// As many columns, or rows.
    pub cover: Vec<House>,
    /// The digit's places in `base`.
    pub cells: CellSet,
}

/// What follows from one of the extra candidates of a unique loop or a BUG being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Escape {
    /// Type 1: all extras are in this cell, so it loses its other digits.
    OneCell(Cell),
    /// Type 2: all extras are this digit, so cells that see them all lose it.
    OneDigit(Digit),
    /// Type 3: the extras lie in the house and are among the digits, and the subset's cells have
    /// no other digits. With the true extra they use the digits up, so cells that see all the
    /// subset's cells and all the extras lose them: the rest of the house, or of two houses.
    NakedSet(Subset),
    /// Type 3, loops only: the digits, which include the loop's two and no extra, have no places in
    /// the house but the subset's cells and the two cells with extras. At most one of those two
    /// takes one of them, so the subset's cells are all needed, and lose their other digits.
    HiddenSet(Subset),
    /// Type 4: the extras are in two cells, the only places of `digit` in `house`. One cell is
    /// `digit` and the other an extra, so both lose what is neither.
    LockedDigit {
        /// The house of the two cells.
        house: House,
        /// The digit, which is no extra.
        digit: Digit,
    },
}

/// An impossible way of filling the cells of an aligned exclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    /// One candidate of each cell, in reading order.
    pub candidates: Vec<Candidate>,
    /// Why it is impossible.
    pub clash: Clash,
}

/// Why a [`Combination`] is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// These two of its cells see each other and would hold the same digit.
    Repeats([Cell; 2]),
    /// This cell sees all its cells and would have no digit left.
    Empties(Cell),
}

/// The cases of a [`Proof::Cases`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// The candidate is true, or it is false.
    Candidate(Candidate),
    /// Each digit of the cell, in rising order.
    Cell(Cell),
    /// Each place of a digit in a house, in reading order.
    House {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
}

/// An assumption and what follows from it, with nothing that the conclusion doesn't need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The assumption first, parents before their children, and the conclusion last.
    pub implications: Vec<Implication>,
}

/// That a cell holds a digit, or that it doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    /// The cell and the digit, which is a candidate there.
    pub candidate: Candidate,
    /// Whether the cell holds the digit.
    pub holds: bool,
}

/// A fact and how it follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Implication {
    /// What follows.
    pub fact: Fact,
    /// The rule by which it does.
    pub reason: Reason,
    /// The earlier implications of the branch that the rule needs, by index.
    pub parents: Vec<usize>,
}

/// The rule behind an [`Implication`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is the assumption, and has no parents.
    Assumed,
    /// False, as the parent puts another digit in the cell. A weak link.
    CellTaken,
    /// False, as the parent puts the digit elsewhere in this house. A weak link.
    DigitTaken(House),
    /// True, as the parents rule out all other candidates of the cell. A strong link.
    LastDigit,
    /// True, as the parents rule out all other places of the digit in this house. A strong link.
    LastPlace(House),
    /// False by this pattern, which is there once the parents' candidates are ruled out.
    Pattern(Box<Pattern>),
}
