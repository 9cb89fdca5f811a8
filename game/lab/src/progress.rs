//! A long job's progress, shared with the thread that shows it and may cancel it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// 0 until the job has begun.
    pub fn total(&self) -> u64 {
        self.total.load(Relaxed)
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.done() as f32 / self.total().max(1) as f32
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn begin(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}
