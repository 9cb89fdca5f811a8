//! A sweep of many seeds, run on a background thread.

use crate::job::Job;
use assets::{Assets, NoSuchFloor};
use lab::{missing_rooms, FloorSweep, SweepTarget};
use std::sync::Arc;

pub struct Sweep {
    pub seeds: u32,
    pub job: Option<Job<Result<Vec<FloorSweep>, NoSuchFloor>>>,
    pub results: Vec<FloorSweep>,
    /// The assets that the latest sweep used.
    pub assets: Option<Arc<Assets>>,
    /// Limits the charts to one floor, after a sweep of all floors.
    pub focus: Option<SweepTarget>,
}

impl Default for Sweep {
    fn default() -> Self {
        Self {
            seeds: 1000,
            job: None,
            results: Vec::new(),
            assets: None,
            focus: None,
        }
    }
}

impl Sweep {
    pub fn poll(&mut self) -> Option<Result<String, String>> {
        let was_cancelled = self.job.as_ref()?.progress.is_cancelled();
        match Job::finish(&mut self.job)? {
            Ok(Ok(results)) => self.results = results,
            Ok(Err(error)) => return Some(Err(error.to_string())),
            Err(crash) => return Some(Err(crash.to_owned())),
        }
        let missing = self
            .assets
            .as_ref()
            .and_then(|it| missing_rooms(it, &self.results));
        let count: usize = self
            .results
            .iter()
            .map(|it| it.samples.len() + it.unbuilt.len())
            .sum();
        Some(
            match self.results.iter().map(FloorSweep::failures).sum::<usize>()
                + missing.map_or(0, |it| it.len())
            {
                0 if was_cancelled => Ok("The sweep was cancelled.".to_owned()),
                0 => Ok(format!("Swept {count} seeds: all pass.")),
                failures => Err(format!("Swept {count} seeds: {failures} fail.")),
            },
        )
    }

    pub fn focused(&self) -> impl Iterator<Item = &FloorSweep> {
        self.results
            .iter()
            .filter(|it| self.focus.is_none_or(|subject| subject == it.subject))
    }
}
