//! Finds effect rules that could never fire or do anything, and suggests fixes.

use super::Faults;
use crate::effect::{Condition, Deed, Recipient, Rule, Subject, Trigger};
use crate::{defs::BoonDef, kind::AssetKind, values::BoonId, Assets};

const MAX_RULES: usize = 32;
pub(super) const MAX_DEEDS: usize = 16;
const MAX_SPOKEN_LETTERS: usize = 80;

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    let all = assets.rule_holders();
    let every_deed = Vec::from_iter(assets.deeds().into_iter().map(|it| it.3));
    for &(kind, id, rules) in &all {
        let mut fault = |key: String, message: String| faults.add(kind, id, key, message);
        if rules.len() > MAX_RULES {
            fault(
                "rule".into(),
                format!("has {} entries; allowed: {MAX_RULES} at most", rules.len()),
            );
            continue;
        }
        if kind == AssetKind::Ability && !rules.iter().any(|it| it.when == Trigger::Use) {
            fault(
                "rule".into(),
                "the button would do nothing; give one rule when = \"use\"".into(),
            );
        }
        let mind = assets
            .enemies
            .get(&id.into())
            .filter(|_| kind == AssetKind::Enemy);
        let reactions = mind
            .iter()
            .flat_map(|it| &it.behaviour)
            .filter_map(|it| it.reaction());
        let can_fire = reachable(rules, &Vec::from_iter(reactions.flat_map(|it| it.then)));
        for (index, (rule, can_fire)) in rules.iter().zip(can_fire).enumerate() {
            if !can_fire {
                let deed = if rule.when == Trigger::Landed {
                    "launch, lob or barrage"
                } else {
                    "patch"
                };
                fault(
                    format!("rule[{index}].when"),
                    format!(
                        "`{}` can never fire; add a {deed} to another rule of this file that can",
                        rule.when
                    ),
                );
            }
            if !(1..=MAX_DEEDS).contains(&rule.then.len()) {
                fault(
                    format!("rule[{index}].then"),
                    format!("has {} deeds; allowed: 1 to {MAX_DEEDS}", rule.then.len()),
                );
            }
            for (place, condition) in rule.only_if.iter().enumerate() {
                if let Some(why) = never_holds(condition, rule, kind, &every_deed, assets) {
                    fault(
                        format!("rule[{index}].only_if[{place}]"),
                        format!("the rule can never fire: {why}"),
                    );
                }
            }
            for (place, deed) in rule.then.iter().enumerate() {
                if let Some(why) = does_nothing(deed, rule.when, kind, assets) {
                    fault(format!("rule[{index}].then[{place}]"), why);
                }
            }
        }
    }
    for (id, boon) in &assets.boons {
        check_offer(id, boon, assets, faults);
    }
}

/// Whether each rule can fire. `landed` and `inside` need a shot or a patch from another rule that can
/// fire, or from one of `others`.
fn reachable(rules: &[Rule], others: &[&Deed]) -> Vec<bool> {
    let mut can_fire = Vec::from_iter(
        rules
            .iter()
            .map(|it| !matches!(it.when, Trigger::Landed | Trigger::Inside)),
    );
    for _ in 0..2 {
        let deeds = Vec::from_iter(
            rules
                .iter()
                .zip(&can_fire)
                .filter(|it| *it.1)
                .flat_map(|it| &it.0.then)
                .chain(others.iter().copied()),
        );
        for (rule, can_fire) in rules.iter().zip(&mut can_fire) {
            *can_fire |= deeds.iter().any(|deed| {
                matches!(
                    (rule.when, deed),
                    (
                        Trigger::Landed,
                        Deed::Launch { .. } | Deed::Lob { .. } | Deed::Barrage { .. }
                    ) | (Trigger::Inside, Deed::Patch { .. })
                )
            });
        }
    }
    can_fire
}

fn never_holds(
    condition: &Condition,
    rule: &Rule,
    kind: AssetKind,
    every_deed: &[&Deed],
    assets: &Assets,
) -> Option<String> {
    let when = rule.when;
    let is_a_creature = matches!(kind, AssetKind::Affix | AssetKind::Enemy);
    Some(match condition {
        Condition::Crit {} | Condition::Staggered {} | Condition::DealtBy { .. }
            if !when.is_a_hit() =>
        {
            format!("`{when}` is not a hit; remove this, or pick hit_dealt, hit_taken, kill or backstab")
        }
        Condition::Crit {} | Condition::Staggered {}
            if when == Trigger::HitTaken && !is_a_creature =>
        {
            "a raider takes no crit and is never staggered; remove this".into()
        }
        Condition::Staggered {} if when == Trigger::HitTaken => {
            "only the dealer of a hit learns of a stagger; remove this".into()
        }
        Condition::Staggered {} if matches!(when, Trigger::Kill | Trigger::Death) => {
            "the dead do not stagger; remove this, or pick hit_dealt".into()
        }
        Condition::Staggered {} if assets.config.poise.stagger == 0.0 => {
            "nothing staggers; set poise.stagger in game.config".into()
        }
        Condition::Status { .. }
        | Condition::Tag { .. }
        | Condition::Health {
            of: Subject::Target,
            ..
        } if !when.has_a_target() => {
            format!("`{when}` has no target; remove this, or pick a trigger such as hit_dealt")
        }
        Condition::Status { status }
            if assets.statuses.contains_key(status)
                && !every_deed.iter().any(
                    |it| matches!(it, Deed::Status { status: applied, .. } if applied == status),
                ) =>
        {
            format!("nothing applies `{status}`; add a deed that does, here or in another boon")
        }
        Condition::Tag { tag }
            if assets.tags.contains_key(tag)
                && !assets
                    .enemies
                    .values()
                    .flat_map(|it| it.tags.iter())
                    .any(|it| it == tag) =>
        {
            format!("no creature has the tag `{tag}`; add it to the `tags` of an enemy")
        }
        Condition::Health {
            of: Subject::Target,
            share,
        } if when == Trigger::Kill && share.min > 0.0 => {
            "what is killed has no health; start the share at 0".into()
        }
        Condition::Health {
            of: Subject::Holder,
            share,
        } if share.max == 0.0 && !is_a_creature => {
            "a dead raider's rules are still; end the share above 0".into()
        }
        Condition::Chance { chance } if *chance == 0.0 => "its chance is 0; raise it".into(),
        Condition::Unseen {} if when == Trigger::Spotted => {
            "a raider who is spotted is seen; remove this".into()
        }
        Condition::Unseen {} if rule.only_if.contains(&Condition::Seen {}) => {
            "it asks for both seen and unseen; keep one".into()
        }
        Condition::Still {} if matches!(when, Trigger::Dash | Trigger::DashStep) => {
            "a dash is never still; remove this".into()
        }
        _ => return None,
    })
}

/// What is wrong with a deed wherever it stands.
pub(super) fn deed_fault(deed: &Deed, assets: &Assets) -> Option<String> {
    let is_unused = |tag| {
        assets.tags.contains_key(tag) && !assets.enemies.values().any(|it| it.tags.contains(tag))
    };
    if let Some(tag) = deed.tag().filter(|it| is_unused(it)) {
        return Some(format!(
            "no creature has the tag `{tag}`; add it to the `tags` of an enemy"
        ));
    }
    Some(match deed {
        Deed::Say { text } if !(1..=MAX_SPOKEN_LETTERS).contains(&text.trim().chars().count()) => {
            format!(
                "its text has {} letters; allowed: 1 to {MAX_SPOKEN_LETTERS}",
                text.trim().chars().count()
            )
        }
        Deed::Damage {
            radius: None,
            arc: Some(_),
            ..
        }
        | Deed::Status {
            radius: None,
            arc: Some(_),
            ..
        }
        | Deed::Push {
            radius: None,
            arc: Some(_),
            ..
        } => "an arc narrows a circle; give it a radius too".into(),
        _ => match (deed.recipient()?, deed.area()) {
            (Recipient::Holder, Some(_)) => {
                "the holder alone gets it; remove `radius` or `on`".into()
            }
            (Recipient::Friends, None) => "it reaches no friends; give it a radius".into(),
            _ => return None,
        },
    })
}

fn does_nothing(deed: &Deed, when: Trigger, kind: AssetKind, assets: &Assets) -> Option<String> {
    deed_fault(deed, assets).or_else(|| Some(match deed {
        Deed::Switch { wire: None, .. } if kind != AssetKind::Zone => "only a zone has a wire of its own; name a `wire`".into(),
        _ if deed.needs_a_target() && !when.has_a_target() => format!("`{when}` has no target to do this to; give it a radius, or pick a trigger such as hit_dealt"),
        _ if deed.needs_a_target() && when == Trigger::Kill => "the target of a kill is dead; give it a radius".into(),
        _ => return None,
    }))
}

fn check_offer(id: &BoonId, boon: &BoonDef, assets: &Assets, faults: &mut Faults) {
    let mut fault = |key: &str, message: String| faults.add(AssetKind::Boon, id, key, message);
    if boon.rule.is_empty() && boon.change.is_empty() {
        fault(
            "rule",
            "the boon does nothing; add a rule or a change".into(),
        );
    }
    if boon.is_better_than(id) {
        fault(
            "better_than",
            "a boon is not better than itself; remove its own name".into(),
        );
    }
    let is_obtainable = |tag| {
        assets
            .boons
            .iter()
            .any(|(other, it)| other != id && it.tags.contains(tag))
    };
    if boon.duo.as_ref().is_some_and(|it| it.len() != 2) {
        fault(
            "duo",
            "a duo has exactly two tags, one for each raider".into(),
        );
    }
    let duo = boon.duo.as_deref().unwrap_or_default();
    let needed = [("needs_tags", &boon.needs_tags[..]), ("duo", duo)];
    let needed = needed
        .into_iter()
        .flat_map(|(key, tags)| tags.iter().map(move |it| (key, it)));
    for (key, tag) in needed.filter(|&(_, it)| assets.tags.contains_key(it) && !is_obtainable(it)) {
        fault(
            key,
            format!("it can never be offered: no other boon has the tag `{tag}`; give it to one"),
        );
    }
}
