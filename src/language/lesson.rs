use super::nudge::Nudge;
use super::restate::restated;
use super::sentence::{Chain, Sentence};
use super::{Highlights, Language, argument};
use crate::board::{Candidates, Cell, DigitSet};
use crate::techniques::Step;

/// A step together with the board that the player has in front of them when they read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) step: Step,
    pub(super) board: Candidates,
    /// Whether a trial stands in for deductions that are known, but too long to show.
    pub(super) is_shortcut: bool,
}

/// A step in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// What players call the technique.
    pub name: &'static str,
    /// Where to look, and for what. It holds no numeral, so it cannot give a digit away.
    pub nudge: String,
    /// The whole argument. Chains and lists of cases take a line for each implication.
    pub text: String,
}

impl Lesson {
    /// Shows `step` on `board`, and then makes it there.
    pub(crate) fn play(step: Step, board: &mut Candidates) -> Self {
        let lesson = Self { step: restated(step, board), board: board.clone(), is_shortcut: false };
        lesson.step.apply(board);
        lesson
    }

    /// Lets a trial say that it only saves space.
    pub(crate) fn into_shortcut(self) -> Self {
        Self { is_shortcut: true, ..self }
    }

    /// The deduction and its proof.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The step in words.
    pub fn describe(&self, language: Language) -> Description {
        let wording = language.wording();
        let words = |line: &Vec<Sentence>| line.iter().map(wording.sentence).collect::<Vec<_>>().join(" ");
        Description {
            name: language.name_of(self.step.technique),
            nudge: (wording.nudge)(&Nudge::of(self)),
            text: argument::lines(self).iter().map(words).collect::<Vec<_>>().join("\n"),
        }
    }

    /// What to draw on the board.
    pub fn highlights(&self) -> Highlights {
        Highlights::of(self)
    }

    /// Roughly the bytes that the lesson takes as JSON. It is the same for every language.
    pub(crate) fn json_size(&self) -> usize {
        const FRAME: usize = 300;
        const SENTENCE: usize = 85;
        const LINK: usize = 86;
        const PLACE: usize = 24;
        let Highlights { cells, houses, links } = self.highlights();
        let sentences = argument::lines(self).into_iter().flatten();
        let sentences = sentences.filter(|it| !matches!(it, Sentence::Chain(Chain::Label(_)))).count();
        let places = cells.len() + houses.len() + self.step.eliminations.len();
        FRAME + SENTENCE * sentences + LINK * links.len() + PLACE * places
    }

    /// The digits that `cell` may hold: its candidates, or the digit entered there.
    pub(super) fn options(&self, cell: Cell) -> DigitSet {
        self.board.grid().get(cell).map_or(self.board.digits(cell), DigitSet::of)
    }
}
