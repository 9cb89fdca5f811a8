//! An elite: a creature with affixes. An affix gives a creature rules, as a boon does for a raider.
//!
//! Its tests are in `place/tests/features.rs`.

use super::Enemy;
use crate::model::{Blow, Cause, RuleEvent, Timer, Triggers, MAX_HEALTH};
use crate::scripts::effect::{Holder, RuleState};
use crate::{actor::Tick, world::World};
use assets::{combined_multiplier, AffixId, Change, Origin, Stat, Trigger};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Elite {
    pub memory: RuleState,
    pub next_beat: Timer,
}

impl Enemy {
    /// Empty unless it is an elite.
    pub fn affixes(&self) -> &[AffixId] {
        &self.placed.affixes
    }

    /// The combined multiplier of its affixes for a stat.
    pub(super) fn scale(&self, wanted: Stat, world: &World) -> f32 {
        let changes = self
            .affixes()
            .iter()
            .filter_map(|id| world.assets.affixes.get(id))
            .flat_map(|it| &it.change);
        combined_multiplier(changes.map(|it| match *it {
            Change::Stat { stat, times } if stat == wanted => times,
            _ => 1.0,
        }))
    }

    pub(super) fn full_health(&self, world: &World) -> f32 {
        let elite = match self.affixes() {
            [] => 1.0,
            _ => world.config().features.elite_health,
        };
        let health = world.creature_hp(&self.def) * elite * self.party_health_mult();
        health.min(MAX_HEALTH)
    }

    pub(super) fn blow(&self, cause: Cause, world: &World) -> Blow {
        let damage = world.creature_atk(&self.def) * self.scale(Stat::Damage, world);
        Blow {
            summoner: self.summoner(),
            ..Blow::of_creature(&self.body, &self.kind, cause, damage)
        }
    }

    fn origins(&self) -> impl Iterator<Item = Origin> + '_ {
        self.affixes().iter().cloned().map(Origin::Affix)
    }

    pub(super) fn affix_triggers(&self, world: &World) -> Triggers {
        self.affixes()
            .iter()
            .filter_map(|id| world.assets.affixes.get(id))
            .flat_map(|it| &it.rule)
            .map(|it| it.when)
            .collect()
    }

    pub(super) fn tick_affix_timers(&mut self, tick: &mut Tick) {
        let Some(elite) = &mut self.elite else { return };
        elite.memory.begin_tick(tick.world);
        if self.body.is_alive() && elite.next_beat.tick() {
            elite.next_beat = Timer(tick.world.config().effects.beat);
            tick.occur(self.body.id, RuleEvent::new(Trigger::Timer, self.body.at));
        }
    }

    pub(super) fn run_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        let Some(mut elite) = self.elite.take() else {
            return;
        };
        let holder = Holder {
            attack: self.blow(Cause::Melee, tick.world),
            body: Some(&self.body),
        };
        self.origins()
            .for_each(|it| holder.run(&it, occasion, &mut elite.memory, tick));
        self.elite = Some(elite);
    }
}
