//! Unknown paths and wrong methods.

use serde_json::json;

use crate::server::Server;

#[test]
fn an_unknown_path_is_a_404_problem() {
    let server = Server::start();
    for request in
        ["GET /nothing", "POST /solve/", "GET /swagger-ui/nothing.js", "GET /swagger-ui/../Cargo.toml"]
    {
        server.ask(request, &[], "").problem(404, "not_found");
    }
}

#[test]
fn a_wrong_method_is_a_405_problem_that_names_the_right_ones() {
    let server = Server::start();
    for (request, allowed) in [
        ("GET /solve", "POST"),
        ("GET /puzzles?difficulty=easy", "POST"),
        ("OPTIONS /solve/batch", "POST"),
        ("POST /health", "GET, HEAD"),
        ("DELETE /", "GET, HEAD"),
    ] {
        let reply = server.ask(request, &[], "");
        assert!(reply.problem(405, "method_not_allowed")["detail"].as_str().unwrap().ends_with(allowed));
        assert_eq!(reply.header("allow"), Some(allowed));
    }
}

#[test]
fn health_answers_get_and_head() {
    let server = Server::start();
    assert_eq!(server.get("/health").answer(), json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")}));
    assert_eq!(server.connect().send_head("HEAD /health", &[]).reply_head().status, 200);
}

#[test]
fn what_is_not_http_gets_a_bare_status_and_the_server_goes_on() {
    let server = Server::start();
    assert_eq!(server.connect().write("no request\r\n\r\n").reply().status, 400);
    server.get("/health").answer();
}
