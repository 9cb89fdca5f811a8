//! Each actor's position at the last two ticks, for interpolating the frames between them.

use base::grid::{Vec2, TILE};
use fyrox::fxhash::FxHashMap;
use shadow_raiders::{ActorId, Body, Presence, Viewpoint, DT};

/// A longer step is a teleport, and is not interpolated.
const MAX_STEP: f32 = 3.0 * TILE;
/// A sprite flips only once the `x` of its facing exceeds this. Otherwise it would flicker.
const FLIP_THRESHOLD: f32 = 0.15;
const FADE_SECONDS: f32 = 0.15;

#[derive(Clone, Copy, Default)]
pub(crate) struct Track {
    from: Vec2,
    to: Vec2,
    pub faces_left: bool,
    /// Rises from 0 to 1 as the actor comes into sight.
    pub opacity: f32,
}

impl Track {
    fn moved_to(self, at: Vec2, rightward: f32, is_seen: bool) -> Self {
        let has_jumped = self.to.distance_squared(at) > MAX_STEP * MAX_STEP;
        let fade = DT / if is_seen { FADE_SECONDS } else { -FADE_SECONDS };
        Self {
            from: if has_jumped { at } else { self.to },
            to: at,
            faces_left: match rightward.abs() < FLIP_THRESHOLD {
                true => self.faces_left,
                false => rightward < 0.0,
            },
            opacity: (self.opacity + fade).clamp(0.0, 1.0),
        }
    }

    pub fn at(&self, alpha: f32) -> Vec2 {
        self.from.lerp(self.to, alpha)
    }
}

#[derive(Default)]
pub(crate) struct Motion {
    tracks: FxHashMap<u32, Track>,
    earlier: FxHashMap<u32, Track>,
    /// The predicted track of a network guest's own raider, which is drawn ahead of the simulation.
    predicted: Option<(ActorId, Track)>,
}

impl Motion {
    pub fn of(&self, id: ActorId) -> Track {
        let predicted = self.predicted.filter(|it| it.0 == id).map(|it| it.1);
        predicted
            .or(self.tracks.get(&id.0).copied())
            .unwrap_or_default()
    }

    /// Records a body's predicted position, `ticks` after the previous prediction.
    pub fn set_predicted(&mut self, body: &Body, ticks: u32) {
        let mut earlier = self.of(body.id);
        earlier.to = body.at.lerp(earlier.to, 1.0 / ticks as f32);
        self.predicted = Some((body.id, earlier.moved_to(body.at, body.facing.cos(), true)));
    }

    /// Records the positions after a tick, and drops actors that no longer exist.
    pub fn update(&mut self, raid: &Viewpoint) {
        std::mem::swap(&mut self.tracks, &mut self.earlier);
        self.tracks.clear();
        for body in raid.raiders().map(|raider| &raider.body) {
            self.record(body.id, body.at, body.facing.cos(), true);
        }
        for enemy in raid.enemies() {
            let (body, is_seen) = (&enemy.body, raid.presence(enemy) == Presence::Seen);
            self.record(body.id, body.at, body.facing.cos(), is_seen);
        }
        let things = (raid.lamps().map(|it| &it.body))
            .chain(raid.props().map(|it| &it.body))
            .chain(raid.hazards().map(|it| &it.body));
        for body in raid.nests().map(|nest| &nest.body).chain(things) {
            self.record(body.id, body.at, 1.0, true);
        }
        for mob in raid.wave_mobs() {
            self.record(mob.body.id, mob.body.at, mob.heading.x, true);
        }
        for body in raid.infantry().map(|soldier| &soldier.body) {
            self.record(body.id, body.at, body.facing.cos(), true);
        }
        for pickup in raid.pickups() {
            self.record(pickup.id, pickup.at, 1.0, true);
        }
        for shot in raid.projectiles() {
            self.record(shot.id, shot.at, 1.0, true);
        }
    }

    fn record(&mut self, id: ActorId, at: Vec2, rightward: f32, is_seen: bool) {
        let earlier = self.earlier.get(&id.0).copied().unwrap_or(Track {
            from: at,
            to: at,
            faces_left: false,
            opacity: f32::from(is_seen),
        });
        self.tracks
            .insert(id.0, earlier.moved_to(at, rightward, is_seen));
    }
}
