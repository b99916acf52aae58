use serde::Serialize;
use utoipa::ToSchema;

use super::step::{self, Candidate, Step};
use super::values::{self, Cell};
use crate::language::Language;
use crate::service::Hint;

/// The way to the next digit, or what stands in it.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct HintAnswer {
    status: HintStatus,
    /// With `mistake`: the wrong entries, conflicting or not. Finding them needs `givens`.
    mistakes: Vec<Cell>,
    /// With `mistake`: the cells whose pencil marks lack the right digit.
    wrong_marks: Vec<Cell>,
    /// With `step`: the easiest deductions that lead to the next digit. The last one places it.
    steps: Vec<Step>,
    /// With `step`: that digit. Otherwise `null`.
    #[schema(required)]
    placement: Option<Candidate>,
}

/// `step`: here is the next digit. `mistake`: mend the board first. `solved`: nothing is left to do.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum HintStatus {
    Step,
    Mistake,
    Solved,
}

impl HintAnswer {
    pub(crate) fn new(hint: &Hint, language: Language) -> Self {
        let bare =
            |status| Self { status, mistakes: vec![], wrong_marks: vec![], steps: vec![], placement: None };
        match hint {
            Hint::Step { steps, placement } => Self {
                steps: step::steps(steps, language),
                placement: Some((*placement).into()),
                ..bare(HintStatus::Step)
            },
            Hint::Mistake { mistakes, wrong_marks } => Self {
                mistakes: values::cells(*mistakes),
                wrong_marks: values::cells(*wrong_marks),
                ..bare(HintStatus::Mistake)
            },
            Hint::Solved => bare(HintStatus::Solved),
        }
    }
}
