//! Rules in a player's words. A card's figures come from here, so they cannot differ from the asset's.

use super::{Change, Condition, Deed, Harm, PatchKind, Rule, Subject, Trigger};
use crate::assets::{AbilityDef, Assets, BoonDef, CurseDef, StatusId};

/// A tile's side, in pixels.
const TILE: f32 = 40.0;

fn round(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn tiles(pixels: f32) -> String {
    match (pixels / TILE * 10.0).round() / 10.0 {
        1.0 => "1 tile".to_owned(),
        tiles => format!("{tiles} tiles"),
    }
}

fn percent(share: f32) -> String {
    format!("{}%", round(share * 100.0))
}

fn status_name(id: &StatusId, assets: &Assets) -> String {
    assets
        .statuses
        .get(id)
        .map_or(id.to_string(), |it| it.name.to_lowercase())
}

impl BoonDef {
    /// A sentence for each change and each rule.
    pub fn figures(&self, assets: &Assets) -> Vec<String> {
        sentences(self.changes(), self.rules(), assets)
    }
}

impl CurseDef {
    /// A sentence for each change and each rule.
    pub fn figures(&self, assets: &Assets) -> Vec<String> {
        sentences(self.changes(), self.rules(), assets)
    }
}

fn sentences(changes: &[Change], rules: &[Rule], assets: &Assets) -> Vec<String> {
    let changes = changes.iter().flat_map(|it| it.words(assets));
    changes
        .chain(rules.iter().map(|it| it.words(assets)))
        .collect()
}

impl AbilityDef {
    /// A sentence for its pace and its reach, and one for each rule.
    pub fn figures(&self, assets: &Assets) -> Vec<String> {
        let pace = format!(
            "Every {} s, up to {} away.",
            round(self.cooldown),
            tiles(self.range)
        );
        [pace]
            .into_iter()
            .chain(self.rule.iter().map(|it| it.words(assets)))
            .collect()
    }
}

impl Change {
    fn words(&self, assets: &Assets) -> Vec<String> {
        vec![match *self {
            Self::Stat { stat, times } => {
                let name = stat.to_string().replace('_', " ");
                format!(
                    "{}{} ×{}.",
                    name[..1].to_uppercase(),
                    &name[1..],
                    round(times)
                )
            }
            Self::Pierce { count } => format!("Arrows pass through {count} more."),
            Self::Fork { count, power, .. } => {
                format!("A hit splits off {count} at ×{} damage.", round(power))
            }
            Self::Chain {
                count,
                range,
                power,
            } => format!(
                "A hit jumps {count}× within {}, at ×{} damage.",
                tiles(range),
                round(power)
            ),
            Self::Pull {} => "Hits draw in.".to_owned(),
            Self::Ability { ref ability } => {
                return assets
                    .abilities
                    .get(ability)
                    .map_or(Vec::new(), |it| it.figures(assets))
            }
        }]
    }
}

impl Rule {
    fn words(&self, assets: &Assets) -> String {
        let when = match self.when {
            Trigger::Dash => "On a dash".into(),
            Trigger::DashStep => "Along a dash".into(),
            Trigger::Shot => "On a shot".into(),
            Trigger::ArrowLanded => "Where an arrow lands".into(),
            Trigger::LastArrow => "Where the last arrow lands".into(),
            Trigger::HitDealt => "On a hit".into(),
            Trigger::HitTaken => "When hit".into(),
            Trigger::Kill => "On a kill".into(),
            Trigger::Backstab => "On a backstab".into(),
            Trigger::Spotted => "When spotted".into(),
            Trigger::Lost => "When they lose you".into(),
            Trigger::BushEntered => "Entering a bush".into(),
            Trigger::ContainerOpened => "On looting".into(),
            Trigger::Timer => format!(
                "Each {} s",
                round(assets.config.effects.as_ref().map_or(0.0, |it| it.beat))
            ),
            Trigger::Use => "On use".into(),
            Trigger::Landed => "Where it lands".into(),
            Trigger::Inside => "To a foe in it".into(),
        };
        let opening = Vec::from_iter(
            [when]
                .into_iter()
                .chain(self.conditions().iter().map(|it| it.words(assets))),
        );
        let deeds = Vec::from_iter(self.then.iter().map(|it| it.words(assets)));
        format!("{}: {}.", opening.join(", "), deeds.join("; "))
    }
}

impl Condition {
    fn words(&self, assets: &Assets) -> String {
        match *self {
            Self::Unseen {} => "unseen".into(),
            Self::Seen {} => "while seen".into(),
            Self::Still {} => "standing still".into(),
            Self::StandingIn { ground } => format!("in the {ground}"),
            Self::Crit {} => "if a crit".into(),
            Self::Staggered {} => "if it staggers".into(),
            Self::DealtBy { harm: Harm::Fire } => "by fire".into(),
            Self::DealtBy { harm } => format!("by a {harm}"),
            Self::Status { ref status } => format!("if it is {}", status_name(status, assets)),
            Self::Tag { ref tag } => format!(
                "if it is {}",
                assets
                    .tags
                    .get(tag)
                    .map_or(tag.to_string(), |it| it.name.to_lowercase())
            ),
            Self::Health {
                of: Subject::Target,
                share,
            } if share.max == 0.0 => "if it kills".into(),
            Self::Health { of, share } => {
                let whose = if of == Subject::Holder { "your" } else { "its" };
                format!(
                    "at {} to {} of {whose} health",
                    percent(share.min),
                    percent(share.max)
                )
            }
            Self::Chance { chance } => format!("{} of the time", percent(chance)),
            Self::Cooldown { seconds } => format!("once in {} s", round(seconds)),
        }
    }
}

impl Deed {
    fn words(&self, assets: &Assets) -> String {
        let reach = self.area().map_or(String::new(), |it| match it.arc {
            Some(_) => format!(" in a cone of {}", tiles(it.radius)),
            None => format!(" within {}", tiles(it.radius)),
        });
        match *self {
            Self::Damage { power, .. } => format!("×{} damage{reach}", round(power)),
            Self::Explode { power, .. } => format!("a loud blast, ×{} damage{reach}", round(power)),
            Self::Status {
                ref status,
                seconds,
                on,
                ..
            } => {
                let whom = if on == Some(Subject::Holder) {
                    "you are "
                } else {
                    ""
                };
                format!(
                    "{whom}{} for {} s{reach}",
                    status_name(status, assets),
                    round(seconds)
                )
            }
            Self::Web { seconds } => format!("webbed for {} s", round(seconds)),
            Self::Push { distance, .. } => format!(
                "{} {}{reach}",
                if distance < 0.0 { "pulls" } else { "pushes" },
                tiles(distance.abs())
            ),
            Self::Patch {
                acts_as, seconds, ..
            } => match acts_as {
                PatchKind::Plain => format!("a patch for {} s", round(seconds)),
                PatchKind::Fire | PatchKind::Smoke => format!("{acts_as} for {} s", round(seconds)),
                _ => format!("a {acts_as} for {} s", round(seconds)),
            },
            Self::Launch {
                power, count: 1, ..
            } => format!("a shot at ×{} damage", round(power)),
            Self::Launch { power, count, .. } => {
                format!("{count} shots at ×{} damage", round(power))
            }
            Self::Lob { count: 1, .. } => "a throw".into(),
            Self::Lob { count, .. } => format!("{count} throws"),
            Self::Barrage { count, .. } => format!("a barrage of {count}"),
            Self::Noise { radius } => format!("a noise that carries {}", tiles(radius)),
            Self::Muffle { seconds, .. } => format!("silence for {} s{reach}", round(seconds)),
            Self::Heal { share } => format!("heal {}", percent(share)),
            Self::Summon {
                power,
                every,
                seconds,
                ..
            } => format!(
                "a familiar for {} s, ×{} damage every {} s",
                round(seconds),
                round(power),
                round(every)
            ),
            Self::Refund { what } => format!("{what} ready at once"),
        }
    }
}

#[test]
fn a_cards_figures_follow_its_asset() {
    let rule = "[[rule]]\nwhen = 'backstab'\nonly_if = [{ is = 'chance', chance = 0.25 }]\nthen = [{ do = 'status', status = 'blinded', seconds = 2, radius = 120 }]";
    let assets = crate::testing::rulebook()
        .draft
        .clone()
        .with_boon("flash", rule)
        .accepted();
    assert_eq!(
        assets.boons[&"flash".into()].figures(&assets),
        ["On a backstab, 25% of the time: blinded for 2 s within 3 tiles."]
    );
    assert_eq!(TILE, crate::grid::TILE);
}
