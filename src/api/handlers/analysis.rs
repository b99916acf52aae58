//! Solving like a person: hints, explanations and ratings.

use actix_web::web::Data;
use actix_web::{HttpRequest, Responder};

use crate::api::app::State;
use crate::api::body::Body;
use crate::api::openapi::examples;
use crate::api::openapi::problems::NotProper;
use crate::api::parameters::Lang;
use crate::api::query::Query;
use crate::api::respond::{Answer, PROBLEM_JSON, json};
use crate::budget::Cancel;
use crate::service::{self, HintRequest};
use crate::wire::request::schemas::{self, GridRequest};
use crate::wire::{ExplainAnswer, HintAnswer, Problem, RateAnswer, request};

/// Get a hint
///
/// Gives the easiest deductions that lead to the next digit, so a client without pencil marks always gets
/// further. With `givens`, wrong entries are named instead, and no hint rates above the puzzle.
#[utoipa::path(
    post, path = "/hint", tag = "Play", params(Lang),
    request_body(description = "The board, and optionally its givens and pencil marks.", content(
        (schemas::HintRequest = "application/json", example = examples::board_in_play),
        (String = "text/plain", example = examples::puzzle_text),
    )),
    responses(
        (status = 200, description = "A step, the mistakes, or that the board is solved.", body = HintAnswer),
        (status = 422, body = Problem, content_type = PROBLEM_JSON,
            description = "`conflict`, `unsolvable` or `multiple_solutions` unless `givens`, or without it \
                `grid`, has one solution; `givens_changed`, with `cells`; or `work_limit`."),
    ),
)]
pub(in crate::api) async fn hint(
    http: HttpRequest,
    state: Data<State>,
    body: Body,
) -> Result<impl Responder, Problem> {
    let lang = Lang::read(&http)?;
    let request::Board { grid, givens, marks } = request::marked_board(&body, Lang::PARAMETERS)?;
    let mut asked = HintRequest::new(grid);
    (asked.givens, asked.marks) = (givens, marks.unwrap_or(asked.marks));
    let work = move |cancel: &Cancel| json(&HintAnswer::new(&service::hint(&asked, cancel)?, lang.0));
    Ok(lang.label(state.gate.play.run(work).await?))
}

/// Explain a puzzle step by step
///
/// Gives every step from the grid to its solution, each the easiest at its point.
#[utoipa::path(
    post, path = "/explain", tag = "Analyse", params(Lang),
    request_body(description = "A puzzle with one solution, in any accepted form.", content(
        (GridRequest = "application/json", example = examples::puzzle),
        (String = "text/plain", example = examples::puzzle_text),
    )),
    responses((status = 200, description = "The steps.", body = ExplainAnswer), NotProper),
)]
pub(in crate::api) async fn explain(
    http: HttpRequest,
    state: Data<State>,
    body: Body,
) -> Result<impl Responder, Problem> {
    let lang = Lang::read(&http)?;
    let grid = request::grid(&body, Lang::PARAMETERS)?;
    let work = move |cancel: &Cancel| json(&ExplainAnswer::new(&service::explain(&grid, cancel)?, lang.0));
    Ok(lang.label(state.gate.analysis.run(work).await?))
}

/// Rate a puzzle
///
/// Tells what a player must know, as a rating and a level, and how long they are likely to need.
/// Ratings and estimates may get better from one release to the next.
#[utoipa::path(
    post, path = "/rate", tag = "Analyse",
    request_body(description = "A puzzle with one solution, in any accepted form.", content(
        (GridRequest = "application/json", example = examples::puzzle),
        (String = "text/plain", example = examples::puzzle_text),
    )),
    responses((status = 200, description = "The rating.", body = RateAnswer), NotProper),
)]
pub(in crate::api) async fn rate(http: HttpRequest, state: Data<State>, body: Body) -> Answer {
    Query::of(&http, &[])?;
    let grid = request::grid(&body, &[])?;
    state.gate.analysis.run(move |cancel| json(&RateAnswer::from(&service::rate(&grid, cancel)?))).await
}
