//! Tells what a body holds, whatever its `Content-Type` claims, and picks the fields of an object.

use super::json::{self, Fields, Json};
use crate::wire::{Code, Problem, quoted};

/// What a decoded body holds.
pub(super) enum Content<'a> {
    Object(Fields<'a>),
    /// An array or a string.
    Value(Json<'a>),
    Text,
    Nothing,
}

impl<'a> Content<'a> {
    pub(super) fn of(body: &'a [u8]) -> Result<Self, Problem> {
        Ok(match body.trim_ascii_start() {
            [] => Self::Nothing,
            [b'{', ..] => Self::Object(json::fields(body)?),
            [b'[', ..] => match Json::parse(body) {
                Err(_) if is_bracketed_text(body) => Self::Text,
                json => Self::Value(json?),
            },
            // A spreadsheet's first field may be in quotes too.
            [b'"', ..] => Json::parse(body).map_or(Self::Text, Self::Value),
            _ => Self::Text,
        })
    }
}

/// Whether the first closing bracket is followed by what JSON never has there, as after a heading like
/// `[Puzzle]` or a row that Python printed. Anything else is broken JSON, and is reported as that.
fn is_bracketed_text(body: &[u8]) -> bool {
    let after_bracket = body.splitn(2, |&byte| byte == b']').nth(1).unwrap_or_default();
    after_bracket.trim_ascii_start().first().is_some_and(|next| !b",]}".contains(next))
}

/// The fields of one route's body.
pub(super) struct Shape<const N: usize> {
    pub(super) fields: [&'static str; N],
    /// Fields that are allowed and not read.
    pub(super) ignored: &'static [&'static str],
    /// The route's query parameters, which get a problem that says where they belong.
    pub(super) query: &'static [&'static str],
}

impl<const N: usize> Shape<N> {
    /// The value of each of the shape's fields. Any other field, or one sent twice, is refused by name.
    pub(super) fn pick<'a>(&self, sent: &Fields<'a>) -> Result<[Option<Json<'a>>; N], Problem> {
        let mut values = [None; N];
        for (position, (name, value)) in sent.iter().enumerate() {
            if sent[..position].iter().any(|(earlier, _)| earlier == name) {
                return Err(
                    Code::InvalidParameter.because(format!("{name}: is in the body twice; send it once"))
                );
            }
            match self.fields.iter().position(|field| field == name) {
                Some(index) => values[index] = (!value.is_null()).then_some(*value),
                None if self.ignored.contains(&name.as_ref()) => {}
                None => return Err(self.refuse(name)),
            }
        }
        Ok(values)
    }

    pub(super) fn refuse(&self, name: &str) -> Problem {
        Code::InvalidParameter.because(if self.query.contains(&name) {
            format!(
                "{name}: is a query parameter, not a field of the body; send it in the URL, as ?{name}=..."
            )
        } else if N == 0 {
            format!("body: unknown field {}; this route takes no body, only query parameters", quoted(name))
        } else {
            format!("body: unknown field {}; this route takes {}", quoted(name), self.fields.join(", "))
        })
    }
}
