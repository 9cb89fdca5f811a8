//! Where a raider will stand once intents that are still on their way to the host have been played.
//!
//! Its test is in the `tests` package, in `screens/lan.rs`.

use super::{fall::Fall, Raider};
use crate::{actor::Tick, model::Intent, world::World};

impl Raider {
    /// A copy that has walked on through a world that stands still. A script changes only itself, so the raid never notices.
    pub(crate) fn after(&self, intents: impl Iterator<Item = Intent>, world: &World) -> Self {
        let (mut raider, mut unheeded) = (self.clone(), Vec::new());
        for intent in intents {
            match raider.fall {
                _ if raider.body.is_alive() => {
                    raider.walk(intent, &mut Tick::new(world, self.body.id, &mut unheeded));
                }
                Some(Fall::Downed { .. }) => raider.crawl(intent, &world.config().party, world),
                _ => {}
            }
        }
        raider
    }
}
