//! Generating.

use actix_web::HttpRequest;
use actix_web::web::Data;

use crate::api::app::State;
use crate::api::body::Body;
use crate::api::parallel;
use crate::api::parameters::{BatchSize, Order};
use crate::api::query::Query;
use crate::api::respond::{Answer, PROBLEM_JSON, json};
use crate::budget::Cancel;
use crate::service::{self, PuzzleBatch};
use crate::wire::{Problem, PuzzleAnswer, PuzzleBatchAnswer, request};

const BATCH_PARAMETERS: &[&str] = &["count", "difficulty", "seed", "symmetry", "clues"];
const PARAMETERS: &[&str] = BATCH_PARAMETERS.split_at(1).1;

/// Generate a puzzle
///
/// The puzzle has exactly one solution and is of the level asked for. The parameters go in the URL; the
/// request has no body. One seed at two levels gives unrelated solutions.
#[utoipa::path(
    post, path = "/puzzles", tag = "Generate", params(Order),
    responses(
        (status = 200, description = "The puzzle.", body = PuzzleAnswer),
        (status = 422, body = Problem, content_type = PROBLEM_JSON,
            description = "`unreachable`: no puzzle of that level was found with that number of `clues`."),
    ),
)]
pub(in crate::api) async fn generate(http: HttpRequest, state: Data<State>, body: Body) -> Answer {
    let Order { wish, seed } = Order::read(&Query::of(&http, PARAMETERS)?)?;
    request::nothing(&body, PARAMETERS)?;
    state
        .gate
        .play
        .run(move |cancel| json(&PuzzleAnswer::from(&service::generate(&wish, &seed, cancel)?)))
        .await
}

/// Generate up to 100 puzzles
///
/// The puzzles are all different, and each has a `seed` that gives it again through `/puzzles`.
#[utoipa::path(
    post, path = "/puzzles/batch", tag = "Generate", params(BatchSize, Order),
    responses(
        (status = 200, description = "The puzzles.", body = PuzzleBatchAnswer),
        (status = 422, body = Problem, content_type = PROBLEM_JSON,
            description = "`unreachable`: one of the puzzles was not found, which fails the whole batch."),
    ),
)]
pub(in crate::api) async fn generate_batch(http: HttpRequest, state: Data<State>, body: Body) -> Answer {
    let query = Query::of(&http, BATCH_PARAMETERS)?;
    request::nothing(&body, BATCH_PARAMETERS)?;
    let (Order { wish, seed }, BatchSize(count)) = (Order::read(&query)?, BatchSize::read(&query)?);
    let (batch, threads) = (PuzzleBatch::new(wish, seed), state.gate.threads);
    let work = move |cancel: &Cancel| {
        let puzzles = parallel::try_map(count, threads, |index| batch.generate(index as u64, cancel))?;
        json(&PuzzleBatchAnswer { puzzles: puzzles.iter().map(PuzzleAnswer::from).collect() })
    };
    state.gate.batch.run(work).await
}
