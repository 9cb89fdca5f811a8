//! Finds triggers and deeds that do not apply to their holder, and assets that have no effect.

use super::Faults;
use crate::effect::{Change, Deed, Rule, Stat, Trigger};
use crate::{defs::HazardTrigger, kind::AssetKind, Assets, BuildingKind};

pub(super) const HAZARD_TRIGGERS: &[Trigger] = &[
    Trigger::Use,
    Trigger::HitDealt,
    Trigger::Kill,
    Trigger::Landed,
    Trigger::Inside,
];
const CREATURE_TRIGGERS: &[Trigger] = &[
    Trigger::Timer,
    Trigger::Spotted,
    Trigger::Lost,
    Trigger::HitDealt,
    Trigger::HitTaken,
    Trigger::Kill,
    Trigger::Death,
    Trigger::Landed,
    Trigger::Inside,
];
const ZONE_TRIGGERS: &[Trigger] = &[
    Trigger::Entered,
    Trigger::Left,
    Trigger::Cleared,
    Trigger::HitDealt,
    Trigger::Kill,
    Trigger::Landed,
    Trigger::Inside,
];

const FITTING_TRIGGERS: &[Trigger] = &[
    Trigger::Timer,
    Trigger::Shot,
    Trigger::HitDealt,
    Trigger::HitTaken,
    Trigger::Kill,
    Trigger::Death,
    Trigger::Landed,
    Trigger::Inside,
];
const ALARM_TRIGGERS: &[Trigger] = &[Trigger::Raised, Trigger::Reported, Trigger::Timer];

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    use AssetKind::{Ability, Affix, Alarm, Boon, Curse, Enemy, Fitting, Gear, Zone};
    let for_others = [
        Trigger::Death,
        Trigger::Entered,
        Trigger::Left,
        Trigger::Cleared,
        Trigger::Raised,
        Trigger::Reported,
    ];
    let raiders = Vec::from_iter(
        Trigger::ALL
            .iter()
            .copied()
            .filter(|it| !for_others.contains(it)),
    );
    for (kind, id, rules) in assets.rule_holders() {
        let mut fault = |key: &str, message: &str| faults.add(kind, id, key, message);
        match kind {
            Boon | Ability | Curse | Gear => check_allowed(rules, &raiders, fault),
            Enemy => check_allowed(rules, CREATURE_TRIGGERS, fault),
            Zone if rules.is_empty() && assets.zones[&id.into()].description.is_empty() => {
                fault("rule", "the zone does nothing; add a rule")
            }
            Fitting if rules.is_empty() => fault("rule", "the fitting does nothing; add a rule"),
            Fitting => check_allowed(rules, FITTING_TRIGGERS, fault),
            Zone => check_allowed(rules, ZONE_TRIGGERS, fault),
            Alarm => check_allowed(rules, ALARM_TRIGGERS, fault),
            _ => {}
        }
    }
    for (kind, id, key, deed) in assets.deeds() {
        let whom = match deed {
            Deed::Summon { .. } | Deed::Refund { .. }
                if !matches!(kind, Boon | Ability | Curse | Gear) =>
            {
                "raiders"
            }
            Deed::Steal { .. } | Deed::Drop {} if !matches!(kind, Enemy | Affix) => "creatures",
            _ => continue,
        };
        faults.add(
            kind,
            id,
            key,
            format!("is for {whom} only; pick another deed"),
        );
    }
    for (id, fitting) in &assets.fittings {
        let shot = fitting.rule.iter().position(|it| it.when == Trigger::Shot);
        match shot.filter(|_| fitting.fits.iter().any(|&it| it != BuildingKind::Tower)) {
            _ if fitting.fits.is_empty() => faults.add(
                Fitting,
                id,
                "fits",
                "is empty; list at least one kind of building",
            ),
            Some(index) => faults.add(
                Fitting,
                id,
                format!("rule[{index}].when"),
                "only a tower shoots; pick another trigger, or list only \"tower\" under `fits`",
            ),
            None => {}
        }
    }
    for (id, hazard) in &assets.hazards {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Hazard, id, key, message);
        if !hazard.rule.iter().any(|it| it.when == Trigger::Use) {
            fault(
                "rule",
                "going off would do nothing; give one rule when = \"use\"",
            );
        }
        if hazard.set_off_by == HazardTrigger::Timer && hazard.rest.is_none() {
            fault(
                "set_off_by",
                "a timer would go off once, as the raid begins; give it a `rest`",
            );
        }
        check_allowed(&hazard.rule, HAZARD_TRIGGERS, fault);
    }
    for (id, affix) in &assets.affixes {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Affix, id, key, message);
        if affix.rule.is_empty() && affix.change.is_empty() {
            fault("rule", "the affix does nothing; add a rule or a change");
        }
        for (index, change) in affix.change.iter().enumerate() {
            if !matches!(
                change,
                Change::Stat {
                    stat: Stat::Speed | Stat::Damage | Stat::DamageTaken,
                    ..
                }
            ) {
                fault(
                    &format!("change[{index}]"),
                    "is for raiders only; allowed: the stats speed, damage and damage_taken",
                );
            }
        }
        check_allowed(&affix.rule, CREATURE_TRIGGERS, fault);
    }
    for (id, _) in assets
        .curses
        .iter()
        .filter(|(_, it)| it.rule.is_empty() && it.change.is_empty())
    {
        faults.add(
            AssetKind::Curse,
            id,
            "rule",
            "the curse does nothing; add a rule or a change",
        );
    }
}

pub(super) fn check_allowed(
    rules: &[Rule],
    triggers: &[Trigger],
    mut fault: impl FnMut(&str, &str),
) {
    for (index, rule) in rules.iter().enumerate() {
        if !triggers.contains(&rule.when) {
            let allowed = Vec::from_iter(triggers.iter().map(Trigger::to_string)).join(", ");
            fault(
                &format!("rule[{index}].when"),
                &format!("`{}` can never fire here; allowed: {allowed}", rule.when),
            );
        }
    }
}
