//! How people deduce: one file a family, each a pure function of the candidates.
//!
//! A [`Step`] says what follows, and its [`Proof`] says why, as data that can be put into words or
//! checked without knowing how it was found.

mod premises;
mod proof;
mod scale;
mod step;
mod technique;

pub use proof::{
    Branch, Clash, Combination, Escape, Fact, Fish, Implication, Locked, Pattern, Proof, Reason, Split,
    Subset,
};
pub use scale::Rating;
pub use step::Step;
pub use technique::Technique;
