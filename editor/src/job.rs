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

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
