//! A creature's rules: those of its def, and those of the affixes that make it an elite.
//!
//! Its tests are in `tests/rules.rs` and `place/tests/features.rs`.

use super::Enemy;
use crate::model::{Blow, Cause, Item, RuleEvent, Triggers, MAX_HEALTH};
use crate::scripts::effect::{CreatureRules, Holder};
use crate::{actor::Tick, world::World};
use assets::{combined_multiplier, AffixId, Change, Origin, Stat};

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

    pub(super) fn provide_rules(&mut self, world: &World) {
        let needs = !self.affixes().is_empty() || self.def.deeds().next().is_some();
        CreatureRules::provide(&mut self.rules, needs, &self.body, world);
    }

    /// What it has stolen, and still carries.
    pub fn loot(&self) -> &[Item] {
        self.rules.as_ref().map_or(&[], |it| &it.loot)
    }

    pub(super) fn rule_triggers(&self, world: &World) -> Triggers {
        let affixes = self
            .affixes()
            .iter()
            .filter_map(|id| world.assets.affixes.get(id));
        let rules = affixes.flat_map(|it| &it.rule).chain(&self.def.rule);
        rules.map(|it| it.when).collect()
    }

    /// Lends `work` this creature as a holder of rules, with the state of those rules.
    pub(super) fn as_holder(
        &mut self,
        world: &World,
        work: impl FnOnce(&Holder, &mut CreatureRules),
    ) {
        let holder = Holder {
            attack: self.blow(Cause::Melee, world),
            body: Some(&self.body),
            quarry: self.last_known(),
            carried: self.loot().len(),
        };
        if let Some(rules) = &mut self.rules {
            work(&holder, rules);
        }
    }

    pub(super) fn run_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        let affixes = self.affixes().iter().cloned().map(Origin::Affix);
        let origins = Vec::from_iter(affixes.chain([Origin::Mind(self.kind.clone())]));
        self.as_holder(tick.world, |holder, rules| {
            for origin in &origins {
                holder.run(origin, occasion, &mut rules.memory, tick);
            }
        });
    }
}
