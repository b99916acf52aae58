use serde::Serialize;
use utoipa::ToSchema;

use super::schema::{has_schema, open_string};
use super::values::{self, Cell, House, Rating};
use crate::language::{Language, Lesson};
use crate::{board, techniques};

/// One deduction, with its argument in words and what to draw on the board.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Step {
    technique: Technique,
    /// The technique's name in the language asked for.
    name: &'static str,
    rating: Rating,
    /// Where to look. It gives no digit away.
    nudge: String,
    /// The whole argument, for a player who does not know the technique.
    text: String,
    /// The digits that the step places.
    placements: Vec<Candidate>,
    /// The candidates that it rules out.
    eliminations: Vec<Candidate>,
    /// The cells to highlight.
    cells: Vec<Cell>,
    /// The houses to highlight.
    houses: Vec<House>,
    /// The links that draw a chain.
    links: Vec<Link>,
}

pub(super) fn steps(lessons: &[Lesson], language: Language) -> Vec<Step> {
    lessons.iter().map(|lesson| Step::new(lesson, language)).collect()
}

impl Step {
    fn new(lesson: &Lesson, language: Language) -> Self {
        let (step, words, highlights) = (lesson.step(), lesson.describe(language), lesson.highlights());
        let candidates = |list: &[board::Candidate]| list.iter().copied().map(Candidate::from).collect();
        let links = highlights.links.iter();
        Self {
            technique: step.technique.into(),
            name: words.name,
            rating: step.rating().into(),
            nudge: words.nudge,
            text: words.text,
            placements: candidates(&step.placements),
            eliminations: candidates(&step.eliminations),
            cells: values::cells(highlights.cells),
            houses: highlights.houses.iter().copied().map(House::from).collect(),
            links: links
                .map(|link| Link { from: link.from.into(), to: link.to.into(), strong: link.strong })
                .collect(),
        }
    }
}

#[derive(Debug, Serialize)]
pub(super) struct Technique(&'static str);

has_schema!(
    Technique,
    open_string(
        "The stable id of a technique. `trial` is no deduction: its digit is taken from the solution.",
        techniques::Technique::ALL.iter().map(|technique| technique.id())
    )
);

impl From<techniques::Technique> for Technique {
    fn from(technique: techniques::Technique) -> Self {
        Self(technique.id())
    }
}

/// A digit in a cell.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Candidate {
    /// From the top, counted from 0.
    #[schema(maximum = 8)]
    row: usize,
    /// From the left, counted from 0.
    #[schema(maximum = 8)]
    col: usize,
    /// The digit.
    #[schema(minimum = 1, maximum = 9)]
    digit: u8,
}

impl From<board::Candidate> for Candidate {
    fn from(board::Candidate { cell, digit }: board::Candidate) -> Self {
        Self { row: cell.row(), col: cell.col(), digit: digit.get() }
    }
}

/// One link of a chain.
#[derive(Debug, Serialize, ToSchema)]
struct Link {
    from: Candidate,
    to: Candidate,
    /// A strong link makes `to` true. A weak link makes it false.
    strong: bool,
}
