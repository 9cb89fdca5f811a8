//! A recording that is being watched: where it is, and how the watcher has chosen to see it.

use super::launch::LaunchError;
use crate::ui::Replaying;
use base::grid::Vec2;
use fyrox::scene::Scene;
use session::replay::{Divergence, Playback, Timeline};
use shadow_raiders::{ActorId, Raid, Viewpoint};

/// A click picks a creature whose body is within this many pixels of it.
const PICK_REACH: f32 = 24.0;

pub(super) struct Viewer {
    pub playback: Playback,
    pub timeline: Timeline,
    /// A seek that waits for the next tick or frame, because a drag asks for many in between.
    pub wanted_tick: Option<u32>,
    pub is_fog_lifted: bool,
    inspected: Option<ActorId>,
    has_told_of_divergence: bool,
}

impl Viewer {
    /// `scene` holds the raid of `playback`, at its start.
    pub fn load(mut playback: Playback, scene: &mut Scene) -> Result<Self, LaunchError> {
        Ok(Self {
            timeline: Timeline::load(&mut playback, scene)?,
            playback,
            wanted_tick: None,
            is_fog_lifted: false,
            inspected: None,
            has_told_of_divergence: false,
        })
    }

    /// Returns the divergence the first time that the raid is at it or past it.
    pub fn new_divergence(&mut self, raid: &Raid) -> Option<Divergence> {
        let divergence = self.playback.check(raid)?.clone();
        (!std::mem::replace(&mut self.has_told_of_divergence, true)).then_some(divergence)
    }

    /// The tick that the raid is at, or is about to be at.
    pub fn tick(&self, raid: &Raid) -> u32 {
        self.wanted_tick.unwrap_or(raid.ticks())
    }

    /// Inspects the living creature that is nearest to `point`. A point near none ends the inspection.
    pub fn inspect(&mut self, point: Vec2, raid: &Viewpoint) {
        let bodies = (raid.enemies().map(|it| &it.body)).chain(raid.wave_mobs().map(|it| &it.body));
        // A sprite stands above its feet.
        let gaps = (bodies.filter(|it| it.is_alive())).map(|it| {
            (
                it.id,
                (it.at - Vec2::Y * it.radius).distance(point) - it.radius,
            )
        });
        let nearest = gaps
            .filter(|it| it.1 <= PICK_REACH)
            .min_by(|a, b| a.1.total_cmp(&b.1));
        self.inspected = nearest.map(|it| it.0);
    }

    pub fn replaying(&self, speed: f32) -> Replaying<'_> {
        Replaying {
            timeline: &self.timeline,
            speed,
            inspected: self.inspected,
        }
    }
}
