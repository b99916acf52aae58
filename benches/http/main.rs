//! Measures the HTTP service under wrk, on loopback. It needs Linux and `wrk` on the `PATH`.
//!
//! ```text
//! cargo bench --bench http -- speed PUZZLES      /solve beside a bare echo handler; each route's latency
//! cargo bench --bench http -- overload HARDEST   /solve and /health while /explain is flooded
//! cargo bench --bench http -- soak PUZZLES       memory over some millions of requests
//! ```
//!
//! A file has one puzzle a line. `overload` and `soak` fail if the service misses its bounds.

mod echo;
mod server;
mod speed;
mod strain;
mod wrk;

use std::path::Path;
use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["echo"] => echo::serve(),
        ["speed", file] => {
            speed::beside_echo(Path::new(file)).and_then(|()| speed::by_route(Path::new(file)))
        }
        ["overload", file] => strain::overload(Path::new(file)),
        ["soak", file] => strain::soak(Path::new(file)),
        [] => {
            eprintln!("usage: cargo bench --bench http -- speed|overload|soak FILE");
            Ok(())
        }
        _ => Err("expected speed, overload or soak, and a file of puzzles".into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
