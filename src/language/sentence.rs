//! What there is to say, in no language. Each comment gives the gist; `english` has the full words.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::techniques::{Fact, Subset};

/// One move of an argument.
pub(super) enum Sentence {
    /// So the digit goes in the cell.
    Place(Candidate),
    /// So these candidates go.
    Remove(Vec<Candidate>),
    /// The player has filled these cells of the pattern, and it holds all the same.
    Entered(CellSet),
    /// The digit is no deduction: none was found.
    Guessed(Cell),
    /// The digit is no deduction: there is no room to show one.
    Shortcut(Cell),
    Single(Single),
    Pattern(Pattern),
    Uniqueness(Uniqueness),
    Chain(Chain),
}

/// About the last digit of a cell, or the last place in a house.
pub(super) enum Single {
    /// The house lacks only this cell and digit.
    LastCell(House, Candidate),
    /// The house needs the digit.
    Needs(House, Digit),
    /// The digit is placed at `by` in `house`, which rules it out in `cells`.
    Blocked { house: House, by: Candidate, cells: CellSet },
    /// Earlier steps or the player's marks have ruled the digits out in the cells.
    CrossedOut(DigitSet, CellSet),
    /// Nothing is ruled out yet, and the house just named has these empty cells.
    EmptyCells(CellSet),
    /// That leaves these cells.
    PlacesLeft(CellSet),
    /// Which digits fit in the cell?
    Examine(Cell),
    /// The house has these digits already.
    Has(House, DigitSet),
    /// That leaves this digit.
    DigitLeft(Digit),
}

/// About locked candidates, sets, fish, wings and aligned exclusion.
pub(super) enum Pattern {
    /// The cell has no other digits.
    Holds(Cell, DigitSet),
    /// In the house, the digits have no other cells.
    Confined(Subset),
    /// In the house, the cells have no other digits.
    Share(Subset),
    /// The cells just named lie in this house too, so they hold its digit.
    Locked(House, Digit),
    /// So many cells use up as many digits of the house.
    DigitsUsedUp(House, usize),
    /// So many digits use up as many cells.
    CellsUsedUp(usize),
    /// The lines just named each put the digit in one of the `cover` lines.
    Fish { digit: Digit, cover: Vec<House> },
    /// If `pivot` holds, the `pincer` in `house` loses that digit and is left with `digit`.
    Pincer { pivot: Candidate, pincer: Cell, house: House, digit: Digit },
    /// In the remaining case the pivot holds the digit itself.
    PivotItself(Candidate),
    /// In every case one of the cells is the digit.
    OneOf(CellSet, Digit),
    /// So no cell that sees all the cells is the digit.
    SeesAll(CellSet, Digit),
    /// Try the ways of filling these cells that use one of the candidates.
    Combine(CellSet, Vec<Candidate>),
    /// This way repeats a digit in the house.
    Repeats(Vec<Candidate>, House),
    /// This way takes all the digits of a cell that sees it.
    Empties(Vec<Candidate>, Cell, DigitSet),
    /// None of the ways works.
    NoCombination,
}

/// About patterns that would give the puzzle a second solution.
pub(super) enum Uniqueness {
    /// These cells, none a given, form a rectangle or loop.
    Loop(Vec<Cell>),
    /// With only these two digits in it, swapping them would give a second solution.
    Swap(DigitSet),
    /// So one of its other candidates, these, is right.
    Extras(Vec<Candidate>),
    /// The player has entered such a digit already.
    ExtraEntered(Candidate),
    /// Without these candidates the board is a bivalue universal grave, so one of them is right.
    Grave(Vec<Candidate>),
    /// These cells, none a given, with these digits would be such a grave, which the board hides.
    HiddenGrave(Vec<(Cell, DigitSet)>),
    /// At least one of `takers` joins the `cells` just named, and together they use the digits up.
    JoinsSet { house: House, takers: CellSet, cells: CellSet },
    /// At least one of `takers` is taken, so the digits just named need all of `cells`.
    LeavesSet { takers: CellSet, cells: CellSet },
    /// One of the two cells just named is the digit, and the other an extra candidate.
    SplitsPair(Digit),
}

/// About assumptions and what follows from them.
pub(super) enum Chain {
    /// The number of a line that others may refer to.
    Label(usize),
    /// The heading of a case, counted from 1.
    Case(usize),
    /// The candidate is true or false.
    TrueOrFalse(Candidate),
    Suppose(Fact),
    /// The fact follows from the labelled lines, or without labels from the line before.
    Follows {
        labels: Vec<usize>,
        fact: Fact,
        cause: Cause,
    },
    /// The assumption is wrong and the first candidate true, or it is right and the second is.
    Ends([Candidate; 2]),
    /// If a closed chain's facts hold the first candidate is true, and if they don't the second is.
    Halves([Candidate; 2]),
    /// In both cases the cell has no room for a third digit.
    NoThirdDigit(Cell),
    /// The cell of `own` is not the digit of `other`, with which it shares `house`, in either case.
    Squeezed {
        own: Candidate,
        other: Candidate,
        house: House,
    },
    /// The chain is closed, so all its facts hold or none does.
    Closed,
    /// The candidate would be both true and false, so the assumption is wrong.
    Contradiction(Candidate),
    /// All cases end in the same fact.
    CasesAgree,
}

/// Why a fact of a chain follows.
pub(super) enum Cause {
    /// The cell holds this other digit.
    CellTaken(Digit),
    /// The house has the digit in this other cell.
    DigitTaken(House, Cell),
    /// The cell has only these digits, and the others are out.
    LastDigit(DigitSet),
    /// The digit has only these places in the house, and the others are out.
    LastPlace(House, CellSet),
    /// By the pattern that the next sentences describe.
    Pattern,
}

macro_rules! families {
    ($($family:ident),*) => {$(
        impl From<$family> for Sentence {
            fn from(sentence: $family) -> Self {
                Self::$family(sentence)
            }
        }
    )*};
}
families!(Single, Pattern, Uniqueness, Chain);
