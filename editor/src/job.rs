//! Work that runs on a background thread, reports progress and can be cancelled.

use lab::Progress;
use std::sync::Arc;
use std::thread::JoinHandle;

/// Dropping a job cancels it.
pub struct Job<T> {
    pub progress: Arc<Progress>,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        Self {
            progress,
            thread: Some(std::thread::spawn(move || work(&shared))),
        }
    }

    /// If the job in `slot` has finished, removes it and returns its result.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T, &'static str>> {
        let mut job =
            slot.take_if(|job| job.thread.as_ref().is_some_and(JoinHandle::is_finished))?;
        let result = job.thread.take()?.join();
        Some(result.map_err(|_| "A background job crashed; the terminal says where."))
    }
}

impl<T: Send + 'static> Job<Result<T, String>> {
    /// Returns a status message when the job in `slot` ends. `keep` stores its result and gives that message.
    /// A cancelled job's result is discarded, because it is partial and would mislead.
    pub fn poll(
        slot: &mut Option<Self>,
        keep: impl FnOnce(T) -> String,
    ) -> Option<Result<String, String>> {
        let was_cancelled = slot.as_ref()?.progress.is_cancelled();
        let result = Self::finish(slot)?.map_err(str::to_owned).and_then(|it| it);
        Some(match was_cancelled {
            true => Ok("The run was cancelled.".to_owned()),
            false => result.map(keep),
        })
    }
}

/// A job that can be run again, and its latest result.
pub struct Measurement<T> {
    pub job: Option<Job<Result<T, String>>>,
    pub latest: Option<T>,
}

impl<T> Default for Measurement<T> {
    fn default() -> Self {
        Self {
            job: None,
            latest: None,
        }
    }
}

impl<T: Send + 'static> Measurement<T> {
    pub fn start(&mut self, work: impl FnOnce(&Progress) -> Result<T, String> + Send + 'static) {
        self.job = Some(Job::start(work));
    }

    /// Returns a status message when the job ends.
    pub fn poll(&mut self, describe: impl FnOnce(&T) -> String) -> Option<Result<String, String>> {
        Job::poll(&mut self.job, |it| describe(self.latest.insert(it)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
