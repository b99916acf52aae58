//! Settings, starting, the health check and stopping.

use std::process::Command;

use crate::server::{Server, binary};

/// Asserts that the command fails with one line that holds `words`.
#[track_caller]
fn fails_with(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(message.lines().count() == 1 && message.contains(words), "{message}");
}

fn port_of(server: &Server) -> &str {
    server.address.rsplit(':').next().unwrap()
}

#[test]
fn the_first_line_has_the_real_address_of_swagger_ui() {
    let server = Server::start();
    assert!(server.first_line.contains(&format!("http://127.0.0.1:{}/swagger-ui/", port_of(&server))));
    assert_ne!(port_of(&server), "0");
}

#[test]
fn the_flag_beats_our_variable_which_beats_plain_port() {
    let other = Server::start();
    let taken = port_of(&other);
    Server::from_command(binary().env("PORT", "0"));
    Server::from_command(binary().env("PORT", taken).env("SUDOKU_PORT", "0"));
    Server::from_command(binary().env("SUDOKU_PORT", taken).args(["--port", "0"]));
    fails_with(binary().env("PORT", taken), &format!("cannot listen on {}", other.address));
}

#[test]
fn a_bad_setting_gets_one_line_that_names_it() {
    for (variable, value, words) in [
        ("PORT", "http", "PORT"),
        ("SUDOKU_PORT", "70000", "--port"),
        ("SUDOKU_WORKERS", "0", "--workers"),
        ("SUDOKU_LOG_FORMAT", "xml", "--log-format"),
        ("SUDOKU_CLIENT_TIMEOUT", "0", "--client-timeout"),
        ("SUDOKU_DRAIN", "NaN", "--drain"),
        ("SUDOKU_CORS_ORIGINS", "example.com", "\"example.com\" is not an origin"),
        ("SUDOKU_CORS_ORIGINS", "https://example.com/app", "is not an origin"),
        ("SUDOKU_CORS_ORIGINS", "https://*.example.com", "is not an origin"),
        ("SUDOKU_CORS_ORIGINS", "https://example.com,*", "\"*\" is not an origin"),
    ] {
        fails_with(binary().env("PORT", "0").env(variable, value), words);
    }
}

#[test]
fn the_health_check_passes_only_while_the_server_is_up() {
    let server = Server::start();
    let mut check = binary();
    check.arg("healthcheck").env("SUDOKU_HOST", "0.0.0.0").env("PORT", port_of(&server));
    assert!(check.output().unwrap().status.success());
    drop(server);
    fails_with(&mut check, "is not healthy");
}

#[cfg(unix)]
mod signals {
    use super::*;
    use crate::grids::PUZZLE;
    use crate::server::eventually;

    fn signal(server: &Server, name: &str) {
        let kill = format!("kill -{name} {}", server.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[test]
    fn either_signal_fails_health_goes_on_serving_and_finishes_requests_in_flight() {
        for name in ["TERM", "INT"] {
            let mut server = Server::with(&["--drain", "3600", "--client-timeout", "120"]);
            let mut in_flight = server.connect();
            in_flight.send_head("POST /solve", &["Content-Length: 81"]).write(&PUZZLE[..40]);

            signal(&server, name);
            eventually(|| server.get("/health").status != 200);
            server.get("/health").problem(503, "overloaded");
            fails_with(binary().arg("healthcheck").env("PORT", port_of(&server)), "503");
            let served = server.post("/solve", PUZZLE);
            assert_eq!((served.status, served.header("connection")), (200, Some("close")));

            // A second signal ends the drain period.
            signal(&server, name);
            eventually(|| std::net::TcpStream::connect(&server.address).is_err());
            in_flight.write(&PUZZLE[40..]).reply().answer();
            drop(in_flight);
            assert!(server.process.wait().unwrap().success());
        }
    }

    #[test]
    fn the_drain_period_ends_by_itself_and_without_an_access_log_only_that_is_logged() {
        let mut server = Server::with(&["--drain", "0", "--access-log", "off"]);
        let mut idle = server.connect();
        idle.send("GET /health", &[], "").reply().answer();
        signal(&server, "TERM");
        idle.expect_close();
        assert!(server.process.wait().unwrap().success());
        assert!(server.log_line().contains("draining"));
        assert!(server.log_line().contains("stopped"));
    }
}
