//! Query parameters, each refused by name if it is unknown, repeated or invalid.

use std::fmt::Display;
use std::str::FromStr;

use actix_web::HttpRequest;
use percent_encoding::percent_decode_str;

use crate::wire::{Code, Problem, quoted};

/// The decoded parameters of a request.
pub(super) struct Query(Vec<(&'static str, String)>);

impl Query {
    /// The query of `request`, if it has no parameters but the `known` ones.
    pub(super) fn of(request: &HttpRequest, known: &[&'static str]) -> Result<Self, Problem> {
        let mut query = Self(Vec::new());
        for pair in request.query_string().split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let name = decode(name).unwrap_or_else(|| name.to_owned());
            let name = *known.iter().find(|&&known| known == name).ok_or_else(|| unknown(&name, known))?;
            if query.text(name).is_some() {
                return Err(invalid(name, "is in the query twice; send it once"));
            }
            query
                .0
                .push((name, decode(value).ok_or_else(|| invalid(name, "must be percent-encoded UTF-8"))?));
        }
        Ok(query)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(sent, _)| *sent == name).map(|(_, value)| value.as_str())
    }

    /// The parameter's value, if it was sent. `T`'s errors must say what was expected.
    pub(super) fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.text(name)
            .map(|value| value.parse().map_err(|fault| invalid_value(name, value, fault)))
            .transpose()
    }
}

fn decode(text: &str) -> Option<String> {
    percent_decode_str(&text.replace('+', " ")).decode_utf8().ok().map(String::from)
}

pub(super) fn invalid(name: &str, fault: impl Display) -> Problem {
    Code::InvalidParameter.because(format!("{name}: {fault}"))
}

pub(super) fn invalid_value(name: &str, value: &str, expected: impl Display) -> Problem {
    invalid(name, format!("is {}, {expected}", quoted(value)))
}

fn unknown(name: &str, known: &[&str]) -> Problem {
    let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
    invalid("query", format!("unknown parameter {}; this route takes {known}", quoted(name)))
}
