//! The OpenAPI document, made from the handlers' annotations.

pub(super) mod examples;
pub(super) mod problems;

use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header::{self, ContentType};
use utoipa::OpenApi;

use self::problems::SharedResponses;
use super::handlers::{analysis, boards, operations, puzzles};

#[derive(OpenApi)]
#[openapi(
    info(title = "Sudoku service", description = include_str!("introduction.md")),
    // Relative to the document, so that it holds under any host and path prefix.
    servers((url = ".", description = "The server that sent this document")),
    paths(
        puzzles::generate,
        puzzles::generate_batch,
        boards::solve,
        boards::solve_batch,
        boards::check,
        analysis::hint,
        analysis::explain,
        analysis::rate,
        operations::health,
        operations::metrics,
    ),
    tags(
        (name = "Generate", description = "Puzzles with one solution and a true level"),
        (name = "Solve", description = "Solutions, proven unique or not"),
        (name = "Play", description = "Help for a player in the middle of a game"),
        (name = "Analyse", description = "How a person would solve a puzzle, and how hard that is"),
        (name = "Operate", description = "For load balancers and monitoring"),
    ),
    modifiers(&SharedResponses),
)]
struct Document;

/// The OpenAPI document of the service, as indented JSON without a final line end.
pub(crate) fn openapi_json() -> String {
    Document::openapi().to_pretty_json().expect("the document has only text as keys")
}

pub(super) async fn document() -> HttpResponse {
    static JSON: LazyLock<String> = LazyLock::new(openapi_json);
    HttpResponse::Ok()
        .content_type(ContentType::json())
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .body(JSON.as_str())
}
