//! What `/metrics` tells Prometheus. Every label takes its values from a fixed list.

use std::fmt;
use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

/// The values of the label `route`. The last stands for every other path.
const ROUTES: [&str; 11] = [
    "/solve",
    "/check",
    "/puzzles",
    "/hint",
    "/explain",
    "/rate",
    "/solve/batch",
    "/puzzles/batch",
    "/health",
    "/metrics",
    "other",
];

const LATENCY_BUCKETS: [f64; 12] =
    [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];

/// A place in [`ROUTES`].
#[derive(Clone, Copy)]
pub(super) struct Route(usize);

impl Route {
    pub(super) fn of(path: &str) -> Self {
        Self(ROUTES.iter().position(|&route| route == path).unwrap_or(ROUTES.len() - 1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    route: &'static str,
    status: u16,
}

type ByName<M> = Family<[(&'static str, &'static str); 1], M>;

pub(super) struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    /// For each route its count of 200s and its latencies, looked up once.
    routes: [(Counter, Histogram); ROUTES.len()],
    waiting: ByName<Gauge>,
    running: ByName<Gauge>,
    refused: ByName<Counter>,
    abandoned: ByName<Counter>,
    pub(super) dropped_log_lines: Counter,
}

pub(super) struct LaneMetrics {
    pub(super) waiting: Gauge,
    pub(super) running: Gauge,
    pub(super) refused: Counter,
    pub(super) abandoned: Counter,
}

impl Metrics {
    pub(super) fn new() -> Self {
        let requests = Family::<Outcome, Counter>::default();
        let latency = ByName::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS));
        let routes = ROUTES.map(|route| {
            let successes = requests.get_or_create_owned(&Outcome { route, status: 200 });
            (successes, latency.get_or_create_owned(&[("route", route)]))
        });
        let mut registry = Registry::with_prefix("sudoku");
        registry.register(
            "http_request_duration_seconds",
            "Time from a request's head to its answer",
            latency,
        );
        Self {
            requests: register(&mut registry, "http_requests", "Requests by route and status", requests),
            routes,
            waiting: register(
                &mut registry,
                "jobs_waiting",
                "Costly requests in the queue",
                ByName::default(),
            ),
            running: register(
                &mut registry,
                "jobs_running",
                "Costly requests being worked on",
                ByName::default(),
            ),
            refused: register(
                &mut registry,
                "jobs_refused",
                "Costly requests answered with 503",
                ByName::default(),
            ),
            abandoned: register(&mut registry, "jobs_abandoned", "Jobs whose client left", ByName::default()),
            dropped_log_lines: register(
                &mut registry,
                "log_lines_dropped",
                "Log lines lost",
                Counter::default(),
            ),
            registry,
        }
    }

    pub(super) fn lane(&self, name: &'static str) -> LaneMetrics {
        let label = [("lane", name)];
        LaneMetrics {
            waiting: self.waiting.get_or_create_owned(&label),
            running: self.running.get_or_create_owned(&label),
            refused: self.refused.get_or_create_owned(&label),
            abandoned: self.abandoned.get_or_create_owned(&label),
        }
    }

    pub(super) fn record(&self, Route(index): Route, status: u16, elapsed: Duration) {
        let (successes, latency) = &self.routes[index];
        latency.observe(elapsed.as_secs_f64());
        match status {
            200 => successes.inc(),
            _ => self.requests.get_or_create(&Outcome { route: ROUTES[index], status }).inc(),
        };
    }

    pub(super) fn encode(&self) -> Result<String, fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}

fn register<M: prometheus_client::registry::Metric + Clone>(
    into: &mut Registry,
    name: &str,
    help: &str,
    metric: M,
) -> M {
    into.register(name, help, metric.clone());
    metric
}
