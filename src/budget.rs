//! Limits on work. They count deductions and attempts, not time, so every machine gives the same answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Lets one thread tell another that its result is no longer wanted. Clones share the signal.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the work that holds this signal.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] was called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The work ran out, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

/// The work that one request may still do.
#[derive(Debug)]
pub(crate) struct Budget {
    left: u64,
    cancel: Cancel,
}

impl Budget {
    pub(crate) fn new(units: u64, cancel: &Cancel) -> Self {
        Self { left: units, cancel: cancel.clone() }
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    /// Runs `work` on at most `units` of this budget.
    pub(crate) fn within<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let reserved = self.left.saturating_sub(units);
        self.left -= reserved;
        let result = work(self);
        self.left += reserved;
        result
    }

    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), Exhausted> {
        if units > self.left || self.cancel.is_cancelled() {
            self.left = 0;
            return Err(Exhausted);
        }
        self.left -= units;
        Ok(())
    }
}
