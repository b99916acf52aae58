//! The gate that costly work passes.

use crate::grids::PUZZLE;
use crate::server::{Server, eventually};

#[test]
fn a_full_lane_answers_503_while_all_other_routes_go_on() {
    let server = Server::with(&["--queue", "0"]);
    let _running = [server.start_slow_batch(), server.start_slow_batch()];

    let refusal = server.post("/solve/batch", PUZZLE);
    refusal.problem(503, "overloaded");
    assert_eq!(refusal.header("retry-after"), Some("1"));
    assert_eq!(server.metric(r#"jobs_refused_total{lane="batch"}"#), 1.0);

    for route in ["/solve", "/check", "/hint", "/rate"] {
        server.post(route, PUZZLE).answer();
    }
    server.post("/puzzles", "").answer();
    server.get("/health").answer();
}

#[test]
fn work_for_a_client_that_has_left_is_dropped() {
    let server = Server::start();
    drop(server.start_slow_batch());
    eventually(|| server.metric(r#"jobs_running{lane="batch"}"#) == 0.0);
    assert_eq!(server.metric(r#"jobs_abandoned_total{lane="batch"}"#), 1.0);
    assert_eq!(server.metric(r#"http_requests_total{route="/puzzles/batch",status="499"}"#), 1.0);
}
