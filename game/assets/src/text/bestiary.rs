//! What the bestiary says of a creature. All of it follows from its def.

use super::{effect_words::tiles, Phrase};
use crate::{say, Assets, EnemyDef, Go, Notice, SiegeTarget};

fn those_that_hold<const N: usize>(facts: [(bool, Phrase); N]) -> impl Iterator<Item = Phrase> {
    facts.into_iter().filter(|it| it.0).map(|it| it.1)
}

impl EnemyDef {
    pub fn habits(&self) -> Vec<Phrase> {
        let siege = self.siege.as_ref();
        let goes_for = |target| siege.is_some_and(|it| it.goes_for == target);
        let is_a_plain_shot = self.ranged.is_some() && self.bomb.is_none() && self.rocket.is_none();
        let facts = [
            (self.boss.is_some(), say!("habit-boss")),
            (self.nest.is_some(), say!("habit-nest")),
            (self.melee, say!("habit-melee")),
            (is_a_plain_shot, say!("habit-shoots")),
            (self.web.is_some(), say!("habit-web")),
            (self.fire.is_some(), say!("habit-fire")),
            (self.fan.is_some(), say!("habit-fan")),
            (
                self.bomb.is_some() || self.rocket.is_some(),
                say!("habit-blast"),
            ),
            (self.pack, say!("habit-pack")),
            (self.alarm.is_some(), say!("habit-runs-for-help")),
            (self.sweep != 0.0, say!("habit-sweeps")),
            (self.sees_in_shadow, say!("habit-sees-in-shadow")),
            (self.sees_into_bushes, say!("habit-sees-into-bushes")),
            (self.light.is_some(), say!("habit-light")),
            (goes_for(SiegeTarget::Raider), say!("habit-hunts")),
            (goes_for(SiegeTarget::Fort), say!("habit-batters")),
            (
                siege.is_some_and(|it| it.passes_gates),
                say!("habit-passes-gates"),
            ),
            (
                siege.is_some_and(|it| it.tower_damage < 1.0),
                say!("habit-armoured"),
            ),
            (
                siege.is_some_and(|it| it.burst.is_some()),
                say!("habit-bursts"),
            ),
            (siege.is_some_and(|it| it.lead > 0.0), say!("habit-leads")),
        ];
        let ears = self
            .hearing
            .iter()
            .map(|it| say!("habit-hears", distance = tiles(it.radius)));
        those_that_hold(facts).chain(ears).collect()
    }

    /// What each of its own reactions is about, and what it then does.
    pub fn reactions(&self, assets: &Assets) -> Vec<Phrase> {
        let reactions = self.behaviour.iter().filter_map(|it| it.reaction());
        let sentence = |it: crate::Reaction| {
            let thing = it.notices?.describe();
            let deeds = Phrase::list(it.then.iter().map(|it| it.describe(assets)));
            match (it.go, it.then) {
                (Go::Toward, []) => Some(say!("habit-follows", thing = thing)),
                (Go::Away, []) => Some(say!("habit-flees", thing = thing)),
                (_, []) => None,
                _ => Some(say!("habit-reacts", thing = thing, deeds = deeds)),
            }
        };
        reactions.filter_map(sentence).collect()
    }

    pub fn weaknesses(&self, assets: &Assets) -> Vec<Phrase> {
        let (config, has_eyes) = (&assets.config, self.vis_r > 0.0);
        let into_shadow = self.vis_r * config.light.shadow_share(self, false);
        let poise = self.poise.unwrap_or(config.poise.usual);
        let staggers = assets
            .gear
            .iter()
            .filter(|it| it.1.weapon.as_ref().is_some_and(|it| it.impact >= poise));
        let staggers = Vec::from_iter(staggers.map(|it| assets.name(it.0)));
        let answers = Vec::from_iter(
            assets
                .fittings
                .iter()
                .filter(|it| it.1.is_meant_for(self))
                .map(|it| assets.name(it.0)),
        );
        let can_be_staggered =
            config.poise.stagger > 0.0 && self.nest.is_none() && !staggers.is_empty();
        let facts = [
            (has_eyes && self.vis_a < 360.0, say!("weak-behind")),
            (
                has_eyes && config.rooms.dark && self.boss.is_none() && into_shadow < self.vis_r,
                say!("weak-shadow", distance = tiles(into_shadow)),
            ),
            (self.hearing.is_some(), say!("weak-lurk")),
            (self.doze.is_some(), say!("weak-dozes")),
            (self.sees_only_movement, say!("weak-still")),
            (self.nest.is_some(), say!("weak-nest")),
            (
                self.stationary && self.nest.is_none(),
                say!("weak-stationary"),
            ),
            (
                !answers.is_empty(),
                say!("weak-fitting", fittings = Phrase::list(answers)),
            ),
            (
                can_be_staggered,
                say!("weak-poise", weapons = Phrase::list(staggers)),
            ),
        ];
        those_that_hold(facts).collect()
    }
}

impl Notice {
    fn describe(self) -> Phrase {
        match self {
            Self::Raider => say!("thing-raider"),
            Self::Friend | Self::CalmFriend => say!("thing-friend"),
            Self::HurtFriend => say!("thing-hurt-friend"),
            Self::Body => say!("thing-body"),
            Self::Pickup => say!("thing-pickup"),
            Self::Bush => say!("thing-bush"),
            Self::OpenDoor => say!("thing-open-door"),
            Self::Lamp => say!("thing-lamp"),
        }
    }
}
