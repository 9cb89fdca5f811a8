//! Describes effect rules to players. Cards take their numbers from here, so they always match the asset.

use super::phrase::Phrase;
use crate::defs::{AbilityDef, BoonDef, CurseDef};
use crate::effect::{Change, Condition, Deed, Ground, Harm, PatchKind, Refund, Rule, Stat};
use crate::effect::{DoorMove, Recipient, Subject, Trigger};
use crate::{say, Assets};
use base::grid::TILE;

/// Words a distance in tiles, to one decimal.
pub(super) fn tiles(pixels: f32) -> Phrase {
    say!("tiles", count = (pixels / TILE * 10.0).round() / 10.0)
}

pub(super) fn percent(share: f32) -> Phrase {
    say!("percent", number = share * 100.0)
}

impl BoonDef {
    pub fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        sentences(&self.change, &self.rule, assets)
    }
}

impl CurseDef {
    pub fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        sentences(&self.change, &self.rule, assets)
    }
}

impl crate::GearDef {
    pub fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        sentences(&self.change, &self.rule, assets)
    }
}

impl crate::FittingDef {
    pub fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        sentences(&[], &self.rule, assets)
    }
}

fn sentences(changes: &[Change], rules: &[Rule], assets: &Assets) -> Vec<Phrase> {
    let changes = changes.iter().flat_map(|it| it.describe(assets));
    changes
        .chain(rules.iter().map(|it| it.describe(assets)))
        .collect()
}

impl AbilityDef {
    pub fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        let pace = say!(
            "ability-pace",
            seconds = self.cooldown,
            distance = tiles(self.range)
        );
        [pace]
            .into_iter()
            .chain(sentences(&[], &self.rule, assets))
            .collect()
    }
}

impl Change {
    fn describe(&self, assets: &Assets) -> Vec<Phrase> {
        vec![match *self {
            Self::Stat { stat, times } => {
                say!("change-stat", stat = stat.describe(), times = times)
            }
            Self::Pierce { count } => say!("change-pierce", count = count),
            Self::Fork { count, power, .. } => say!("change-fork", count = count, power = power),
            Self::Chain {
                count,
                range,
                power,
            } => say!(
                "change-chain",
                count = count,
                distance = tiles(range),
                power = power
            ),
            Self::Pull {} => say!("change-pull"),
            Self::Ability { ref ability } => {
                return assets
                    .abilities
                    .get(ability)
                    .map_or(Vec::new(), |it| it.describe(assets))
            }
        }]
    }
}

impl Stat {
    fn describe(self) -> Phrase {
        match self {
            Self::Speed => say!("stat-speed"),
            Self::Damage => say!("stat-damage"),
            Self::DamageTaken => say!("stat-damage-taken"),
            Self::Impact => say!("stat-impact"),
            Self::DrawTime => say!("stat-draw-time"),
            Self::FireInterval => say!("stat-fire-interval"),
            Self::DashCooldown => say!("stat-dash-cooldown"),
            Self::AbilityCooldown => say!("stat-ability-cooldown"),
            Self::Visibility => say!("stat-visibility"),
            Self::ShotNoise => say!("stat-shot-noise"),
            Self::CorruptionHarm => say!("stat-corruption-harm"),
        }
    }
}

impl Trigger {
    pub(super) fn describe(self, assets: &Assets) -> Phrase {
        match self {
            Trigger::Dash => say!("when-dash"),
            Trigger::DashStep => say!("when-dash-step"),
            Trigger::Shot => say!("when-shot"),
            Trigger::ArrowLanded => say!("when-arrow-landed"),
            Trigger::LastArrow => say!("when-last-arrow"),
            Trigger::HitDealt => say!("when-hit-dealt"),
            Trigger::HitTaken => say!("when-hit-taken"),
            Trigger::Kill => say!("when-kill"),
            Trigger::Backstab => say!("when-backstab"),
            Trigger::Spotted => say!("when-spotted"),
            Trigger::Lost => say!("when-lost"),
            Trigger::BushEntered => say!("when-bush-entered"),
            Trigger::ContainerOpened => say!("when-container-opened"),
            Trigger::Use => say!("when-use"),
            Trigger::Landed => say!("when-landed"),
            Trigger::Inside => say!("when-inside"),
            Trigger::Death => say!("when-death"),
            Trigger::Entered => say!("when-entered"),
            Trigger::Left => say!("when-left"),
            Trigger::Cleared => say!("when-cleared"),
            Trigger::Raised => say!("when-raised"),
            Trigger::Reported => say!("when-reported"),
            Trigger::Timer => say!("when-timer", seconds = assets.config.effects.beat),
        }
    }
}

impl Rule {
    fn describe(&self, assets: &Assets) -> Phrase {
        let opening = [self.when.describe(assets)]
            .into_iter()
            .chain(self.only_if.iter().map(|it| it.describe(assets)));
        let deeds = self.then.iter().map(|it| it.describe(assets));
        say!(
            "rule",
            when = Phrase::joined(say!("between-conditions"), opening),
            deeds = Phrase::joined(say!("between-deeds"), deeds)
        )
    }
}

impl Condition {
    pub(super) fn describe(&self, assets: &Assets) -> Phrase {
        match *self {
            Self::Unseen {} => say!("if-unseen"),
            Self::Seen {} => say!("if-seen"),
            Self::Still {} => say!("if-still"),
            Self::StandingIn { ground } => match ground {
                Ground::Bush => say!("if-in-bush"),
                Ground::Corruption => say!("if-in-corruption"),
            },
            Self::Crit {} => say!("if-crit"),
            Self::Staggered {} => say!("if-staggered"),
            Self::DealtBy { harm } => match harm {
                Harm::Blow => say!("if-by-blow"),
                Harm::Shot => say!("if-by-shot"),
                Harm::Blast => say!("if-by-blast"),
                Harm::Fire => say!("if-by-fire"),
            },
            Self::Status { ref status } => say!("if-status", status = assets.name(status)),
            Self::Tag { ref tag } => say!("if-tag", tag = assets.name(tag)),
            Self::Health { of, share } => match of {
                Subject::Target if share.max == 0.0 => say!("if-kills"),
                Subject::Target => say!(
                    "if-its-health",
                    least = percent(share.min),
                    most = percent(share.max)
                ),
                Subject::Holder => say!(
                    "if-your-health",
                    least = percent(share.min),
                    most = percent(share.max)
                ),
            },
            Self::Chance { chance } => say!("if-chance", chance = percent(chance)),
            Self::Cooldown { seconds } => say!("if-cooldown", seconds = seconds),
        }
    }
}

impl Deed {
    pub(super) fn describe(&self, assets: &Assets) -> Phrase {
        let mut deed = self.describe_action(assets);
        deed = match (self, self.recipient()) {
            (_, Some(Recipient::Friends)) => say!("deed-on-friends", deed = deed),
            (Self::Heal { .. }, Some(Recipient::Target)) => say!("deed-on-target", deed = deed),
            (Self::Damage { .. }, Some(Recipient::Holder)) => say!("deed-on-self", deed = deed),
            _ => deed,
        };
        match self.tag() {
            Some(tag) => say!("deed-on-tag", deed = deed, tag = assets.name(tag)),
            None => deed,
        }
    }

    fn describe_action(&self, assets: &Assets) -> Phrase {
        let around = |deed: Phrase| match self.area() {
            Some(area) if area.arc.is_some() => {
                say!("deed-in-cone", deed = deed, distance = tiles(area.radius))
            }
            Some(area) => say!("deed-within", deed = deed, distance = tiles(area.radius)),
            None => deed,
        };
        match *self {
            Self::Damage { power, .. } => around(say!("deed-damage", power = power)),
            Self::Explode { power, .. } => around(say!("deed-explode", power = power)),
            Self::Status {
                ref status,
                seconds,
                on,
                ..
            } => around(match on {
                Recipient::Holder => say!(
                    "deed-own-status",
                    status = assets.name(status),
                    seconds = seconds
                ),
                _ => say!(
                    "deed-status",
                    status = assets.name(status),
                    seconds = seconds
                ),
            }),
            Self::Web { seconds } => say!("deed-web", seconds = seconds),
            Self::Push { distance, .. } if distance < 0.0 => {
                around(say!("deed-pull", distance = tiles(-distance)))
            }
            Self::Push { distance, .. } => around(say!("deed-push", distance = tiles(distance))),
            Self::Patch {
                acts_as, seconds, ..
            } => match acts_as {
                PatchKind::Plain => say!("deed-patch", seconds = seconds),
                PatchKind::Fire => say!("deed-fire", seconds = seconds),
                PatchKind::Trap => say!("deed-trap", seconds = seconds),
                PatchKind::Bush => say!("deed-bush", seconds = seconds),
                PatchKind::Smoke => say!("deed-smoke", seconds = seconds),
                PatchKind::Decoy => say!("deed-decoy", seconds = seconds),
            },
            Self::Launch { power, count, .. } => say!("deed-launch", count = count, power = power),
            Self::Lob { count, .. } => say!("deed-lob", count = count),
            Self::Barrage { count, .. } => say!("deed-barrage", count = count),
            Self::Noise { radius } => say!("deed-noise", distance = tiles(radius)),
            Self::Muffle { seconds, .. } => around(say!("deed-muffle", seconds = seconds)),
            Self::Heal { share, .. } => around(say!("deed-heal", share = percent(share))),
            Self::Steal { .. } => say!("deed-steal"),
            Self::Drop {} => say!("deed-drop"),
            Self::Relight { radius } => say!("deed-relight", distance = tiles(radius)),
            Self::Warn { radius } => say!("deed-warn", distance = tiles(radius)),
            Self::Reinforce {
                count, hunts: true, ..
            } => say!("deed-hunters", count = count),
            Self::Reinforce { count, .. } => say!("deed-reinforce", count = count),
            Self::Corrupt { distance, .. } => say!("deed-corrupt", distance = tiles(distance)),
            Self::Alarm { radius, .. } => say!("deed-alarm", distance = tiles(radius)),
            Self::Switch { to, .. } => match to {
                DoorMove::Open => say!("deed-open"),
                DoorMove::Shut => say!("deed-shut"),
                DoorMove::Toggle => say!("deed-toggle"),
            },
            Self::Say { ref text } => say!("deed-say", words = super::spoken_line(text)),
            Self::Summon {
                power,
                every,
                seconds,
                ..
            } => say!(
                "deed-summon",
                seconds = seconds,
                power = power,
                every = every
            ),
            Self::Refund { what } => match what {
                Refund::Dash => say!("deed-refund-dash"),
                Refund::Ability => say!("deed-refund-ability"),
                Refund::Arrows => say!("deed-refund-arrows"),
            },
        }
    }
}
