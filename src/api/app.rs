//! The application: what its workers share, its routes and its middleware.

use std::io;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use actix_web::dev::{Service, ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::{App, Error, FromRequest, Handler, Resource, Responder, web};
use futures_util::FutureExt;

use super::body::BodyLimits;
use super::exchange::Exchange;
use super::gate::Gate;
use super::handlers::{analysis, boards, operations, puzzles};
use super::metrics::Metrics;
use super::shutdown::Drain;
use super::{Settings, cors, openapi, page, swagger};
use crate::wire::Problem;

/// What all workers share.
pub(super) struct State {
    pub(super) settings: Settings,
    pub(super) body_limits: BodyLimits,
    pub(super) gate: Gate,
    pub(super) metrics: Metrics,
    pub(super) drain: Drain,
}

impl State {
    pub(super) fn start(settings: Settings) -> io::Result<Self> {
        let metrics = Metrics::new();
        Ok(Self {
            body_limits: BodyLimits::new(settings.client_timeout),
            gate: Gate::start(settings.threads(), settings.queue, &metrics)?,
            drain: Drain::default(),
            metrics,
            settings,
        })
    }
}

/// The router tries these in order, so the most frequent come first.
fn routes(config: &mut web::ServiceConfig) {
    config
        .service(web::resource("/solve").post(boards::solve))
        .service(web::resource("/check").post(boards::check))
        .service(web::resource("/puzzles").post(puzzles::generate))
        .service(web::resource("/hint").post(analysis::hint))
        .service(web::resource("/explain").post(analysis::explain))
        .service(web::resource("/rate").post(analysis::rate))
        .service(web::resource("/solve/batch").post(boards::solve_batch))
        .service(web::resource("/puzzles/batch").post(puzzles::generate_batch))
        .service(readable("/health", operations::health))
        .service(readable("/metrics", operations::metrics))
        .service(readable("/openapi.json", openapi::document))
        .service(readable("/swagger-ui", swagger::redirect))
        .service(readable("/swagger-ui/{file:.*}", swagger::file))
        .configure(page::configure);
}

/// A resource for GET and HEAD.
fn readable<F, Args>(path: &str, handler: F) -> Resource
where
    F: Handler<Args, Output: Responder + 'static>,
    Args: FromRequest + 'static,
{
    web::resource(path).get(handler.clone()).head(handler)
}

/// One worker's application. It has no default service, which would turn each 405 into a 404.
pub(super) fn app(
    state: &Arc<State>,
) -> App<
    impl ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse, Error = Error, InitError = ()>
    + use<>,
> {
    let for_exchanges = Arc::clone(state);
    App::new()
        .app_data(web::Data::from(Arc::clone(state)))
        .configure(routes)
        .wrap_fn(|request, routes| {
            let outcome = AssertUnwindSafe(routes.call(request)).catch_unwind();
            outcome.map(|outcome| outcome.unwrap_or_else(|_| Err(Problem::internal().into())))
        })
        .wrap(cors::middleware(&state.settings.cors_origins))
        .wrap_fn(move |mut request, inner| {
            let exchange = Exchange::begin(&for_exchanges, &mut request);
            inner.call(request).map(|outcome| exchange.finish(outcome))
        })
}

#[cfg(test)]
mod tests {
    use actix_web::{HttpResponse, body, test};
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    #[actix_web::test]
    async fn a_panic_in_a_handler_is_a_500_problem_with_the_usual_headers_and_the_server_goes_on() {
        async fn faulty() -> HttpResponse {
            panic!("a secret cause")
        }
        let defaults = Settings::augment_args(Command::new("test")).get_matches_from(["test"]);
        let state = Arc::new(State::start(Settings::from_arg_matches(&defaults).unwrap()).unwrap());
        let service = test::init_service(app(&state).route("/faulty", web::get().to(faulty))).await;
        let get = |path| {
            test::TestRequest::with_uri(path).insert_header(("origin", "https://a.example")).to_request()
        };

        let response = service.call(get("/faulty")).await.unwrap_err().error_response();
        assert_eq!(response.status(), 500);
        assert_eq!(response.headers().get("content-type").unwrap(), "application/problem+json");
        assert_eq!(response.headers().get("access-control-allow-origin").unwrap(), "*");
        assert!(response.headers().contains_key("x-request-id"));
        let problem = String::from_utf8(body::to_bytes(response.into_body()).await.unwrap().into()).unwrap();
        assert!(problem.contains(r#""code":"internal""#) && !problem.contains("secret"), "{problem}");

        assert_eq!(service.call(get("/health")).await.unwrap().status(), 200);
    }
}
