//! The log: tracing's lines, on their way to standard output through a bounded buffer.
//!
//! A reader that is slow or gone costs lines, which are counted, and never holds up a request.

use std::io::{self, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, panic, thread};

use prometheus_client::metrics::counter::Counter;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::settings::LogFormat;

const MAX_PENDING_BYTES: usize = 2 << 20;

/// The pause between two writes, in which lines gather, so that a busy server makes few system calls.
const GATHERING_TIME: Duration = Duration::from_millis(5);

/// How long the last lines may hold up the exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Writes out the last lines when it is dropped.
pub(super) struct Log(Arc<Buffer>);

#[derive(Default)]
struct Buffer {
    pending: Mutex<Pending>,
    has_lines: Condvar,
    is_written: Condvar,
    dropped_lines: Counter,
}

#[derive(Default)]
struct Pending {
    lines: Vec<u8>,
    /// Whether there are lines that the writing thread has not finished with.
    is_busy: bool,
}

impl Log {
    /// Starts logging, unless the program that embeds the server has a tracing subscriber already.
    pub(super) fn start(format: LogFormat, dropped_lines: Counter) -> io::Result<Self> {
        let buffer = Arc::new(Buffer { dropped_lines, ..Buffer::default() });
        let lines = tracing_subscriber::fmt::layer().with_writer(Arc::clone(&buffer)).with_target(false);
        let lines = match format {
            LogFormat::Text => lines.boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        // actix-http would log an error for each malformed request that anyone sends.
        let sources = Targets::new()
            .with_target("sudoku_service", Level::INFO)
            .with_target("actix_server", Level::WARN);
        if tracing_subscriber::registry().with(lines).with(sources).try_init().is_ok() {
            let buffer = Arc::clone(&buffer);
            thread::Builder::new().name("log".to_owned()).spawn(move || buffer.write_for_ever())?;
            panic::set_hook(Box::new(|panic| tracing::error!(cause = panic.to_string(), "panic")));
        }
        Ok(Self(buffer))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        drop(self.0.is_written.wait_timeout_while(self.0.lock(), FLUSH_TIMEOUT, |pending| pending.is_busy));
    }
}

impl Buffer {
    fn lock(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_for_ever(&self) {
        let mut lines = Vec::new();
        loop {
            self.take_lines(&mut lines);
            if io::stdout().write_all(&lines).is_err() {
                self.dropped_lines.inc_by(lines.iter().filter(|&&byte| byte == b'\n').count() as u64);
            }
            lines.clear();
            thread::sleep(GATHERING_TIME);
        }
    }

    fn take_lines(&self, empty: &mut Vec<u8>) {
        let mut pending = self.lock();
        while pending.lines.is_empty() {
            pending.is_busy = false;
            self.is_written.notify_all();
            pending = self.has_lines.wait(pending).unwrap_or_else(PoisonError::into_inner);
        }
        mem::swap(&mut pending.lines, empty);
    }
}

/// tracing hands over each line whole.
impl Write for &Buffer {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut pending = self.lock();
        if pending.lines.len() + line.len() > MAX_PENDING_BYTES {
            self.dropped_lines.inc();
        } else {
            pending.lines.extend_from_slice(line);
            if !mem::replace(&mut pending.is_busy, true) {
                self.has_lines.notify_one();
            }
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
