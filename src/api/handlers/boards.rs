//! Solving and checking. One grid takes microseconds, less than a hand-over to another thread would.

use actix_web::HttpRequest;
use actix_web::web::Data;

use crate::api::app::State;
use crate::api::body::{BatchBody, Body};
use crate::api::openapi::examples;
use crate::api::parallel;
use crate::api::query::Query;
use crate::api::respond::{Answer, PROBLEM_JSON, json};
use crate::budget::Cancel;
use crate::service;
use crate::wire::request::schemas::{CheckRequest, GridRequest, SolveBatchRequest};
use crate::wire::request::{self, BatchItem};
use crate::wire::{CheckAnswer, Problem, SolveAnswer, SolveBatchAnswer, SolveBatchEntry};

/// How many grids of a batch a thread takes at a time.
const GRIDS_PER_TURN: usize = 64;

/// Solve a grid
///
/// Gives the solution and proves whether it is the only one. Look at `unique`: a typo in a puzzle more
/// often leaves several solutions than none.
#[utoipa::path(
    post, path = "/solve", tag = "Solve",
    request_body(description = "The grid, in any accepted form.", content(
        (GridRequest = "application/json", example = examples::puzzle),
        (String = "text/plain", example = examples::puzzle_text),
    )),
    responses(
        (status = 200, description = "It has a solution.", body = SolveAnswer, example = examples::solved),
        (status = 422, body = Problem, content_type = PROBLEM_JSON,
            description = "`conflict`, with `conflicts`; `unsolvable`, with `suspects`; or `work_limit`."),
    ),
)]
pub(in crate::api) async fn solve(http: HttpRequest, body: Body) -> Answer {
    Query::of(&http, &[])?;
    let grid = request::grid(&body, &[])?;
    json(&SolveAnswer::from(&service::solve(&grid)?))
}

/// Check a player's board
///
/// A wrong board is an answer, not an error. With `givens`, the answer names the wrong entries without
/// giving the right digits away.
#[utoipa::path(
    post, path = "/check", tag = "Play",
    request_body(description = "The board, and optionally the puzzle as it was set.", content(
        (CheckRequest = "application/json", example = examples::board_with_a_mistake),
        (String = "text/plain", example = examples::puzzle_text),
    )),
    responses(
        (status = 200, description = "The board's state.", body = CheckAnswer, example = examples::checked),
        (status = 422, body = Problem, content_type = PROBLEM_JSON,
            description = "`conflict` or `unsolvable` if `givens` has no solution; `givens_changed`, with \
                `cells`, if the board overwrites or clears a given; or `work_limit`."),
    ),
)]
pub(in crate::api) async fn check(http: HttpRequest, body: Body) -> Answer {
    Query::of(&http, &[])?;
    let board = request::board(&body)?;
    json(&CheckAnswer::new(&board.grid, &service::check(&board.grid, board.givens.as_ref())?))
}

/// Solve up to 1,000 grids
///
/// One bad grid neither fails nor shifts the others: its entry holds its problem.
#[utoipa::path(
    post, path = "/solve/batch", tag = "Solve",
    request_body(description = "The grids, or a text file of puzzles. At most 4 MiB.", content(
        (SolveBatchRequest = "application/json", example = examples::batch),
        (String = "text/plain", example = examples::batch_text),
    )),
    responses((status = 200, description = "An entry for each grid.", body = SolveBatchAnswer)),
)]
pub(in crate::api) async fn solve_batch(http: HttpRequest, state: Data<State>, body: BatchBody) -> Answer {
    Query::of(&http, &[])?;
    let threads = state.gate.threads;
    let work = move |cancel: &Cancel| {
        let items = request::batch(&body)?;
        let grids: Vec<_> = items.iter().filter_map(|item| item.grid.as_ref().ok().copied()).collect();
        let turns: Vec<_> = grids.chunks(GRIDS_PER_TURN).collect();
        let solved = parallel::try_map(turns.len(), threads, |turn| {
            (!cancel.is_cancelled())
                .then(|| service::solve_batch(turns[turn]).collect::<Vec<_>>())
                .ok_or(service::Error::WorkLimit)
        })?;
        json(&batch_answer(items, solved.into_iter().flatten()))
    };
    state.gate.batch.run(work).await
}

/// `outcomes` are those of the readable `items`, in their order.
fn batch_answer(
    items: Vec<BatchItem>,
    mut outcomes: impl Iterator<Item = Result<service::Solved, service::Error>>,
) -> SolveBatchAnswer {
    let entry = |item: BatchItem| {
        let outcome = item.grid.and_then(|_| Ok(outcomes.next().ok_or_else(Problem::internal)??));
        SolveBatchEntry::new(outcome.map(|solved| (&solved).into()), item.line)
    };
    SolveBatchAnswer { results: items.into_iter().map(entry).collect() }
}
