//! Cracking containers, one at a time, and collecting items.

use super::Raider;
use crate::actor::{Message, Tick};
use crate::model::{ActorId, EventKind, Intent, Item};
use crate::world::nearest;
use serde::{Deserialize, Serialize};

impl Raider {
    /// Cracks the tapped container, else the one already begun, else the nearest. A fight only pauses it.
    pub(super) fn crack(&mut self, intent: Intent, is_stab_ready: bool, tick: &mut Tick) {
        let (world, rules, at) = (tick.world, &tick.world.config().loot, self.body.at);
        let in_reach = || {
            world
                .board
                .containers
                .iter()
                .filter(|it| it.at.distance(at) <= rules.crack_reach)
        };
        let tapped = intent
            .tap
            .and_then(|tap| nearest(in_reach(), tap, rules.tap_reach, |it| it.at));
        let remembered = self
            .channel
            .filter(|channel| in_reach().any(|it| it.id == channel.container));
        self.channel = tapped
            .map(|it| CrackTarget {
                container: it.id,
                was_tapped: true,
            })
            .or(remembered);

        let is_fighting = self.bow.is_firing || self.is_in_melee() || self.was_hit_lately(world);
        // A backstab takes priority, unless the player tapped the container.
        let waits_for_stab =
            is_stab_ready && !self.channel.is_some_and(|channel| channel.was_tapped);
        self.cracking = None;
        if is_fighting || waits_for_stab {
            return;
        }
        let closest = || {
            nearest(in_reach(), at, rules.crack_reach, |it| it.at).map(|it| CrackTarget {
                container: it.id,
                was_tapped: false,
            })
        };
        self.channel = self.channel.or_else(closest);
        self.cracking = self.channel.map(|channel| channel.container);
        if let Some(container) = self.cracking {
            tick.tell(container, Message::Crack);
        }
    }

    pub(super) fn collect(&mut self, pickup: ActorId, item: Item, tick: &mut Tick) {
        match &item {
            Item::Salve if self.salves >= tick.world.config().player.potions_max => {
                tick.report(self.body.at, EventKind::SalvesFull);
                return tick.tell(pickup, Message::Left);
            }
            Item::Salve => self.salves += 1,
            Item::Timber(planks) => {
                self.timber = self.timber.saturating_add(*planks);
                self.tally.timber_found = self.tally.timber_found.saturating_add(*planks);
            }
            Item::Coins(_) | Item::Blueprints(_) | Item::Gear(_) => self.haul.add(&item),
        }
        tick.tell(pickup, Message::Taken);
        tick.report(self.body.at, EventKind::Took { item });
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct CrackTarget {
    container: ActorId,
    was_tapped: bool,
}
