//! Runs one request, with progress on a terminal.

use crate::report::Report;
use indicatif::{ProgressBar, ProgressStyle};
use plyground_core::base::Progress;
use plyground_engine::{Failure, FromSettings, Job, JobContext, Settings};
use serde::Serialize;

pub struct Session {
    pub settings: Settings,
    json: bool,
    threads: usize,
}

impl Session {
    pub fn new(settings: Settings) -> Result<Self, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = settings.number("threads", "the number of threads", 1..=256)?;
        let threads = threads.map_or_else(cores, |threads| threads as usize);
        Ok(Self { json: settings.flag("json")?, settings, threads })
    }

    pub fn answer<J: Report + FromSettings>(&self) -> Result<String, Failure> {
        let job = J::from_settings(&self.settings)?;
        let answer = self.run(job.clone())?;
        self.present(&answer, || job.report(&answer))
    }

    pub fn present(
        &self,
        answer: &impl Serialize,
        prose: impl FnOnce() -> String,
    ) -> Result<String, Failure> {
        if self.json {
            return serde_json::to_string(answer).map_err(|e| Failure::Crashed(e.to_string()));
        }
        Ok(prose())
    }

    pub fn run<J: Job>(&self, job: J) -> Result<J::Answer, Failure> {
        // indicatif draws nothing unless standard error is a terminal.
        let bar = ProgressBar::new(1);
        let shown = bar.clone();
        let context = JobContext::new(self.threads, move |progress| {
            if let Some(least) = progress.lower_bound {
                let best = progress.best.map_or_else(|| "none".to_owned(), |best| best.to_string());
                shown.set_message(format!("best so far {best}, lower bound {least}"));
            }
            shown.set_style(style_for(&progress));
            shown.set_length(progress.total.max(progress.done));
            shown.set_position(progress.done);
        });
        let answer = context.complete(job);
        bar.finish_and_clear();
        answer
    }
}

/// Work whose end is unknown has no bar.
fn style_for(progress: &Progress) -> ProgressStyle {
    let template = if progress.total == 0 {
        "{spinner} {human_pos} steps {elapsed} {msg}"
    } else {
        "{bar:32} {percent:>3}% {elapsed} {msg}"
    };
    ProgressStyle::with_template(template).expect("the template is well formed")
}
