use plyground_core::base::{Progress, Watch};
use std::{cell::Cell, ops::ControlFlow};
use web_time::{Duration, Instant};

/// Often enough to look alive, and seldom enough to cost nothing.
const REPORT_EVERY: Duration = Duration::from_millis(80);

/// What a running job may use besides its request.
pub struct JobContext {
    on_progress: Box<dyn Fn(Progress)>,
    last_report: Cell<Instant>,
    threads: usize,
    helpers_memory: Cell<u32>,
}

impl JobContext {
    pub fn new(threads: usize, on_progress: impl Fn(Progress) + 'static) -> Self {
        Self {
            on_progress: Box::new(on_progress),
            last_report: Cell::new(Instant::now()),
            threads,
            helpers_memory: Cell::new(0),
        }
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// The most bytes that this job's helpers held at once, if they were Web Workers.
    pub fn helpers_memory(&self) -> u32 {
        self.helpers_memory.get()
    }

    pub fn note_helpers_memory(&self, bytes: u32) {
        self.helpers_memory.set(self.helpers_memory().max(bytes));
    }

    pub(crate) fn report(&self, progress: Progress) {
        let now = Instant::now();
        if now - self.last_report.get() >= REPORT_EVERY {
            self.last_report.set(now);
            (self.on_progress)(progress);
        }
    }

    /// It never stops the work: a worker is cancelled by ending it, and the command by Ctrl-C.
    pub(crate) fn watch(&self) -> Watch<'_> {
        // In a worker the clock is a call into JavaScript, too slow to make at every report.
        let mut reports = 0_u32;
        Watch::new(move |progress| {
            reports = reports.wrapping_add(1);
            if reports.is_multiple_of(16) {
                self.report(progress);
            }
            ControlFlow::Continue(())
        })
    }

    /// Runs `job` to its end on this thread.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn complete<J: crate::Job>(&self, job: J) -> Result<J::Answer, crate::Failure> {
        use std::task::{Context, Poll, Waker};
        match std::pin::pin!(job.run(self)).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => answer,
            Poll::Pending => unreachable!("a job waits only for Web Workers"),
        }
    }
}
