//! English. No sentence begins with a cell or a digit, which have no capital.

mod names;
mod nudges;
mod sentences;

use super::Wording;
use super::notation::Notation;

pub(super) const WORDING: Wording =
    Wording { code: "en", name: names::name, nudge: nudges::nudge, sentence: sentences::sentence };

const EN: Notation = Notation {
    and: "and",
    or: "or",
    as_well_as: ", as well as ",
    within: "in",
    cell_letters: ['r', 'c'],
    row: "row",
    column: "column",
    block: "box",
    counts: ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
};
