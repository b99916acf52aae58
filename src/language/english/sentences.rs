use super::EN;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use crate::language::notation::by_number;
use crate::language::sentence::{Cause, Chain, Pattern, Sentence, Single, Uniqueness};
use crate::techniques::{Fact, Subset};

pub(super) fn sentence(sentence: &Sentence) -> String {
    match sentence {
        Sentence::Place(Candidate { cell, digit }) => {
            format!("So the {digit} goes in {} ({}).", EN.cell(*cell), EN.spelled_out(*cell))
        }
        Sentence::Remove(candidates) => format!("This rules out {}.", marks(candidates)),
        Sentence::Entered(cells) => format!(
            "You have already filled {}, but {} can still be part of this pattern.",
            EN.cells(*cells),
            by_number(cells.len(), "it is not a given, so it", "they are not givens, so they")
        ),
        Sentence::Guessed(cell) => format!(
            "This is not a deduction: none was found with the techniques and the work allowed here. The \
             digit for {} is taken from the solution, which a computer found by trial and error.",
            EN.cell(*cell)
        ),
        Sentence::Shortcut(cell) => format!(
            "This is not a deduction: the explanation has grown too long to show one. The digit for {} is \
             taken from the solution, which a computer found by trial and error.",
            EN.cell(*cell)
        ),
        Sentence::Single(sentence) => single(sentence),
        Sentence::Pattern(sentence) => pattern(sentence),
        Sentence::Uniqueness(sentence) => uniqueness(sentence),
        Sentence::Chain(sentence) => chain(sentence),
    }
}

fn single(sentence: &Single) -> String {
    match *sentence {
        Single::LastCell(house, Candidate { cell, digit }) => format!(
            "The only empty cell in {} is {}, and the only digit missing there is {digit}.",
            EN.house(house),
            EN.cell(cell)
        ),
        Single::Needs(house, digit) => format!("{} needs {}.", opening(house), a(digit)),
        Single::Blocked { house, by, cells } => format!(
            "It cannot go in {}, because {} already has {} in {}.",
            EN.any_cell(cells),
            EN.house(house),
            a(by.digit),
            EN.cell(by.cell)
        ),
        Single::CrossedOut(digits, cells) => {
            let (noun, verb) = by_number(digits.len(), ("candidate", "was"), ("candidates", "were"));
            format!("The {noun} {} {verb} ruled out earlier in {}.", EN.all_of(digits), EN.cells(cells))
        }
        Single::EmptyCells(cells) => {
            format!(
                "Its {} {}.",
                by_number(cells.len(), "only empty cell is", "empty cells are"),
                EN.cells(cells)
            )
        }
        Single::PlacesLeft(cells) => format!("That leaves only {}.", EN.cells(cells)),
        Single::Examine(cell) => format!("Check which digits fit in {}.", EN.cell(cell)),
        Single::Has(house, digits) => format!("{} already has {}.", opening(house), EN.all_of(digits)),
        Single::DigitLeft(digit) => format!("Of the nine digits, only {digit} is left."),
    }
}

fn pattern(sentence: &Pattern) -> String {
    match *sentence {
        Pattern::Holds(cell, digits) => format!("Cell {} can only be {}.", EN.cell(cell), EN.one_of(digits)),
        Pattern::Confined(Subset { house, cells, digits }) => format!(
            "In {}, the {} {} can only go in {}.",
            EN.house(house),
            by_number(digits.len(), "digit", "digits"),
            EN.all_of(digits),
            by_number(digits.len(), EN.any_cell(cells), EN.cells(cells))
        ),
        Pattern::Share(Subset { house, cells, digits }) => format!(
            "In {}, the {} {} can only be {}.",
            EN.house(house),
            by_number(cells.len(), "cell", "cells"),
            EN.cells(cells),
            EN.one_of(digits)
        ),
        Pattern::Locked(house, digit) => format!(
            "Each of those places is also in {house}, so wherever that {digit} goes, the rest of {house} \
             cannot have one.",
            house = EN.house(house)
        ),
        Pattern::DigitsUsedUp(house, size) => format!(
            "These {size} cells need {size} different digits, so they use up {all} in some order, and no \
             other cell in {} can have {any} of them.",
            EN.house(house),
            size = EN.count(size),
            all = all(size),
            any = if size == 2 { "either" } else { "any" }
        ),
        Pattern::CellsUsedUp(size) => format!(
            "Each of these digits needs a cell of its own, so they fill {} cells and leave no room there for \
             any other digit.",
            all(size)
        ),
        Pattern::Fish { digit, ref cover } => {
            let is_across = cover[0].kind() == HouseKind::Row;
            let (bases, covers) = if is_across { ("columns", "rows") } else { ("rows", "columns") };
            format!(
                "All those cells lie in {}. The {size} {bases} need {} each, and must put them in different \
                 {covers}. That supplies {} {covers} with their {digit}, so no other cell in them can have \
                 one.",
                EN.houses(cover),
                a(digit),
                all(cover.len()),
                size = EN.count(cover.len())
            )
        }
        Pattern::Pincer { pivot, pincer, house, digit } => format!(
            "If {} is {own}, then {} is {digit}, because it also lies in {} and can only be {}.",
            EN.cell(pivot.cell),
            EN.cell(pincer),
            EN.house(house),
            EN.one_of(DigitSet::of(pivot.digit) | DigitSet::of(digit)),
            own = pivot.digit
        ),
        Pattern::PivotItself(pivot) => format!("Otherwise {} itself.", is(pivot)),
        Pattern::OneOf(cells, digit) => format!("So in every case {} is {digit}.", EN.any_cell(cells)),
        Pattern::SeesAll(cells, digit) => format!(
            "A cell that shares a row, column or box with {} therefore cannot be {digit}.",
            each_of(cells)
        ),
        Pattern::Combine(cells, ref doubted) => format!(
            "Try every way of filling these {} cells that uses {}:",
            EN.count(cells.len()),
            EN.one_of(doubted.iter().map(mark))
        ),
        Pattern::Repeats(ref way, house) => {
            format!("With {}, a digit would repeat in {}.", EN.all_of(way.iter().map(mark)), EN.house(house))
        }
        Pattern::Empties(ref way, cell, digits) => format!(
            "With {}, nothing would be left for {}, which shares a row, column or box with each of them and \
             can only be {}.",
            EN.all_of(way.iter().map(mark)),
            EN.cell(cell),
            EN.one_of(digits)
        ),
        Pattern::NoCombination => "None of these ways works.".into(),
    }
}

fn uniqueness(sentence: &Uniqueness) -> String {
    match *sentence {
        Uniqueness::Loop(ref cells) => format!(
            "The cells {} form a {}: every row, column and box has either two of them or none, and none of \
             them is a given.",
            EN.cells(cells.iter().copied()),
            if cells.len() == 4 { "rectangle" } else { "loop" }
        ),
        Uniqueness::Swap(digits) => format!(
            "If they held only {}, you could swap those two digits in them and get a second solution. The \
             puzzle has just one, so at least one of these cells holds another digit.",
            EN.all_of(digits)
        ),
        Uniqueness::Extras(ref extras) => by_number(
            extras.len(),
            format!("Their only extra candidate is {}, so it must be right.", marks(extras)),
            format!("Their only extra candidates are {}, so one of those must be right.", marks(extras)),
        ),
        Uniqueness::ExtraEntered(extra) => format!("You have entered such a digit: {}.", mark(&extra)),
        Uniqueness::Grave(ref extras) => format!(
            "Set aside {}: {}. Then every empty cell has exactly two candidates, and each of them appears \
             exactly twice in its row, its column and its box. Any solution of such a board has a twin, in \
             which every cell takes its other candidate. The puzzle has just one solution, so {} must be \
             right.",
            by_number(extras.len(), "this extra candidate", "these extra candidates"),
            marks(extras),
            by_number(extras.len(), "the extra candidate", "one of the extra candidates")
        ),
        Uniqueness::HiddenGrave(ref pairs) => format!(
            "Take these cells, filled or not, with two digits each: {}. None is a given, and among them \
             each digit appears twice or not at all in every row, column and box. If each held one of its \
             two digits, switching all to the other would give a second solution. The puzzle has just one, \
             so at least one of these cells holds another digit.",
            EN.choices(pairs)
        ),
        Uniqueness::JoinsSet { house, takers, cells } => format!(
            "In {}, {} takes one of these digits too. With {} that makes {size} cells for {size} digits, \
             which leaves none for a cell that shares a row, column or box with {}.",
            EN.house(house),
            at_least_one_of(takers),
            EN.cells(cells),
            each_of(takers | cells),
            size = EN.count(cells.len() + 1)
        ),
        Uniqueness::LeavesSet { takers, cells } => format!(
            "As {} takes an extra candidate, those two cells have room for at most one of these {} digits. \
             So {} {} needed for the rest, and cannot have any other digit.",
            at_least_one_of(takers),
            EN.count(cells.len() + 1),
            EN.cells(cells),
            by_number(cells.len(), "is", "are")
        ),
        Uniqueness::SplitsPair(digit) => format!(
            "So one of those two cells is {digit} and the other takes an extra candidate, which leaves no \
             room there for anything else."
        ),
    }
}

fn chain(sentence: &Chain) -> String {
    match *sentence {
        Chain::Label(label) => EN.labels(&[label]),
        Chain::Case(number) => format!("Case {number}:"),
        Chain::TrueOrFalse(candidate) => format!("Either {} or it is not.", is(candidate)),
        Chain::Suppose(fact) => format!("Suppose {}.", claim(fact)),
        Chain::Follows { ref labels, fact, ref cause } => {
            let lead = if labels.is_empty() { "Then".into() } else { format!("By {},", EN.labels(labels)) };
            format!("{lead} {}, {}.", claim(fact), because(fact.candidate.digit, cause))
        }
        Chain::Ends([first, last]) => {
            format!("So either the assumption is wrong and {}, or it is right and {}.", is(first), is(last))
        }
        Chain::Halves([on, off]) => format!("If they are true, {}; if they are false, {}.", is(on), is(off)),
        Chain::NoThirdDigit(cell) => format!("That leaves no room for any other digit in {}.", EN.cell(cell)),
        Chain::Squeezed { own, other, house } => format!(
            "Either way {} is not {}: it is {} itself, or it shares {} with the {}.",
            EN.cell(own.cell),
            other.digit,
            own.digit,
            EN.house(house),
            mark(&other)
        ),
        Chain::Closed => {
            "The chain is back where it began, so each of its statements leads to all the others: \
                          either all of them are true, or all of them are false."
                .into()
        }
        Chain::Contradiction(Candidate { cell, digit }) => format!(
            "Now {} would both be {digit} and not be {digit}. That is impossible, so the assumption is \
             wrong.",
            EN.cell(cell)
        ),
        Chain::CasesAgree => "One of these cases is the true one, and they all end the same way.".into(),
    }
}

fn because(digit: Digit, cause: &Cause) -> String {
    match *cause {
        Cause::CellTaken(other) => format!("because it is {other}"),
        Cause::DigitTaken(house, cell) => {
            format!("because {} has its {digit} in {}", EN.house(house), EN.cell(cell))
        }
        Cause::LastDigit(digits) => format!("because it can only be {}", EN.one_of(digits)),
        Cause::LastPlace(house, cells) => {
            format!("because the {digit} of {} can only go in {}", EN.house(house), EN.any_cell(cells))
        }
        Cause::Pattern => "because the following pattern arises".into(),
    }
}

fn claim(Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> String {
    format!("{} {} {digit}", EN.cell(cell), if holds { "is" } else { "is not" })
}

fn is(candidate: Candidate) -> String {
    claim(Fact { candidate, holds: true })
}

fn mark(candidate: &Candidate) -> String {
    marks(&[*candidate])
}

fn marks(candidates: &[Candidate]) -> String {
    EN.candidates(candidates, |digit| digit.to_string())
}

fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

fn all(count: usize) -> String {
    if count == 2 { "both".into() } else { format!("all {}", EN.count(count)) }
}

fn each_of(cells: CellSet) -> String {
    match cells.len() {
        1 => EN.cells(cells),
        2 => format!("both {}", EN.cells(cells)),
        _ => format!("each of {}", EN.cells(cells)),
    }
}

fn at_least_one_of(cells: CellSet) -> String {
    format!("{}{}", by_number(cells.len(), "", "at least one of "), EN.cells(cells))
}

/// A house at the start of a sentence.
fn opening(house: House) -> String {
    let mut words = EN.house(house);
    words[..1].make_ascii_uppercase();
    words
}
