//! The command-line door to the service.

/// Runs the command that the process arguments name.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
