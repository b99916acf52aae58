//! Takes JSON apart one level at a time. The parts stay slices of the body, so no input, however
//! long or deep, builds a tree.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::wire::problem::shortened;
use crate::wire::{Code, Problem};

/// The text of one syntactically valid JSON value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Json<'a>(&'a str);

/// The first elements of an array, and how many it has in all.
pub(super) struct Elements<'a> {
    pub(super) first: Vec<Json<'a>>,
    pub(super) count: usize,
}

pub(super) type Fields<'a> = Vec<(Cow<'a, str>, Json<'a>)>;

/// More than any request has. An object with as many has an unknown or repeated one among them.
const MAX_FIELDS: usize = 16;

impl<'a> Json<'a> {
    pub(super) fn parse(body: &'a [u8]) -> Result<Self, Problem> {
        serde_json::from_slice(body).map(Self::of).map_err(invalid)
    }

    fn of(raw: &'a RawValue) -> Self {
        Self(raw.get())
    }

    pub(super) fn text(self) -> &'a str {
        self.0
    }

    pub(super) fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub(super) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(super) fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub(super) fn string(self) -> Option<String> {
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).ok())?
    }

    /// If this is an array: its length, and its elements up to `limit`.
    pub(super) fn elements(self, limit: usize) -> Option<Elements<'a>> {
        let mut parser = serde_json::Deserializer::from_str(self.0);
        self.is_array().then(|| parser.deserialize_seq(FirstElements { limit }).ok())?
    }
}

/// Names a value in a `detail`.
impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            json if json.is_array() => f.write_str("an array"),
            json if json.is_object() => f.write_str("an object"),
            json => f.write_str(&shortened(json.0)),
        }
    }
}

/// The first fields of the object that `text` holds, in order and with any repeats.
pub(super) fn fields(text: &[u8]) -> Result<Fields<'_>, Problem> {
    let mut parser = serde_json::Deserializer::from_slice(text);
    let fields = parser.deserialize_map(FirstFields).map_err(invalid)?;
    parser.end().map_err(invalid)?;
    Ok(fields)
}

fn invalid(error: serde_json::Error) -> Problem {
    Code::InvalidJson.because(format!("body: {error}"))
}

struct FirstElements {
    limit: usize,
}

impl<'a> Visitor<'a> for FirstElements {
    type Value = Elements<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Self::Value, A::Error> {
        let mut elements = Elements { first: Vec::with_capacity(self.limit), count: 0 };
        while let Some(element) = array.next_element()? {
            if elements.count < self.limit {
                elements.first.push(Json::of(element));
            }
            elements.count += 1;
        }
        Ok(elements)
    }
}

struct FirstFields;

/// Borrows a field's name unless it has escapes.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'a> Visitor<'a> for FirstFields {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((Name(name), value)) = object.next_entry()? {
            if fields.len() < MAX_FIELDS {
                fields.push((name, Json::of(value)));
            }
        }
        Ok(fields)
    }
}
