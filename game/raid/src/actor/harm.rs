//! Applies damage. Every hit is a [`Blow`], and every blow goes through [`deliver`].

use super::{message::Message, Actor, Tick};
use crate::model::{Blow, Body, Cause, EventKind, RuleEvent};
use assets::Trigger;
use base::grid::bearing;

impl Blow {
    /// Returns the health that was lost.
    fn apply_to(&self, body: &mut Body, end: EventKind, tick: &mut Tick) -> f32 {
        let damage = if self.is_fatal { body.hp } else { self.damage };
        let lost = damage.min(body.hp);
        body.hp -= lost;
        let mut report = |what| tick.report_harm(body.at, what, self);
        if self.cause == Cause::Swallow {
            report(EventKind::Swallowed);
            return lost;
        }
        if self.cause != Cause::Corruption {
            body.since_hit = 0.0;
        }
        report(EventKind::Hit {
            by: self.by,
            damage,
            crit: self.is_crit,
        });
        if !body.is_alive() {
            report(end);
            tick.tell(self.by, Message::KillCredit);
        }
        if let Some(origin) = self.lineage.credit() {
            tick.tell(self.by, Message::Dealt(origin.clone(), lost));
        }
        if let Some((status, seconds)) = self.status {
            body.statuses.apply(status, seconds);
        }
        lost
    }
}

/// Calls `before_hit`, applies the blow that it returns, and calls `after_hit`. `None` if no blow landed.
pub(crate) fn deliver(blow: Blow, victim: &mut dyn Actor, tick: &mut Tick) -> Option<()> {
    victim.body_mut().filter(|body| body.is_alive())?;
    // Limited before the multipliers too, since infinity times 0 is not a number.
    let mut blow = victim.before_hit(blow.limited(), tick)?;
    if let Some(it) = victim.afflictable() {
        blow.damage *= it.ailments.scale(tick.world, |it| it.damage_taken);
        if it.def.is_some() {
            blow.damage *= tick.world.creature_damage_mult(&blow);
        }
    }
    let (blow, end) = (blow.limited(), victim.death_event(tick.world));
    let lost = blow.apply_to(victim.body_mut()?, end, tick);
    let has_staggered = victim
        .afflictable()
        .is_some_and(|mut it| it.apply_impact(&blow, tick));
    victim.after_hit(&blow, lost, tick);
    trigger_hit_rules(&blow, victim.body_mut()?, has_staggered, tick);
    Some(())
}

fn trigger_hit_rules(blow: &Blow, victim: &Body, has_staggered: bool, tick: &mut Tick) {
    if blow.cause.harm().is_none() {
        return;
    }
    let dealt = [
        (Trigger::HitDealt, true),
        (Trigger::Backstab, blow.cause == Cause::Backstab),
        (Trigger::Kill, !victim.is_alive()),
    ];
    for (when, _) in dealt.into_iter().filter(|it| it.1) {
        tick.follow_up(
            blow,
            RuleEvent::of_hit(when, blow, (victim.id, victim.at), has_staggered),
        );
    }
    let taken = RuleEvent::of_hit(Trigger::HitTaken, blow, (blow.by, blow.from), false);
    let taken = RuleEvent {
        at: victim.at,
        ..taken
    }
    .aimed(bearing(blow.from - victim.at));
    let death = (!victim.is_alive()).then(|| RuleEvent {
        when: Trigger::Death,
        ..taken.clone()
    });
    for occasion in [taken].into_iter().chain(death) {
        tick.occur(victim.id, occasion);
    }
}

#[cfg(test)]
mod tests {
    use crate::model::Cause;
    use crate::testing::*;

    #[test]
    fn every_hit_names_its_cause() {
        let cases = [
            ("hound", Cause::Melee),
            ("skeleton", Cause::Shot),
            ("bombardier", Cause::Blast),
            ("emberball", Cause::Fire),
        ];
        for (def, cause) in cases {
            let play = RaidBuilder::new()
                .unarmed()
                .hardy()
                .guard(def, [110.0, 0.0], TOWARD)
                .after(8.0);
            let hits = play.events.iter().filter(|it| is!(Hit { .. }, RAIDER)(it));
            let causes: Vec<_> = hits.map(|it| it.cause.unwrap()).collect();
            assert!(causes.contains(&cause), "{def}: {causes:?}");
        }
    }
}
