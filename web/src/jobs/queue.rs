//! One running request and one waiting, the newest replacing the waiting one. Answers therefore
//! arrive in the order asked, and a late one cannot overwrite a newer one.

use super::pool;
use crate::browser;
use futures_util::future::{AbortHandle, abortable};
use gloo::timers::callback::Timeout;
use plyground_core::base::Progress;
use plyground_engine::Failure;
use plyground_engine::wire::{EncodedJob, Reply};
use std::{cell::RefCell, rc::Rc};

/// A wait shorter than this is not shown.
const NOTICEABLE_MS: u32 = 200;
/// Work that nobody wants any more may run this long, since ending a worker has its own cost.
const STALE_WORK_MS: f64 = 400.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    Running,
    /// Running for long enough to show.
    Slow(Progress),
    Failed(Failure),
}

impl Status {
    pub(super) fn without_failure(self) -> Self {
        if let Self::Failed(_) = self { Self::Idle } else { self }
    }
}

pub struct QueuedJob {
    /// The worker program that has the job.
    pub program: &'static str,
    pub encoded_job: EncodedJob,
    pub deliver: Box<dyn FnOnce(Reply) -> Result<(), Failure>>,
}

#[derive(Clone)]
pub struct Queue {
    state: Rc<RefCell<State>>,
    changed: Rc<dyn Fn()>,
}

#[derive(Default)]
struct State {
    status: Status,
    running: Option<Running>,
    waiting: Option<QueuedJob>,
    until_slow: Option<Timeout>,
}

struct Running {
    /// Aborting drops the worker, which ends it.
    task: AbortHandle,
    program: &'static str,
    since: f64,
    until_abandoned: Option<Timeout>,
}

impl Queue {
    pub(super) fn new(changed: impl Fn() + 'static) -> Self {
        Self { state: Rc::default(), changed: Rc::new(changed) }
    }

    pub(super) fn status(&self) -> Status {
        self.state.borrow().status.clone()
    }

    pub(super) fn submit(&self, queued_job: QueuedJob) {
        let mut state = self.state.borrow_mut();
        state.waiting = Some(queued_job);
        let Some(running) = &mut state.running else {
            drop(state);
            return self.start_waiting();
        };
        let delay_ms = (running.since + STALE_WORK_MS - browser::now()).max(0.0) as u32;
        let queue = self.clone();
        running
            .until_abandoned
            .get_or_insert_with(|| Timeout::new(delay_ms, move || queue.start_waiting()));
    }

    pub(super) fn stop(&self, status: Status) {
        let old = self.state.replace(State { status: status.clone(), ..State::default() });
        if let Some(running) = old.running {
            running.task.abort();
            pool::replace(running.program);
        }
        if old.status != status {
            (self.changed)();
        }
    }

    fn start_waiting(&self) {
        let mut state = self.state.borrow_mut();
        let Some(queued_job) = state.waiting.take() else { return };
        let program = queued_job.program;
        let (work, task) = abortable(self.clone().carry_out(queued_job));
        let running = Running { task, program, since: browser::now(), until_abandoned: None };
        if let Some(abandoned) = state.running.replace(running) {
            abandoned.task.abort();
        }
        wasm_bindgen_futures::spawn_local(async { work.await.unwrap_or_default() });

        let was_failed = matches!(state.status, Status::Failed(_));
        if !matches!(state.status, Status::Slow(_)) {
            let queue = self.clone();
            let show = move || queue.set_status(Status::Slow(Progress::default()));
            state.until_slow = Some(Timeout::new(NOTICEABLE_MS, show));
            state.status = Status::Running;
        }
        drop(state);
        if was_failed {
            (self.changed)();
        }
    }

    async fn carry_out(self, queued_job: QueuedJob) {
        let outcome = self
            .ask_worker(queued_job.program, queued_job.encoded_job)
            .await
            .and_then(queued_job.deliver);
        let mut state = self.state.borrow_mut();
        (state.running, state.until_slow) = (None, None);
        let superseded = state.waiting.is_some();
        drop(state);
        if superseded {
            self.start_waiting();
            (self.changed)();
        } else {
            self.set_status(outcome.map_or_else(Status::Failed, |()| Status::Idle));
        }
    }

    async fn ask_worker(
        &self,
        program: &'static str,
        encoded_job: EncodedJob,
    ) -> Result<Reply, Failure> {
        let on_progress = |progress| {
            if matches!(self.status(), Status::Slow(_)) {
                self.set_status(Status::Slow(progress));
            }
        };
        let mut worker = pool::take(program)?;
        let reply = worker.run(encoded_job, &on_progress).await;
        match reply {
            Ok(_) | Err(Failure::Refused(_)) => pool::give_back(worker),
            Err(Failure::Crashed(_) | Failure::OutOfMemory) => pool::replace(program),
            Err(_) => {}
        }
        reply
    }

    fn set_status(&self, status: Status) {
        self.state.borrow_mut().status = status;
        (self.changed)();
    }
}
