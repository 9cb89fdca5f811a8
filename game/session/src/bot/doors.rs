//! What the bot can do about doors: fetch a key, pull a lever, step into a zone, unlock a door or force it.

use super::observation::Observation;
use base::grid::{Cell, Vec2};
use shadow_raiders::ActorId;

/// Costs, in pixels, as in `planner/tasks.rs`.
const TO_OPEN_UP: f32 = 60.0;
const TO_TRY_A_ZONE: f32 = 300.0;
/// Dearer than any exploring, so that the bot does it only when nothing else leads on.
pub(super) const AS_A_LAST_RESORT: f32 = 6000.0;

/// A place to go and stand.
pub(super) struct Chore {
    pub id: ActorId,
    pub at: Vec2,
    /// `None` if it is worth doing only as a last resort.
    pub cost: Option<f32>,
}

impl Observation<'_> {
    pub fn chores(&self) -> Vec<Chore> {
        let raid = self.raid();
        let mut all = Vec::new();
        let mut add = |id, at: Vec2, cost| {
            if self.is_known_open(Cell::at(at)) {
                all.push(Chore { id, at, cost });
            }
        };
        for key in raid.keys().filter(|it| it.is_on_the_ground()) {
            add(key.id, key.at, Some(TO_OPEN_UP));
        }
        for lever in raid.levers().filter(|it| !it.is_pulled()) {
            add(lever.id, lever.at, Some(TO_OPEN_UP));
        }
        for zone in raid.zones().filter(|it| !it.has_been_entered) {
            zone.area
                .cells()
                .for_each(|it| add(zone.body.id, it.centre(), Some(TO_TRY_A_ZONE)));
        }
        for door in raid.doors().filter(|it| !it.is_open) {
            let has_key = raid.has_key_to(door);
            for side in Cell::at(door.at)
                .beside()
                .into_iter()
                .filter(|_| has_key || door.can_be_forced())
            {
                add(door.id, side.centre(), has_key.then_some(TO_OPEN_UP));
            }
        }
        all
    }

    /// The creatures and nests on explored ground that hold a key, or that keep an entered zone from being cleared.
    pub fn gatekeepers(&self) -> impl Iterator<Item = &shadow_raiders::Body> {
        let raid = self.raid();
        let of_zones = raid
            .zones()
            .filter(|it| it.has_been_entered)
            .flat_map(|it| it.creatures.iter().copied());
        let ids = raid.keys().filter_map(|it| it.guard()).chain(of_zones);
        let bodies = ids.filter_map(|id| {
            let creature = raid.actor::<shadow_raiders::Enemy>(id).map(|it| &it.body);
            creature.or_else(|| Some(&raid.actor::<shadow_raiders::Nest>(id)?.body))
        });
        bodies.filter(|it| it.is_alive() && self.is_known(Cell::at(it.at)))
    }
}
