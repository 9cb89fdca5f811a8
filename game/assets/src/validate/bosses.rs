//! Rules for bosses, their attacks, and the floors that name them.

use super::holders::{check_allowed, HAZARD_TRIGGERS};
use super::Faults;
use crate::defs::{BossSettings, EnemyDef};
use crate::{kind::AssetKind, values::EnemyId, Assets};

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    let is = |id: &EnemyId, test: fn(&EnemyDef) -> bool| {
        assets.enemies.get(id).is_some_and(|it| test(it))
    };
    for (id, def) in &assets.enemies {
        if let Some(boss) = &def.boss {
            check_boss(def, boss, |key, message| {
                faults.add(AssetKind::Enemy, id, key, message)
            });
        }
    }
    for (id, attack) in &assets.attacks {
        let mut fault = |key: &str, message: &str| faults.add(AssetKind::Attack, id, key, message);
        if attack.lunge.is_none() && attack.summon.is_none() && attack.use_rules().next().is_none()
        {
            fault(
                "rule",
                "the attack does nothing; add a lunge, a summon, or a rule with when = \"use\"",
            );
        }
        if attack
            .summon
            .as_ref()
            .is_some_and(|it| is(&it.enemy, |def| def.boss.is_some() || def.nest.is_some()))
        {
            fault(
                "summon.enemy",
                "a boss or a nest cannot be summoned; pick a plain creature",
            );
        }
        check_allowed(&attack.rule, HAZARD_TRIGGERS, fault);
    }
    for (id, boss) in assets
        .floors
        .iter()
        .filter_map(|(id, it)| Some((id, it.boss.as_ref()?)))
    {
        let mut fault = |message: &str| faults.add(AssetKind::Floor, id, "boss", message);
        if is(boss, |def| def.boss.is_none()) {
            fault(&format!(
                "`{boss}` is not a boss; allowed: an enemy with a [boss] table"
            ));
        }
        if !assets.sprites.contains(assets.config.lairs.bars.as_str()) {
            fault(
                "a boss's lair needs the sheet that lairs.bars names; add it to art/sprites.toml",
            );
        }
    }
}

fn check_boss(def: &EnemyDef, boss: &BossSettings, mut fault: impl FnMut(&str, &str)) {
    const ONLY_PHASE_ATTACKS: &str =
        "a boss strikes only by the attacks of its phases, which have tells";
    let conflicts = [
        (
            "melee",
            def.melee,
            format!("{ONLY_PHASE_ATTACKS}; allowed: false"),
        ),
        (
            "ranged",
            def.ranged.is_some(),
            format!("{ONLY_PHASE_ATTACKS}; remove this table"),
        ),
        (
            "nest",
            def.nest.is_some(),
            "a boss is no nest; give it an attack that summons".into(),
        ),
        (
            "rank_and_file",
            def.rank_and_file,
            "a boss cannot be posted as a guard; allowed: false".into(),
        ),
        (
            "boss.phase",
            boss.phase.is_empty(),
            "is empty; add a phase with from = 1".into(),
        ),
    ];
    for (key, _, message) in conflicts.iter().filter(|it| it.1) {
        fault(key, message);
    }
    for (index, phase) in boss.phase.iter().enumerate() {
        let key = |name| format!("boss.phase[{index}].{name}");
        match index.checked_sub(1).map(|it| boss.phase[it].from) {
            None if phase.from != 1.0 => fault(
                &key("from"),
                "the first phase begins at full health; allowed: 1",
            ),
            Some(earlier) if phase.from >= earlier => fault(
                &key("from"),
                &format!(
                    "found {}; allowed: less than {earlier}, where the phase before begins",
                    phase.from
                ),
            ),
            _ => {}
        }
        if phase.attacks.is_empty() {
            fault(&key("attacks"), "is empty; list at least one attack");
        }
    }
}
