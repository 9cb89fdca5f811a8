//! Rules for enemies, nests and wave line-ups.

use super::Faults;
use crate::{defs::EnemyDef, kind::AssetKind, values::EnemyId, Assets};

pub(super) fn check(assets: &Assets, faults: &mut Faults) {
    for (id, def) in &assets.enemies {
        check_enemy(assets, id, def, faults);
    }
    for (id, biome) in &assets.biomes {
        if assets
            .enemies
            .get(&biome.nest)
            .is_some_and(|def| def.nest.is_none())
        {
            let message = format!(
                "`{}` is not a nest; allowed: an enemy with a [nest] table",
                biome.nest
            );
            faults.add(AssetKind::Biome, id, "nest", message);
        }
    }
    let biomes = assets
        .biomes
        .iter()
        .map(|(id, it)| (AssetKind::Biome, id.as_str(), &it.roster));
    let floors = assets
        .floors
        .iter()
        .map(|(id, it)| (AssetKind::Floor, id.as_str(), &it.roster));
    for (kind, id, roster) in biomes.chain(floors) {
        for (index, entry) in roster.iter().flatten().enumerate() {
            if let Some(message) = reject_nest_or_boss(&entry.enemy, assets) {
                faults.add(kind, id, format!("roster[{index}].enemy"), message);
            }
        }
    }
    for (id, set) in &assets.waves {
        if set.entries.is_empty() {
            faults.add(
                AssetKind::Waves,
                id,
                "entries",
                "is empty; a hold-out needs at least one mob",
            );
        }
        for (index, entry) in set.entries.iter().enumerate() {
            let Some(def) = assets.enemies.get(&entry.enemy) else {
                continue;
            };
            // A harmless mob would cost nothing, so a wave's budget would buy an infinite number.
            if def.atk <= 0.0 || def.speed <= 0.0 || def.boss.is_some() {
                let message = format!("`{}` cannot march and fight; allowed: an enemy whose atk and speed are above 0, and that is no boss", entry.enemy);
                faults.add(
                    AssetKind::Waves,
                    id,
                    format!("entries[{index}].enemy"),
                    message,
                );
            }
        }
    }
}

/// An error message if the enemy is a nest or a boss. These are placed specially, so they cannot be listed.
pub(super) fn reject_nest_or_boss(id: &EnemyId, assets: &Assets) -> Option<String> {
    let def = assets.enemies.get(id)?;
    let table = def
        .nest
        .as_ref()
        .map(|_| "nest")
        .or(def.boss.as_ref().map(|_| "boss"))?;
    Some(format!(
        "`{id}` is a {table}; allowed: enemies without a [{table}] table"
    ))
}

fn check_enemy(assets: &Assets, id: &EnemyId, def: &EnemyDef, faults: &mut Faults) {
    let mut fault = |key: &str, message: &str| faults.add(AssetKind::Enemy, id, key, message);
    let shot_settings = [
        ("web", def.web.is_some()),
        ("fire", def.fire.is_some()),
        ("fan", def.fan.is_some()),
        ("rocket", def.rocket.is_some()),
        ("bomb", def.bomb.is_some()),
    ];
    for (key, _) in shot_settings
        .iter()
        .filter(|(_, set)| *set && def.ranged.is_none())
    {
        fault(
            key,
            "changes a shot, so the enemy needs a [ranged] table too",
        );
    }
    if def.rocket.is_some() && def.bomb.is_some() {
        fault(
            "bomb",
            "a shot is a rocket or a bomb; keep one of the two tables",
        );
    }
    if def.siege.as_ref().is_some_and(|it| it.burst.is_some())
        && (def.ranged.is_some() || !def.melee)
    {
        fault(
            "siege.burst",
            "takes the place of a swat; allowed: with melee = true and no [ranged] table",
        );
    }
    let lead = assets.config.combat.charge_lock_lead;
    if let Some(ranged) = def
        .ranged
        .as_ref()
        .filter(|ranged| ranged.charge_dur <= lead)
    {
        let message = format!("found {}; allowed: more than combat.charge_lock_lead, which is {lead}, or it could never aim", ranged.charge_dur);
        fault("ranged.charge_dur", &message);
    }
    let Some(nest) = &def.nest else { return };
    if def.rank_and_file {
        fault(
            "rank_and_file",
            "a nest cannot be posted as a guard; allowed: false",
        );
    }
    if nest.themes.is_empty() {
        fault(
            "nest.themes",
            "is empty; list at least one enemy to give birth to",
        );
    }
    for theme in &nest.themes {
        if let Some(message) = reject_nest_or_boss(theme, assets) {
            fault("nest.themes", &message);
        }
    }
}
