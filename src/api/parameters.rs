//! The query parameters of the routes: how each is read, beside how it is documented.

use std::ops::RangeInclusive;

use actix_web::http::header::{self, AcceptLanguage, Preference, Quality};
use actix_web::{HttpMessage, HttpRequest, Responder};
use utoipa::IntoParams;
use utoipa::openapi::Required;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::{ObjectBuilder, Type};

use super::query::{self, Query};
use super::respond::Json;
use crate::generator::{ClueCount, Seed, Symmetry, Wish};
use crate::language::Language;
use crate::rating::Difficulty;
use crate::wire::{Problem, one_of_names};

/// Which puzzle to generate.
pub(super) struct Order {
    pub(super) wish: Wish,
    pub(super) seed: Seed,
}

impl Order {
    pub(super) fn read(query: &Query) -> Result<Self, Problem> {
        let wish = Wish {
            level: query.get("difficulty")?,
            symmetry: query.get("symmetry")?.unwrap_or_default(),
            clues: query.get("clues")?,
        };
        Ok(Self { wish, seed: query.get("seed")?.unwrap_or_else(Seed::fresh) })
    }
}

impl IntoParams for Order {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let levels = one_of_names(Difficulty::ALL.map(Difficulty::name).into_iter().chain(["random"]));
        let seeds = ObjectBuilder::new()
            .schema_type(Type::String)
            .min_length(Some(1))
            .max_length(Some(Seed::MAX_CHARS));
        let symmetries = one_of_names(Symmetry::ALL.iter().map(|symmetry| symmetry.name()))
            .default(Some(Symmetry::default().name().into()));
        vec![
            optional(
                "difficulty",
                levels,
                "The level, in any letter case. By default `medium`, or any level with `clues`.",
            ),
            optional(
                "seed",
                seeds,
                "Any text, such as `2026-12-25` for a daily puzzle. By default a fresh one.",
            ),
            optional("symmetry", symmetries, "The pattern in which the clues stand."),
            optional(
                "clues",
                integers(ClueCount::RANGE),
                "Exactly this many clues. By default what suits the level.",
            ),
        ]
    }
}

/// How many puzzles to generate.
pub(super) struct BatchSize(pub(super) usize);

impl BatchSize {
    const RANGE: RangeInclusive<usize> = 1..=100;

    pub(super) fn read(query: &Query) -> Result<Self, Problem> {
        let expected =
            || format!("expected a whole number from {} to {}", Self::RANGE.start(), Self::RANGE.end());
        let text = query
            .text("count")
            .ok_or_else(|| query::invalid("count", format!("is missing, {}", expected())))?;
        let count = text.parse().ok().filter(|count| Self::RANGE.contains(count));
        count.map(Self).ok_or_else(|| query::invalid_value("count", text, expected()))
    }
}

impl IntoParams for BatchSize {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let count = ParameterBuilder::from(optional("count", integers(Self::RANGE), "How many puzzles."));
        vec![count.required(Required::True).example(Some(3.into())).build()]
    }
}

/// The language of an answer's sentences.
#[derive(Clone, Copy)]
pub(super) struct Lang(pub(super) Language);

impl Lang {
    pub(super) const PARAMETERS: &[&str] = &["lang"];

    pub(super) fn read(request: &HttpRequest) -> Result<Self, Problem> {
        let query = Query::of(request, Self::PARAMETERS)?;
        let Some(code) = query.text("lang") else {
            return Ok(Self(accepted_language(request).unwrap_or_default()));
        };
        let expected = || format!("expected {}", language_codes().collect::<Vec<_>>().join(" or "));
        Language::from_code(code).map(Self).ok_or_else(|| query::invalid_value("lang", code, expected()))
    }

    /// Names the language in the headers of `answer`.
    pub(super) fn label(self, answer: Json) -> impl Responder {
        let answer = answer.customize().insert_header((header::CONTENT_LANGUAGE, self.0.code()));
        answer.insert_header((header::VARY, "Accept-Language"))
    }
}

/// The language that `Accept-Language` ranks highest among ours.
fn accepted_language(request: &HttpRequest) -> Option<Language> {
    let AcceptLanguage(mut wishes) = request.get_header()?;
    let is_named = |language: &Language| {
        let named = wishes.iter().filter_map(|wish| wish.item.item());
        named.map(|tag| Language::from_code(tag.primary_language())).any(|it| it == Some(*language))
    };
    // A wildcard stands for the languages that the header does not name.
    let unnamed = Language::ALL.iter().copied().find(|language| !is_named(language));
    wishes.retain(|wish| wish.quality > Quality::ZERO);
    AcceptLanguage(wishes).ranked().into_iter().find_map(|wish| match wish {
        Preference::Specific(tag) => Language::from_code(tag.primary_language()),
        Preference::Any => unnamed,
    })
}

fn language_codes() -> impl Iterator<Item = &'static str> {
    Language::ALL.iter().map(|language| language.code())
}

impl IntoParams for Lang {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let description =
            "The language of the sentences. By default that of `Accept-Language`, else English.";
        vec![optional("lang", one_of_names(language_codes()), description)]
    }
}

fn optional(name: &str, schema: ObjectBuilder, description: &str) -> Parameter {
    ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Query)
        .required(Required::False)
        .description(Some(description))
        .schema(Some(schema))
        .build()
}

fn integers(range: RangeInclusive<usize>) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(*range.start())).maximum(Some(*range.end()))
}
