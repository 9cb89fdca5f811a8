//! Many bodies, indexed by position.

use super::id::ActorId;
use base::grid::{Neighbours, Vec2};

/// The part of a body that collision checks need.
#[derive(Clone, Copy, Debug)]
pub struct Collider {
    pub id: ActorId,
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// Other bodies cannot push it.
    pub is_fixed: bool,
}

/// Bodies in order of id, with a spatial index.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub all: Vec<Collider>,
    nearby: Neighbours<Collider>,
    widest: f32,
}

impl Crowd {
    pub(crate) fn index(&mut self) {
        self.nearby.rebuild(&self.all, |blip| blip.at);
        self.widest = self
            .all
            .iter()
            .fold(0.0, |widest, blip| blip.radius.max(widest));
    }

    /// Every body that may touch a circle, and a few that do not.
    pub fn touching(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &Collider> {
        self.nearby.around(at, radius + self.widest)
    }

    /// Like `touching`, but yields contiguous slices.
    #[inline]
    pub fn rows_touching(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &[Collider]> {
        self.nearby.rows_around(at, radius + self.widest)
    }

    pub fn nearest(
        &self,
        at: Vec2,
        reach: f32,
        accept: impl Fn(&Collider) -> bool,
    ) -> Option<&Collider> {
        self.nearby.nearest(at, reach, |blip| blip.at, accept)
    }

    pub fn get(&self, id: ActorId) -> Option<&Collider> {
        self.all
            .get(self.all.binary_search_by_key(&id, |blip| blip.id).ok()?)
    }
}
