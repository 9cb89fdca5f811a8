//! The one way to be hurt. All damage and every status is a [`Blow`], and [`deliver`] lands it.

use super::actor::Actor;
use super::effect::{Lineage, Occasion};
use super::limits::MAX_DAMAGE;
use super::order::{Message, Tick};
use super::status::Status;
use super::{ActorId, Body, Happening};
use crate::assets::{Assets, EnemyId, Harm, Origin, Trigger};
use crate::grid::Vec2;
use crate::text::THE_CORRUPTION;
use serde::{Deserialize, Serialize};

/// How a blow was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A swing or a swat, by anyone.
    #[default]
    Melee,
    Backstab,
    /// An arrow or a creature's shot.
    Shot,
    Blast,
    Fire,
    Spikes,
    /// The corruption's bite, which wears down without counting as a hit.
    Corruption,
    /// The corruption closing over a creature, which leaves no noise and no loot.
    Swallow,
    Cheat,
}

impl Cause {
    /// The kind of hit that rules take it for.
    pub(super) fn harm(self) -> Option<Harm> {
        match self {
            Self::Melee | Self::Backstab => Some(Harm::Blow),
            Self::Shot => Some(Harm::Shot),
            Self::Blast => Some(Harm::Blast),
            Self::Fire => Some(Harm::Fire),
            Self::Spikes | Self::Corruption | Self::Swallow | Self::Cheat => None,
        }
    }
}

impl From<Harm> for Cause {
    fn from(harm: Harm) -> Self {
        match harm {
            Harm::Blow => Self::Melee,
            Harm::Shot => Self::Shot,
            Harm::Blast => Self::Blast,
            Harm::Fire => Self::Fire,
        }
    }
}

/// Whose side a blow is on, which decides whom its shots and blasts can hurt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Allegiance {
    /// Hurts creatures, nests and wave mobs.
    #[default]
    Raiders,
    /// Hurts raiders.
    Warren,
    /// Hurts the fort as well, and makes no noise.
    Waves,
    /// Hurts raiders and creatures alike.
    Hazards,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Culprit {
    Asset(Origin),
    /// As a raid that release 0.2 saved has it.
    Named(String),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Blow {
    /// Who is to blame, which for a shot is the shooter.
    pub by: ActorId,
    /// The boss that summoned them, if one did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summoner: Option<ActorId>,
    /// Where they stood.
    pub from: Vec2,
    pub cause: Cause,
    /// The creature or the hazard that dealt it, if one did.
    pub creature: Option<Culprit>,
    pub damage: f32,
    /// It takes all the health that there is, whatever its damage.
    pub is_fatal: bool,
    pub is_crit: bool,
    pub side: Allegiance,
    /// Against a creature's poise.
    pub impact: f32,
    pub lineage: Lineage,
    /// What it leaves behind, and for how many seconds.
    pub status: Option<(Status, f32)>,
}

impl Blow {
    pub fn new(by: ActorId, from: Vec2, cause: Cause, damage: f32) -> Self {
        Self {
            by,
            from,
            cause,
            damage,
            ..Default::default()
        }
    }

    pub fn of(by: &Body, cause: Cause, damage: f32) -> Self {
        Self::new(by.id, by.at, cause, damage)
    }

    pub fn of_creature(by: &Body, kind: &EnemyId, cause: Cause, damage: f32) -> Self {
        Self {
            creature: Some(Culprit::Asset(Origin::Creature(kind.clone()))),
            side: Allegiance::Warren,
            ..Self::of(by, cause, damage)
        }
    }

    pub fn fatal(by: ActorId, from: Vec2, cause: Cause) -> Self {
        Self {
            is_fatal: true,
            ..Self::new(by, from, cause, 0.0)
        }
    }

    pub fn crit(self, mult: f32) -> Self {
        Self {
            is_crit: true,
            damage: self.damage * mult,
            ..self
        }
    }

    fn limited(self) -> Self {
        Self {
            damage: self.damage.min(MAX_DAMAGE),
            ..self
        }
    }

    /// Whether this boss dealt it, or a creature that the boss summoned.
    pub fn is_from_boss(&self, boss: ActorId) -> bool {
        self.by == boss || self.summoner == Some(boss)
    }

    /// What a player is told hurt them.
    pub fn culprit<'a>(&'a self, assets: &'a Assets) -> &'a str {
        match &self.creature {
            None => THE_CORRUPTION,
            Some(Culprit::Named(name)) => name,
            Some(Culprit::Asset(origin)) => match origin {
                Origin::Creature(id) => assets.enemies.get(id).map(|it| it.name.as_str()),
                Origin::Hazard(id) => assets.hazards.get(id).map(|it| it.name.as_str()),
                _ => None,
            }
            .unwrap_or(origin.id()),
        }
    }

    /// Returns the health that was lost.
    fn land_on(&self, body: &mut Body, end: Happening, tick: &mut Tick) -> f32 {
        let damage = if self.is_fatal { body.hp } else { self.damage };
        let lost = damage.min(body.hp);
        body.hp -= lost;
        let mut report = |what| tick.report_harm(body.at, what, self);
        if self.cause == Cause::Swallow {
            report(Happening::Swallowed);
            return lost;
        }
        if self.cause != Cause::Corruption {
            body.since_hit = 0.0;
        }
        report(Happening::Hit {
            by: self.by,
            damage,
            crit: self.is_crit,
        });
        if !body.is_alive() {
            report(end);
            tick.tell(self.by, Message::Credit);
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

/// Lets `victim` brace, lands what gets through, and lets it suffer. `None` if nothing landed.
pub(super) fn deliver(blow: Blow, victim: &mut dyn Actor, tick: &mut Tick) -> Option<()> {
    victim.body_mut().filter(|body| body.is_alive())?;
    // Limited before the multipliers too, since infinity times 0 is not a number.
    let mut blow = victim.brace(blow.limited(), tick)?;
    if let Some(it) = victim.sufferer() {
        blow.damage *= it.ailments.scale(tick.world, |it| it.damage_taken);
        if it.def.is_some() {
            blow.damage *= tick.world.bite_on_creatures(&blow);
        }
    }
    let (blow, end) = (blow.limited(), victim.end_of_health(tick.world));
    let lost = blow.land_on(victim.body_mut()?, end, tick);
    let has_staggered = victim.sufferer().is_some_and(|mut it| it.reel(&blow, tick));
    victim.suffer(&blow, lost, tick);
    set_off_rules(&blow, victim.body_mut()?, has_staggered, tick);
    Some(())
}

fn set_off_rules(blow: &Blow, victim: &Body, has_staggered: bool, tick: &mut Tick) {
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
            Occasion::of_hit(when, blow, (victim.id, victim.at), has_staggered),
        );
    }
    let taken = Occasion::of_hit(Trigger::HitTaken, blow, (blow.by, blow.from), false);
    tick.occur(
        victim.id,
        Occasion {
            at: victim.at,
            ..taken
        }
        .aimed(crate::grid::bearing(blow.from - victim.at)),
    );
}

#[cfg(test)]
mod tests {
    use super::Cause;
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
