//! A building's fitting: buying it, and running its rules.

#[cfg(test)]
mod tests;

use super::building::Building;
use crate::actor::{Message, Tick};
use crate::model::{ActorId, Blow, Cause, EventKind, Phase, Refusal, RuleEvent, Timer, Triggers};
use crate::scripts::effect::{Holder, RuleState};
use crate::world::World;
use assets::{FittingDef, FittingId, Origin, Trigger};
use base::chance::Stream;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fitting {
    id: FittingId,
    memory: RuleState,
    next_beat: Timer,
}

impl Building {
    pub fn fitting(&self) -> Option<&FittingId> {
        self.fitting.as_ref().map(|it| &it.id)
    }

    /// Whether it could take this fitting, whatever the cost.
    pub fn takes(&self, def: &FittingDef) -> bool {
        self.is_standing() && self.fitting.is_none() && def.fits.contains(&self.kind)
    }

    /// Why a raider with this much timber cannot buy the fitting for it, if they cannot.
    pub(crate) fn refuses(&self, def: &FittingDef, timber: u32, world: &World) -> Option<Refusal> {
        if !matches!(world.board.phase, Phase::Idle { fill } if fill <= world.config().defense.build_lock)
        {
            Some(Refusal::ExtractionCalled)
        } else if !self.takes(def) {
            Some(Refusal::DoesNotFit)
        } else {
            (timber < def.cost).then(|| Refusal::Timber(def.cost - timber))
        }
    }

    pub(super) fn sell_fitting_to(
        &mut self,
        buyer: ActorId,
        id: FittingId,
        timber: u32,
        tick: &mut Tick,
    ) {
        let (world, at) = (tick.world, self.body.at);
        let Some(def) = world.assets.fittings.get(&id) else {
            return;
        };
        if let Some(why) = self.refuses(def, timber, world) {
            return tick.report(at, EventKind::Refused { why });
        }
        tick.tell(buyer, Message::Spend(def.cost));
        tick.report(
            at,
            EventKind::Fitted {
                slot: self.slot,
                fitting: id.clone(),
            },
        );
        let memory = RuleState::new(world.dice(Stream::Affixes(self.body.id.0)));
        self.fitting = Some(Box::new(Fitting {
            id,
            memory,
            next_beat: Timer::default(),
        }));
    }

    pub(super) fn advance_fitting(&mut self, tick: &mut Tick) {
        let Some(fitting) = &mut self.fitting else {
            return;
        };
        fitting.memory.begin_tick(tick.world);
        if self.body.is_alive() && tick.world.board.phase.is_fight_on() && fitting.next_beat.tick()
        {
            fitting.next_beat = Timer(tick.world.config().effects.beat);
            tick.occur(self.body.id, RuleEvent::new(Trigger::Timer, self.body.at));
        }
    }

    pub(super) fn rule_triggers(&self, world: &World) -> Option<Triggers> {
        let def = world.assets.fittings.get(self.fitting()?)?;
        Some(def.rule.iter().map(|it| it.when).collect())
    }

    pub(super) fn run_rules(&mut self, occasion: &RuleEvent, tick: &mut Tick) {
        let Some(Fitting { id, memory, .. }) = self.fitting.as_deref_mut() else {
            return;
        };
        let atk = tick.world.assets.fittings.get(id).map_or(0.0, |it| it.atk);
        let attack = Blow::of(
            &self.body,
            Cause::Melee,
            atk * tick.world.board.wave_strength,
        );
        Holder::new(attack, Some(&self.body)).run(
            &Origin::Fitting(id.clone()),
            occasion,
            memory,
            tick,
        );
    }
}
