//! What a guard or a wave mob needs to run rules of its own: their state, their timer, and what they have stolen.

use super::memory::RuleState;
use crate::actor::{Message, Tick};
use crate::model::{Body, EventKind, Item, RuleEvent, Timer};
use crate::{scripts::loot::spill, world::World};
use assets::{EnemyDef, Trigger};
use base::chance::Stream;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CreatureRules {
    pub memory: RuleState,
    next_beat: Timer,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Item>,
}

impl CreatureRules {
    /// Longer than any fuse and the patch that follows it.
    const LONGEST_EFFECT: f32 = 120.0;

    /// Gives a creature this state if it `needs` it and has none. It is never taken away, since it may hold loot.
    pub fn provide(slot: &mut Option<Box<Self>>, needs: bool, body: &Body, world: &World) {
        if needs && slot.is_none() {
            let memory = RuleState::new(world.dice(Stream::Affixes(body.id.0)));
            *slot = Some(Box::new(Self {
                memory,
                ..Default::default()
            }));
        }
    }

    /// Seconds for which a dead creature must stay, because its bombs and patches still need its rules.
    pub fn afterlife(def: &EnemyDef) -> f32 {
        let is_needed = def
            .rule
            .iter()
            .any(|it| matches!(it.when, Trigger::Landed | Trigger::Inside));
        if is_needed {
            Self::LONGEST_EFFECT
        } else {
            0.0
        }
    }

    pub fn begin_tick(&mut self, body: &Body, tick: &mut Tick) {
        self.memory.begin_tick(tick.world);
        if body.is_alive() && self.next_beat.tick() {
            self.next_beat = Timer(tick.world.config().effects.beat);
            tick.occur(body.id, RuleEvent::new(Trigger::Timer, body.at));
        }
    }

    /// Handles `Stolen` and `DropLoot`.
    pub fn receive(&mut self, message: Message, body: &Body, tick: &mut Tick) {
        let must_drop = match message {
            Message::Stolen(item) => {
                tick.report(body.at, EventKind::Stole { item: item.clone() });
                self.loot.push(item);
                !body.is_alive()
            }
            other => matches!(other, Message::DropLoot),
        };
        if must_drop {
            self.drop_loot(body, tick);
        }
    }

    pub fn drop_loot(&mut self, body: &Body, tick: &mut Tick) {
        if !self.loot.is_empty() {
            let mut dice = tick.world.dice(Stream::Drops(body.id.0));
            spill(std::mem::take(&mut self.loot), body.at, &mut dice, tick);
            tick.report(body.at, EventKind::Dropped);
        }
    }
}
