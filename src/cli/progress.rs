//! A progress bar on standard error, for long runs in a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::report::Report;

/// Shorter runs show no bar.
const DELAY: Duration = Duration::from_millis(500);
const WITH_TOTAL: &str = "{wide_bar} {percent:>3}% {msg} puzzles, {eta} left";
const WITHOUT_TOTAL: &str = "{spinner} {msg} puzzles in {elapsed}";

pub(super) struct Progress {
    bar: ProgressBar,
    started: Instant,
    puzzles: u64,
    is_shown: bool,
    shares_screen_with_answers: bool,
}

impl Progress {
    /// The bar, if standard error is a terminal. `total` is what the reports' progress adds up to, if known.
    pub(super) fn new(total: impl FnOnce() -> Option<u64>) -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let total = total();
        let style =
            ProgressStyle::with_template(if total.is_some() { WITH_TOTAL } else { WITHOUT_TOTAL }).ok()?;
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Some(Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            started: Instant::now(),
            puzzles: 0,
            is_shown: false,
            shares_screen_with_answers: io::stdout().is_terminal(),
        })
    }

    /// Counts a report, and keeps the bar out of the way while `write` prints it.
    pub(super) fn advance<T>(&mut self, report: &Report, write: impl FnOnce() -> T) -> T {
        let is_in_the_way = self.shares_screen_with_answers || !report.complaints.is_empty();
        let written = if self.is_shown && is_in_the_way { self.bar.suspend(write) } else { write() };
        if !self.is_shown && self.started.elapsed() >= DELAY {
            self.is_shown = true;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.puzzles += report.puzzles as u64;
        self.bar.inc(report.progress);
        self.bar.set_message(HumanCount(self.puzzles).to_string());
        written
    }
}
