//! Client-side prediction: where a raider will be once the host has played the intents still in transit.
//!
//! Its test is in the `tests` package, in `screens/lan.rs`.

use super::{fall::DownState, Raider};
use crate::{actor::Tick, model::Intent, world::World};

impl Raider {
    /// A copy, moved by `intents` through a frozen world. Its orders are dropped, so the raid is unchanged.
    pub(crate) fn predicted(&self, intents: impl Iterator<Item = Intent>, world: &World) -> Self {
        let (mut raider, mut ignored) = (self.clone(), Vec::new());
        for intent in intents {
            match raider.fall {
                _ if raider.body.is_alive() => {
                    raider.walk(intent, &mut Tick::new(world, self.body.id, &mut ignored));
                }
                Some(DownState::Downed { .. }) => {
                    raider.crawl(intent, &world.config().party, world)
                }
                _ => {}
            }
        }
        raider
    }
}
