use sudoku_service::board::{Digit, Grid};
use sudoku_service::budget::Cancel;
use sudoku_service::language::{Language, Lesson};
use sudoku_service::rating::{Difficulty, Rating};
use sudoku_service::service::{self, HintRequest};
use sudoku_service::solver::Puzzle;
use sudoku_service::techniques::{Proof, Technique};

use crate::checker::Board;
use crate::games::{Game, explain, games, generated, hint_steps, puzzle, specimens};
use crate::{RECTANGLE, cell};

/// Every step of the hints from `grid` to the end, each checked on the board that the player sees.
fn hints_to_the_end(puzzle: &Puzzle, grid: Grid) -> Vec<Lesson> {
    let mut request = HintRequest::new(grid);
    request.givens = Some(*puzzle.grid());
    let mut lessons = Vec::new();
    while request.grid.empty_cells() > 0 {
        let mut board = Board::new(puzzle.grid(), &request.grid);
        for lesson in hint_steps(&request) {
            assert_eq!(board.replay(lesson.step()), Ok(()), "{request:?}");
            lessons.push(lesson);
        }
        request.grid = *board.grid();
    }
    lessons
}

fn rating(grid: &Grid) -> Rating {
    service::rate(grid, &Cancel::new()).unwrap().rating
}

#[test]
fn with_givens_no_hint_rates_above_the_puzzle_whatever_the_entries_and_marks() {
    let puzzles = generated(Difficulty::Expert, 60).chain(generated(Difficulty::Extreme, 30));
    for puzzle in puzzles.chain(specimens()) {
        let explanation = explain(&puzzle);
        for Game { request, mut board } in games(&puzzle, &explanation.steps, 10) {
            for step in hint_steps(&request).iter().map(Lesson::step) {
                assert!(step.rating() <= explanation.rating, "{request:?}");
                assert!(step.technique != Technique::Trial || !explanation.exact, "{request:?}");
                assert_eq!(board.replay(step), Ok(()), "{request:?}");
            }
        }
    }
}

#[test]
fn an_entry_that_makes_the_board_harder_does_not_make_its_hints_harder() {
    let mut harder_boards = 0;
    for puzzle in generated(Difficulty::Expert, 200).chain(specimens()).chain([puzzle(RECTANGLE)]) {
        let explanation = explain(&puzzle);
        let loops = explanation.steps.iter().flat_map(|lesson| match &lesson.step().proof {
            Proof::UniqueLoop { cells, .. } if explanation.rating.tenths() < 70 => &cells[..],
            _ => &[],
        });
        for &cell in loops {
            let mut grid = *puzzle.grid();
            grid.set(cell, puzzle.solution().get(cell).unwrap());
            if rating(&grid) > explanation.rating {
                let lessons = hints_to_the_end(&puzzle, grid);
                assert!(lessons.iter().all(|it| it.step().rating() <= explanation.rating), "{grid}");
                harder_boards += 1;
            }
        }
    }
    assert!(harder_boards > 0);
}

#[test]
fn a_rectangle_that_an_entry_has_broken_is_still_shown_and_says_so() {
    let puzzle = puzzle(RECTANGLE);
    let mut grid = *puzzle.grid();
    grid.set(cell(5, 1), Digit::new(9).unwrap());
    assert_eq!([puzzle.grid(), &grid].map(|it| rating(it).tenths()), [45, 72]);

    let lessons = hints_to_the_end(&puzzle, grid);
    let hardest = lessons.iter().max_by_key(|lesson| lesson.step().rating()).unwrap();
    assert_eq!(hardest.step().rating().tenths(), 45);
    let [english, german] = [Language::English, Language::German].map(|it| hardest.describe(it).text);
    assert!(english.starts_with("You have already filled r4c1, r5c1 and r5c7, but they are not givens"));
    assert!(english.ends_with("candidate is 2 in r4c7, so it must be right. This rules out 9 in r4c7."));
    assert!(german.starts_with("Z4S1, Z5S1 und Z5S7 hast du schon ausgefüllt. Weil die Felder keine"));
    assert!(german.ends_with("er muss also stimmen. Damit kannst du die 9 in Z4S7 streichen."));
}
