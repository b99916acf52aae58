use std::collections::HashSet;
use std::sync::LazyLock;

use sudoku_service::board::Cell;
use sudoku_service::language::{Language, Lesson};
use sudoku_service::service::HintRequest;
use sudoku_service::techniques::{Proof, Technique};

use crate::RECTANGLE;
use crate::games::{explain, hint_steps, specimens};

static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| specimens().flat_map(|it| explain(&it).steps).collect());

fn in_every_language() -> impl Iterator<Item = (&'static Lesson, Language)> {
    LESSONS.iter().flat_map(|lesson| Language::ALL.iter().map(move |&language| (lesson, language)))
}

fn written(cell: Cell, language: Language) -> String {
    let (row, column) = (cell.row() + 1, cell.col() + 1);
    if language == Language::German { format!("Z{row}S{column}") } else { format!("r{row}c{column}") }
}

#[test]
fn no_nudge_holds_a_numeral() {
    for (lesson, language) in in_every_language() {
        let nudge = lesson.describe(language).nudge;
        assert!(!nudge.is_empty() && !nudge.contains(char::is_numeric), "{nudge}");
    }
}

#[test]
fn a_text_names_every_cell_that_is_highlighted_or_changed() {
    for (lesson, language) in in_every_language() {
        let (step, text) = (lesson.step(), lesson.describe(language).text);
        let changed = step.placements.iter().chain(&step.eliminations).map(|it| it.cell);
        for cell in lesson.highlights().cells.iter().chain(changed) {
            assert!(text.contains(&written(cell, language)), "{cell} in {text}");
        }
    }
}

#[test]
fn every_sentence_has_a_capital_and_an_end() {
    for (lesson, language) in in_every_language() {
        for line in lesson.describe(language).text.lines() {
            assert!(line.ends_with(['.', ':']) && !line.contains("  "), "{line}");
            assert!(
                line.split(". ").all(|it| it.starts_with(|c: char| c.is_uppercase() || c == '(')),
                "{line}"
            );
        }
    }
}

#[test]
fn a_chain_has_a_line_and_a_link_for_each_implication() {
    let mut chains = 0;
    for (lesson, language) in in_every_language() {
        let Proof::Chain(branch) = &lesson.step().proof else { continue };
        let text = lesson.describe(language).text;
        assert_eq!(text.lines().count(), branch.implications.len() + 1);
        for (line, implication) in text.lines().zip(&branch.implications) {
            assert!(line.contains(&written(implication.fact.candidate.cell, language)), "{line}");
        }
        let links = lesson.highlights().links;
        assert_eq!(links.len(), branch.implications.len() - 1);
        assert!(links[0].strong);
        assert!(links.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].strong != pair[1].strong));
        chains += 1;
    }
    assert!(chains > 20);
}

#[test]
fn no_two_techniques_share_a_name() {
    for language in Language::ALL {
        let names: HashSet<_> = Technique::ALL.iter().map(|&technique| language.name_of(technique)).collect();
        assert_eq!(names.len(), Technique::ALL.len());
    }
}

#[test]
fn a_trial_says_that_it_is_no_deduction() {
    let trial = LESSONS.iter().find(|lesson| lesson.step().technique == Technique::Trial).unwrap();
    assert!(trial.describe(Language::English).text.starts_with("This is not a deduction: none was found"));
    assert!(trial.describe(Language::German).text.starts_with("Dies ist keine Herleitung: Mit den"));
}

#[test]
fn a_hidden_single_names_the_digits_that_rule_the_other_cells_out() {
    let lesson = &hint_steps(&HintRequest::new(RECTANGLE.parse().unwrap()))[0];
    let [english, german] = [Language::English, Language::German].map(|it| lesson.describe(it));
    assert_eq!(english.nudge, "Look at the top left box. A missing digit fits in only a single cell there.");
    assert_eq!(
        english.text,
        "Box 1 needs a 3. It cannot go in r1c3, r2c3 or r3c3, because column 3 already has a 3 in r4c3. It \
         cannot go in r2c1, because row 2 already has a 3 in r2c7. It cannot go in r3c1 or r3c2, because \
         row 3 already has a 3 in r3c6. That leaves only r1c1. So the 3 goes in r1c1 (row 1, column 1)."
    );
    assert!(german.nudge.starts_with("Sieh dir den Block oben links an."));
    assert!(german.text.contains("Sie passt nicht in Z2S1, denn Zeile 2 hat schon eine 3 in Z2S7."));
}
