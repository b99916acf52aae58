//! Sentences made from the proofs of steps, one module a language.
//!
//! `argument` and `nudge` decide what is said, in no language. A language only words it, through
//! exhaustive matches. To add one, add a variant to [`Language`] and follow the compiler.

mod argument;
mod english;
mod german;
mod highlights;
mod lesson;
mod notation;
mod nudge;
mod restate;
mod sentence;

pub use highlights::{Highlights, Link};
pub use lesson::{Description, Lesson};

use crate::techniques::Technique;

/// A language that steps can be described in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, with cells like `r1c9`.
    #[default]
    English,
    /// German, with cells like `Z1S9`.
    German,
}

/// All that a language provides.
struct Wording {
    code: &'static str,
    name: fn(Technique) -> &'static str,
    nudge: fn(&nudge::Nudge) -> String,
    sentence: fn(&sentence::Sentence) -> String,
}

impl Language {
    /// Every language, the default first.
    pub const ALL: &[Self] = &[Self::English, Self::German];

    const fn wording(self) -> &'static Wording {
        match self {
            Self::English => &english::WORDING,
            Self::German => &german::WORDING,
        }
    }

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        self.wording().code
    }

    /// The language with this code, in any letter case.
    ///
    /// ```
    /// use sudoku_service::language::Language;
    /// assert_eq!(Language::from_code("DE"), Some(Language::German));
    /// assert_eq!(Language::from_code("fr"), None);
    /// ```
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// What players call `technique` in this language.
    pub fn name_of(self, technique: Technique) -> &'static str {
        (self.wording().name)(technique)
    }
}
