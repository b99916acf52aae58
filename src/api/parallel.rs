//! Spreads one batch over the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// `work(0)` to `work(count - 1)` in order, or the first error in that order, on up to `threads` threads.
pub(super) fn try_map<T: Send, E: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                return done;
            }
            let outcome = work(index);
            if outcome.is_err() {
                next.fetch_max(count, Ordering::Relaxed);
            }
            done.push((index, outcome));
        }
    };
    let mut done = thread::scope(|scope| {
        // Where the system refuses a thread, the others do its share.
        let helpers: Vec<_> = (1..threads.min(count))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_turns).ok())
            .collect();
        let mut done = take_turns();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, outcome)| outcome).collect()
}
