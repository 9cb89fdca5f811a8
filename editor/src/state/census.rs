//! Counts how often the drawn rooms appear, on a background thread, while a room's scene is open.

use super::EditorState;
use crate::job::Job;
use assets::{Assets, RoomDef, RoomId};
use lab::{FloorSweep, SweepTarget};
use std::sync::Arc;

const SEEDS: u32 = 100;

#[derive(Default)]
pub struct Census {
    pub job: Option<Job<Vec<FloorSweep>>>,
    /// Empty while the count is running.
    pub floors: Vec<FloorSweep>,
    assets: Option<Arc<Assets>>,
}

impl EditorState {
    /// The room whose scene is on screen, as it was last saved.
    pub fn open_room(&self) -> Option<(&RoomId, &RoomDef)> {
        let (path, _) = self.library.scenes.open.as_ref()?;
        let (id, room) = self
            .library
            .assets
            .as_ref()?
            .rooms
            .iter()
            .find(|it| path.ends_with(&it.1.path))?;
        Some((id, room))
    }

    /// Starts a count if the assets have changed. Returns `true` if a count has just started or finished.
    pub(super) fn count_rooms(&mut self) -> bool {
        let is_counted = |it: &Arc<Assets>| {
            self.census
                .assets
                .as_ref()
                .is_some_and(|counted| Arc::ptr_eq(it, counted))
        };
        if let Some(assets) = self
            .library
            .assets
            .clone()
            .filter(|it| self.open_room().is_some() && !is_counted(it))
        {
            let floors = Vec::from_iter(assets.ladder().map(|it| SweepTarget::Floor(it.number)));
            let counted = assets.clone();
            let job = Job::start(move |progress| {
                lab::sweep(&counted, &floors, SEEDS, progress).unwrap_or_default()
            });
            self.census = Census {
                job: Some(job),
                floors: Vec::new(),
                assets: Some(assets),
            };
            return true;
        }
        let counted = Job::finish(&mut self.census.job);
        counted
            .map(|it| self.census.floors = it.unwrap_or_default())
            .is_some()
    }
}
