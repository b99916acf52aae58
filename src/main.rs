//! The `sudoku-service` binary.

fn main() -> std::process::ExitCode {
    sudoku_service::cli::run()
}
