//! Wrong entries, pencil marks and refused requests.

use sudoku_service::board::{Cell, CellSet, Digit, DigitSet, Grid};
use sudoku_service::budget::Cancel;
use sudoku_service::service::{self, Error, Field, Hint, HintRequest};

use crate::games::{hint_steps, puzzle};
use crate::{RECTANGLE, cell};

fn request() -> HintRequest {
    let mut request = HintRequest::new(RECTANGLE.parse().unwrap());
    request.givens = Some(request.grid);
    request
}

fn hint(request: &HintRequest) -> Result<Hint, Error> {
    service::hint(request, &Cancel::new())
}

fn right_digit(cell: Cell) -> Digit {
    puzzle(RECTANGLE).solution().get(cell).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[track_caller]
fn assert_mistake(request: &HintRequest, entries: &[Cell], marks: &[Cell]) {
    let Ok(Hint::Mistake { mistakes, wrong_marks, .. }) = hint(request) else {
        panic!("{:?}", hint(request))
    };
    assert_eq!([mistakes, wrong_marks].map(Vec::from_iter), [entries, marks]);
}

#[test]
fn wrong_entries_are_listed_whether_they_conflict_or_not() {
    let mut request = request();
    request.grid.set(cell(5, 1), digit(6));
    assert_mistake(&request, &[cell(5, 1)], &[]);
    request.grid.set(cell(1, 1), digit(4));
    assert_mistake(&request, &[cell(1, 1), cell(5, 1)], &[]);
}

#[test]
fn without_givens_a_wrong_board_is_refused() {
    let mut request = HintRequest::new(request().grid);
    request.grid.set(cell(5, 1), digit(6));
    assert_eq!(hint(&request).unwrap_err().code(), "unsolvable");
    request.grid.set(cell(1, 1), digit(4));
    assert_eq!(hint(&request).unwrap_err().code(), "conflict");
}

#[test]
fn a_changed_or_cleared_given_is_refused() {
    let mut request = request();
    request.grid.clear(cell(1, 2));
    request.grid.set(cell(2, 2), digit(1));
    let changed = CellSet::from_iter([cell(1, 2), cell(2, 2)]);
    assert!(matches!(hint(&request), Err(Error::GivensChanged { cells, .. }) if cells == changed));
}

#[test]
fn givens_with_several_solutions_are_refused_even_if_the_board_has_one() {
    let mut request = request();
    request.givens = Some(Grid::EMPTY);
    assert!(matches!(hint(&request), Err(Error::MultipleSolutions { field: Field::Givens, .. })));
}

#[test]
fn marks_that_lack_the_right_digit_are_listed_with_or_without_givens() {
    let mut request = request();
    request.marks[cell(5, 1).index()] = !DigitSet::of(right_digit(cell(5, 1)));
    assert_mistake(&request, &[], &[cell(5, 1)]);
    request.givens = None;
    assert_mistake(&request, &[], &[cell(5, 1)]);
}

#[test]
fn a_right_mark_that_a_wrong_entry_rules_out_is_not_blamed() {
    let mut request = request();
    request.marks[cell(5, 1).index()] = DigitSet::from_iter([digit(6), right_digit(cell(5, 1))]);
    request.grid.set(cell(4, 1), right_digit(cell(5, 1)));
    assert_mistake(&request, &[cell(4, 1)], &[]);
}

#[test]
fn marks_on_filled_cells_or_against_placed_digits_are_ignored() {
    let mut marked = request();
    marked.marks[cell(1, 2).index()] = DigitSet::of(digit(1));
    marked.marks[cell(1, 1).index()] = DigitSet::of(digit(4));
    marked.marks[cell(5, 1).index()] = DigitSet::ALL;
    assert_eq!(hint(&marked), hint(&request()));
}

#[test]
fn marks_stand_in_for_the_steps_that_made_them() {
    let mut request = request();
    let mut steps = hint_steps(&request);
    while let [single] = &steps[..] {
        request.grid.set(single.step().placements[0].cell, single.step().placements[0].digit);
        steps = hint_steps(&request);
    }
    request.marks = [DigitSet::ALL; 81];
    for victim in steps.iter().flat_map(|lesson| &lesson.step().eliminations) {
        request.marks[victim.cell.index()].remove(victim.digit);
    }
    assert_eq!(hint_steps(&request).len(), 1);
}
