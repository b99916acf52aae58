//! German. The player is "du". Digits are feminine and take an article ("die 5"); numbered houses
//! take none ("in Block 5"), which keeps them the same in every case.

mod names;
mod nudges;
mod sentences;

use super::Wording;
use super::notation::Notation;

pub(super) const WORDING: Wording =
    Wording { code: "de", name: names::name, nudge: nudges::nudge, sentence: sentences::sentence };

const DE: Notation = Notation {
    and: "und",
    or: "oder",
    as_well_as: " sowie ",
    within: "in",
    cell_letters: ['Z', 'S'],
    row: "Zeile",
    column: "Spalte",
    block: "Block",
    counts: ["eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"],
};
