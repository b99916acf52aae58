use std::net::TcpListener;

use crate::{Run, command, finish, run};

#[track_caller]
fn assert_one_line(run: &Run, status: i32, words: &str) {
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.lines().count()), (status, "", 1), "{run:?}");
    assert!(run.stderr.contains(words), "{run:?}");
}

#[test]
fn a_bad_value_gets_one_line_that_says_what_is_expected() {
    for (arguments, words) in [
        ("generate --difficulty tricky", "expected easy, medium, hard"),
        ("generate --clues 17", "from 24 to 80"),
        ("generate --count 0", "'--count <N>': expected a whole number from 1"),
        ("generate --count -1", "'--count <N>': expected a whole number from 1"),
        ("generate --symmetry round", "expected rotational"),
        ("solve --jobs 0", "--jobs"),
        ("--log-format xml", "text, json"),
    ] {
        assert_one_line(&run(arguments, ""), 2, words);
    }
}

#[test]
fn a_bad_variable_is_named_but_does_not_stop_the_other_commands() {
    let with_bad_port = |arguments| finish(command(arguments).env("SUDOKU_PORT", "eighty").spawn().unwrap());
    assert_one_line(&with_bad_port(""), 2, "SUDOKU_PORT");
    assert_eq!(with_bad_port("solve").status, 0);
}

#[test]
fn an_unknown_solver_is_refused() {
    let run = finish(command("generate").env("SUDOKU_SOLVER", "portabel").spawn().unwrap());
    assert_one_line(&run, 2, "\"portabel\" for SUDOKU_SOLVER");
}

#[test]
fn a_taken_port_gets_one_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    assert_one_line(
        &run(&format!("serve --port {}", address.port()), ""),
        1,
        &format!("cannot listen on {address}"),
    );
}

#[test]
fn help_has_examples() {
    for name in ["", "solve", "rate", "generate"] {
        let help = run(&format!("{name} --help"), "");
        let examples = help.stdout.split_once("Examples:\n").unwrap().1;
        assert!(help.status == 0 && examples.contains(&format!("  sudoku-service {name}")), "{help:?}");
    }
}
