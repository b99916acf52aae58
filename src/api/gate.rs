//! Costly work leaves the event loop here, or is refused at once.
//!
//! Each kind of work has a lane with its own threads and queue, so a hint never waits for a batch.
//! The threads are nicer than the event loop, and the more so the less anyone waits for their work.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use tokio::sync::{Semaphore, oneshot};

use super::metrics::{LaneMetrics, Metrics};
use super::platform;
use crate::budget::Cancel;
use crate::wire::{Code, Problem};

/// A job is refused if, at the pace of recent ones, it would wait longer than this.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub(super) struct Gate {
    /// What a player waits for: one puzzle or one hint.
    pub(super) play: Lane,
    /// Ratings and explanations.
    pub(super) analysis: Lane,
    /// Batches, each of which spreads over [`Self::threads`] threads.
    pub(super) batch: Lane,
    pub(super) threads: usize,
}

impl Gate {
    pub(super) fn start(threads: usize, queue: usize, metrics: &Metrics) -> io::Result<Self> {
        let lane =
            |name, threads, queue, niceness| Lane::start(name, threads, queue, niceness, metrics.lane(name));
        Ok(Self {
            play: lane("play", threads, queue * 8, 2)?,
            analysis: lane("analysis", threads, queue, 5)?,
            // Two at a time let a small batch pass a large one.
            batch: lane("batch", threads.min(2), queue / 4, 8)?,
            threads,
        })
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Threads with a bounded queue. They end when the lane is dropped.
pub(super) struct Lane {
    jobs: mpsc::Sender<Job>,
    /// One permit for each job that runs or waits.
    places: Arc<Semaphore>,
    threads: u32,
    load: Arc<Load>,
}

struct Load {
    metrics: LaneMetrics,
    /// A moving average of how long a job takes.
    mean_micros: AtomicU64,
}

impl Lane {
    fn start(
        name: &str,
        threads: usize,
        queue: usize,
        niceness: i32,
        metrics: LaneMetrics,
    ) -> io::Result<Self> {
        let (jobs, queued) = mpsc::channel::<Job>();
        let queued = Arc::new(Mutex::new(queued));
        for _ in 0..threads {
            let queued = Arc::clone(&queued);
            thread::Builder::new().name(name.to_owned()).spawn(move || {
                platform::lower_thread_priority(niceness);
                while let Some(job) = queued.lock().ok().and_then(|queued| queued.recv().ok()) {
                    job();
                }
            })?;
        }
        let load = Arc::new(Load { metrics, mean_micros: AtomicU64::new(0) });
        Ok(Self { jobs, places: Arc::new(Semaphore::new(threads + queue)), threads: threads as u32, load })
    }

    /// Runs `work` on one of the lane's threads. Dropping the future cancels it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let place = Arc::clone(&self.places).try_acquire_owned().ok();
        let Some(place) = place.filter(|_| self.load.backlog() / self.threads <= LONGEST_WAIT) else {
            self.load.metrics.refused.inc();
            return Err(Code::Overloaded.because("too many costly requests are waiting; try again shortly"));
        };
        let interest = CancelOnDrop(Cancel::new());
        let (cancel, load) = (interest.0.clone(), Arc::clone(&self.load));
        let (reply, answer) = oneshot::channel();
        self.load.metrics.waiting.inc();
        let job = Box::new(move || {
            let outcome = load.carry(&cancel, work);
            // A caller who has the answer must find the place free.
            drop(place);
            reply.send(outcome).ok();
        });
        self.jobs.send(job).map_err(|_| Problem::internal())?;
        answer.await.map_err(|_| Problem::internal())?
    }
}

impl Load {
    /// How long the waiting jobs would take one thread.
    fn backlog(&self) -> Duration {
        let waiting = u64::try_from(self.metrics.waiting.get()).unwrap_or(0);
        Duration::from_micros(waiting * self.mean_micros.load(Ordering::Relaxed))
    }

    /// Does a job's work unless its caller has left, and keeps the books.
    fn carry<T>(
        &self,
        cancel: &Cancel,
        work: impl FnOnce(&Cancel) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.metrics.waiting.dec();
        self.metrics.running.inc();
        let started = Instant::now();
        let outcome =
            (!cancel.is_cancelled()).then(|| panic::catch_unwind(AssertUnwindSafe(|| work(cancel))));
        if cancel.is_cancelled() {
            self.metrics.abandoned.inc();
        } else {
            // An update that a race loses does no harm to an average.
            let mean = self.mean_micros.load(Ordering::Relaxed);
            self.mean_micros.store((7 * mean + started.elapsed().as_micros() as u64) / 8, Ordering::Relaxed);
        }
        self.metrics.running.dec();
        outcome.and_then(Result::ok).unwrap_or_else(|| Err(Problem::internal()))
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn lane(queue: usize) -> Lane {
        Lane::start("test", 1, queue, 0, Metrics::new().lane("test")).unwrap()
    }

    /// Occupies the lane's thread until the future that it returns is dropped.
    fn occupy(lane: &Lane) -> impl Future {
        let (started, has_started) = mpsc::channel();
        let mut job = Box::pin(lane.run(move |cancel| {
            started.send(()).unwrap();
            while !cancel.is_cancelled() {
                thread::sleep(Duration::from_millis(1));
            }
            Ok(())
        }));
        assert!(job.as_mut().now_or_never().is_none());
        has_started.recv().unwrap();
        job
    }

    #[actix_web::test]
    async fn a_full_lane_refuses_at_once_and_takes_jobs_again_when_the_caller_leaves() {
        let lane = lane(1);
        let running = occupy(&lane);
        let mut waiting = Box::pin(lane.run(|_| Ok(1)));
        assert!(waiting.as_mut().now_or_never().is_none());

        assert_eq!(lane.run(|_| Ok(2)).await.unwrap_err().code(), Code::Overloaded);
        drop(running);
        assert_eq!(waiting.await.unwrap(), 1);
        assert_eq!((lane.load.metrics.refused.get(), lane.load.metrics.abandoned.get()), (1, 1));
    }

    #[actix_web::test]
    async fn a_job_whose_caller_left_while_it_waited_never_runs() {
        let lane = lane(2);
        let running = occupy(&lane);
        let (ran, has_run) = mpsc::channel();
        assert!(lane.run(move |_| Ok(ran.send(()))).now_or_never().is_none());
        drop(running);
        assert!(has_run.recv().is_err());
    }

    #[actix_web::test]
    async fn a_long_backlog_refuses_before_the_queue_is_full() {
        let lane = lane(100);
        lane.load.mean_micros.store(2 * LONGEST_WAIT.as_micros() as u64, Ordering::Relaxed);
        let _running = occupy(&lane);
        assert!(lane.run(|_| Ok(())).now_or_never().is_none());
        assert_eq!(lane.run(|_| Ok(())).await.unwrap_err().code(), Code::Overloaded);
    }

    #[actix_web::test]
    async fn a_panic_is_an_internal_problem_and_the_thread_goes_on() {
        let lane = lane(0);
        assert_eq!(lane.run::<()>(|_| panic!("on purpose")).await.unwrap_err().code(), Code::Internal);
        assert_eq!(lane.run(|_| Ok(7)).await.unwrap(), 7);
    }
}
