//! Workers that are between jobs. Reusing one saves its start-up and keeps its code warm.

use plyground_engine::{Failure, wire::Worker};
use std::cell::{Cell, RefCell};

const MOST_IDLE: usize = 3;
/// A worker's memory never shrinks, so one that has grown past this is not kept.
const MOST_IDLE_BYTES: u32 = 64 << 20;

thread_local! {
    /// The longest idle first.
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
    /// The bundle's pages are gone, so no worker should stand by.
    static DISMISSED: Cell<bool> = const { Cell::new(false) };
}

pub fn dismiss_workers() {
    DISMISSED.set(true);
    IDLE.take();
}

pub fn take(program: &'static str) -> Result<Worker, Failure> {
    DISMISSED.set(false);
    match place_of_idle(program) {
        Some(place) => Ok(IDLE.with_borrow_mut(|idle| idle.remove(place))),
        None => Worker::spawn(program),
    }
}

pub fn give_back(worker: Worker) {
    if worker.memory() > MOST_IDLE_BYTES {
        return;
    }
    IDLE.with_borrow_mut(|idle| {
        if idle.len() == MOST_IDLE {
            idle.remove(0);
        }
        idle.push(worker);
    });
}

/// Starts a worker in place of one that was ended, so that the next job need not wait for it.
pub fn replace(program: &'static str) {
    if place_of_idle(program).is_none()
        && !DISMISSED.get()
        && let Ok(worker) = Worker::spawn(program)
    {
        give_back(worker);
    }
}

fn place_of_idle(program: &str) -> Option<usize> {
    IDLE.with_borrow(|idle| idle.iter().rposition(|worker| worker.program() == program))
}
