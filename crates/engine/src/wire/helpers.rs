//! A worker's own pool of workers. Shared-memory threads would need headers that static hosts
//! cannot set. The helpers end with their job, and with their parent if that is cancelled.

use super::{EncodedJob, Worker, decode, server::PROGRAM};
use crate::pool::RemoteTask;
use crate::{Failure, JobContext};
use futures_util::stream::{FuturesUnordered, StreamExt};
use plyground_core::base::Coordinator;

/// A helper's files are those of its parent, so it starts far sooner than this or not at all.
const START_WITHIN_MS: u32 = 2000;

/// Those of `wanted` helpers that could be started. Safari starts none from the single file.
pub(crate) async fn start_helpers(wanted: usize) -> Vec<Worker> {
    let mut starting = FuturesUnordered::new();
    for _ in 0..wanted {
        starting.push(start_helper());
    }
    let mut helpers = Vec::new();
    while let Some(outcome) = starting.next().await {
        if let Ok(helper) = outcome {
            helpers.push(helper);
        }
    }
    helpers
}

async fn start_helper() -> Result<Worker, Failure> {
    let mut helper = Worker::spawn(PROGRAM.get())?;
    let _deadline = helper.fail_after(START_WITHIN_MS);
    helper.wait_until_ready().await?;
    Ok(helper)
}

pub(crate) async fn drive_helpers<C: Coordinator<Task: RemoteTask>>(
    context: &JobContext,
    coordinator: &mut C,
    mut idle: Vec<Worker>,
) -> Result<(), Failure> {
    let mut busy = FuturesUnordered::new();
    loop {
        while let Some(helper) = idle.pop() {
            let Some(task) = coordinator.next_task() else {
                idle.push(helper);
                break;
            };
            busy.push(run_remotely(helper, EncodedJob::named(<C::Task>::NAME, &task)));
        }
        let Some(done) = busy.next().await else { break };
        let (helper, report) = done?;
        coordinator.accept(decode(report)?);
        idle.push(helper);
        context.report(coordinator.progress());
    }
    context.note_helpers_memory(idle.iter().map(Worker::memory).sum());
    Ok(())
}

async fn run_remotely(
    mut helper: Worker,
    encoded_job: EncodedJob,
) -> Result<(Worker, wasm_bindgen::JsValue), Failure> {
    let reply = helper.run(encoded_job, &|_| ()).await?;
    Ok((helper, reply.0))
}
