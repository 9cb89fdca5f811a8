//! Decides which rules fire on an `RuleEvent` (a game event).

use super::{deeds::Firing, memory::RuleState};
use crate::model::{reached, ActorId, Blow, Body, EventKind, Lineage, RuleEvent};
use crate::{actor::Tick, world::World};
use assets::{Condition, Deed, Ground, Origin, Place, Subject, Trigger};
use base::grid::{bearing, Vec2};

/// A rule that fires again within this many `effects.beat` intervals does not restart its visual effect.
const BEATS_IN_A_STREAK: f32 = 1.5;

/// The actor that a set of rules runs for.
pub(crate) struct Holder<'a> {
    /// The holder's basic attack, from its position. A deed's `power` multiplies this damage.
    pub attack: Blow,
    /// `None` for a creature's shot, which can outlive the creature.
    pub body: Option<&'a Body>,
    /// The raider that it is roused against, and where it believes them to be.
    pub quarry: Option<(ActorId, Vec2)>,
    /// How many items it has stolen and still has.
    pub carried: usize,
}

impl<'a> Holder<'a> {
    pub fn new(attack: Blow, body: Option<&'a Body>) -> Self {
        Self {
            attack,
            body,
            quarry: None,
            carried: 0,
        }
    }

    /// Does the deeds of a behaviour, at the place of `occasion`.
    pub fn perform(
        &self,
        deeds: &[Deed],
        origin: &Origin,
        occasion: &RuleEvent,
        memory: &mut RuleState,
        tick: &mut Tick,
    ) {
        let lineage = occasion.lineage.then(origin, None);
        let mut firing = self.firing(lineage, occasion.at, occasion, memory);
        report_effect(deeds, origin, &firing, tick);
        deeds.iter().for_each(|deed| firing.perform(deed, tick));
    }

    fn firing<'f>(
        &self,
        lineage: Lineage,
        place: Vec2,
        occasion: &'f RuleEvent,
        memory: &'f mut RuleState,
    ) -> Firing<'f> {
        Firing {
            attack: Blow {
                lineage,
                is_crit: false,
                ..self.attack.clone()
            },
            place,
            aim: self.aim(occasion),
            quarry: self.quarry,
            carried: self.carried,
            occasion,
            memory,
        }
    }

    /// Runs the rules of one asset.
    pub fn run(
        &self,
        origin: &Origin,
        occasion: &RuleEvent,
        memory: &mut RuleState,
        tick: &mut Tick,
    ) {
        let (world, lineage) = (tick.world, &occasion.lineage);
        if matches!(occasion.when, Trigger::Landed | Trigger::Inside)
            && lineage.origin() != Some(origin)
        {
            return;
        }
        for (index, rule) in world
            .rules_of(origin)
            .iter()
            .enumerate()
            .filter(|(_, it)| it.when == occasion.when)
        {
            if !memory.allows(lineage.depth()) || lineage.has(origin, index) {
                continue;
            }
            let since = memory.since(origin, index);
            if !rule
                .only_if
                .iter()
                .all(|it| self.meets(it, occasion, since, memory, world))
            {
                continue;
            }
            memory.record_firing(origin, index);
            let place = match rule.at {
                Place::Holder => self.attack.from,
                Place::Event => occasion.at,
            };
            let mut firing =
                self.firing(lineage.then(origin, Some(index)), place, occasion, memory);
            let beat = world.config().effects.beat;
            if self.body.is_some() && since.is_none_or(|it| it > BEATS_IN_A_STREAK * beat) {
                report_effect(&rule.then, origin, &firing, tick);
            }
            rule.then.iter().for_each(|deed| firing.perform(deed, tick));
        }
    }

    fn aim(&self, occasion: &RuleEvent) -> f32 {
        let offset = occasion.at - self.attack.from;
        occasion.aim.unwrap_or_else(|| match self.body {
            Some(body) if offset == Vec2::ZERO => body.facing,
            _ => bearing(offset),
        })
    }

    fn meets(
        &self,
        condition: &Condition,
        occasion: &RuleEvent,
        since: Option<f32>,
        memory: &mut RuleState,
        world: &World,
    ) -> bool {
        let (target, hit, board) = (occasion.target.as_ref(), occasion.hit, &world.board);
        let is_seen = || {
            occasion.when == Trigger::Spotted
                || !board.wave_mobs.all.is_empty()
                || board.creatures.iter().any(|it| {
                    it.has_eyes_on(self.attack.by) || (it.has_eyes && it.body.id == self.attack.by)
                })
        };
        match *condition {
            Condition::Unseen {} => !is_seen(),
            Condition::Seen {} => is_seen(),
            Condition::Still {} => self.body.is_some_and(|it| it.velocity == Vec2::ZERO),
            Condition::StandingIn {
                ground: Ground::Bush,
            } => world.is_in_a_bush(self.attack.from),
            Condition::StandingIn {
                ground: Ground::Corruption,
            } => board.is_corrupted(self.attack.from),
            Condition::Crit {} => hit.is_some_and(|it| it.is_crit),
            Condition::Staggered {} => hit.is_some_and(|it| it.has_staggered),
            Condition::DealtBy { harm } => hit.is_some_and(|it| it.harm == Some(harm)),
            Condition::Status { ref status } => {
                target.is_some_and(|it| it.statuses.contains(status))
            }
            Condition::Tag { ref tag } => target
                .and_then(|it| it.def.as_ref())
                .is_some_and(|it| it.tags.contains(tag)),
            Condition::Health {
                of: Subject::Holder,
                share,
            } => self.body.is_some_and(|it| share.contains(it.health())),
            Condition::Health {
                of: Subject::Target,
                share,
            } => target.is_some_and(|it| share.contains(it.health)),
            Condition::Chance { chance } => memory.chance(chance),
            Condition::Cooldown { seconds } => since.is_none_or(|it| reached(it, seconds)),
        }
    }
}

fn report_effect(deeds: &[Deed], origin: &Origin, firing: &Firing, tick: &mut Tick) {
    let (area, aim) = (deeds.iter().find_map(Deed::area), firing.aim);
    let (radius, arc) = (area.map(|it| it.radius), area.and_then(|it| it.arc));
    let at = area.map_or(firing.place, |it| firing.centre_of(it));
    tick.report_from(origin, at, EventKind::Invoked { radius, arc, aim });
}

impl Tick<'_> {
    /// Passes an event that `blow` caused to the rules of the attacker.
    pub fn follow_up(&mut self, blow: &Blow, occasion: RuleEvent) {
        let occasion = RuleEvent {
            lineage: blow.lineage.clone(),
            ..occasion
        };
        match blow.lineage.origin() {
            Some(origin @ Origin::Creature(_)) => {
                let holder = Holder::new(blow.clone(), None);
                holder.run(origin, &occasion, &mut RuleState::unlimited(), self);
                // An elite's affixes also trigger on the hits of its shots.
                if occasion.when.is_a_hit() {
                    self.occur(blow.by, occasion);
                }
            }
            _ => self.occur(blow.by, occasion),
        }
    }
}
