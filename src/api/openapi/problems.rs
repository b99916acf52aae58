//! The errors and headers that many routes share.

use std::collections::BTreeMap;

use utoipa::openapi::header::Header;
use utoipa::openapi::path::Operation;
use utoipa::openapi::schema::{Object, Type};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, Response};
use utoipa::{IntoResponses, Modify};

use crate::api::respond::PROBLEM_JSON;

/// What any route that reads a request may answer.
const OF_EVERY_POST: [(&str, &str); 5] = [
    (
        "400",
        "`invalid_json`: the body looks like JSON and is not. `invalid_grid`: a grid is missing or cannot be \
         read. `invalid_parameter`: a parameter, field or header is unknown, repeated or invalid.",
    ),
    ("408", "`timeout`: the body did not arrive in time."),
    ("413", "`too_large`: the body is over 64 KiB, or for `/solve/batch` over 4 MiB or 1,000 grids."),
    ("500", "`internal`: a fault of the service."),
    (
        "503",
        "`overloaded`: too much costly work or too many large bodies are waiting. It is safe to try again.",
    ),
];

/// The answer of a route that needs a grid with one solution, when it gets another.
pub(in crate::api) enum NotProper {}

impl IntoResponses for NotProper {
    fn responses() -> BTreeMap<String, RefOr<Response>> {
        let description = "`conflict`, with `conflicts`; `unsolvable`, with `suspects`; \
                           `multiple_solutions`, with `cells`; or `work_limit`.";
        [("422".to_owned(), problem(description))].into()
    }
}

pub(super) struct SharedResponses;

impl Modify for SharedResponses {
    fn modify(&self, document: &mut OpenApi) {
        for path in document.paths.paths.values_mut() {
            if let Some(post) = &mut path.post {
                let shared =
                    OF_EVERY_POST.map(|(status, description)| (status.to_owned(), problem(description)));
                post.responses.responses.extend(shared);
            }
            path.get.iter_mut().chain(&mut path.post).for_each(add_headers);
        }
    }
}

fn add_headers(operation: &mut Operation) {
    for (status, response) in &mut operation.responses.responses {
        let RefOr::T(response) = response else { continue };
        let mut add = |name: &str, kind, description| {
            let header = Header::builder()
                .schema(Some(Object::with_type(kind)))
                .description(Some(description))
                .build();
            response.headers.insert(name.to_owned(), header.into());
        };
        add(
            "X-Request-Id",
            Type::String,
            "The request's own `X-Request-Id`, or a fresh one. It is in the log too.",
        );
        if status == "503" {
            add("Retry-After", Type::Integer, "The seconds to wait before trying again.");
        }
    }
}

fn problem(description: &str) -> RefOr<Response> {
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    Response::builder().description(description).content(PROBLEM_JSON, content).into()
}
