//! The budget of a search.

pub use crate::base::Halt;
use crate::base::{Progress, Stopped, Watch};

/// Counts work against a limit. It is work and not time, so that every machine gives one answer.
pub struct Effort<'a, 'w> {
    watch: &'a mut Watch<'w>,
    spent: u64,
    limit: u64,
    next_report: u64,
}

impl<'a, 'w> Effort<'a, 'w> {
    const REPORT_EVERY: u64 = 4096;

    pub fn new(limit: u64, watch: &'a mut Watch<'w>) -> Self {
        Self { watch, spent: 0, limit, next_report: Self::REPORT_EVERY }
    }

    pub fn watch(&mut self) -> &mut Watch<'w> {
        self.watch
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Moves the limit to this much past what has been spent.
    pub fn allow(&mut self, more: u64) -> &mut Self {
        self.limit = self.spent.saturating_add(more);
        self
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Halt> {
        self.spent += work;
        if self.spent >= self.next_report {
            self.next_report = self.spent + Self::REPORT_EVERY;
            self.watch.report(Progress::new(self.spent, 0))?;
        }
        if self.spent > self.limit { Err(Halt::TooLarge) } else { Ok(()) }
    }
}

/// Meeting a limit becomes `None`, for work that can do without the answer.
pub(crate) fn if_affordable<T>(result: Result<T, Halt>) -> Result<Option<T>, Stopped> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::TooLarge) => Ok(None),
        Err(Halt::Stopped) => Err(Stopped),
    }
}
