//! The sums on an enemy's card: a fight with a raider in starter gear, and where it is met.

use shadow_raiders::assets::{Assets, EnemyDef, EnemyId, Rung};
use shadow_raiders::profile::Loadout;

/// Both stand still and every blow lands. Times run from the first blow to the last.
pub struct Duel {
    pub hp: f32,
    pub atk: f32,
    pub shots_to_kill: f32,
    pub seconds_to_kill: f32,
    pub backstab_kills: bool,
    /// Its blows and the seconds that they take; `None` where it does no harm.
    pub to_be_killed: Option<(f32, f32)>,
}

impl Duel {
    /// As a creature of `rung`, or else as a wave mob, which no danger scales and which only swats.
    pub fn new(assets: &Assets, def: &EnemyDef, rung: Option<&Rung>) -> Self {
        let (config, gear) = (&assets.config, Loadout::starter(assets));
        let (stats, bow, scale) = (gear.stats(assets), gear.weapon(assets), &config.enemy_scale);
        let hp = rung.map_or(def.hp, |rung| {
            def.health_at(rung.danger) * scale.mob_hp_mult
        });
        let atk = def.atk * rung.map_or(1.0, |rung| rung.danger * scale.mob_dmg_mult);

        let shots_to_kill = (hp / (stats.damage * bow.shot_mult * bow.pellets as f32)).ceil();
        let reloads = ((shots_to_kill - 1.0) / bow.mag as f32).floor();
        let seconds_to_kill =
            (shots_to_kill - 1.0) * bow.fire_cd + reloads * (bow.reload - bow.fire_cd).max(0.0);
        let crit = config.combat.crit_base + stats.crit / 100.0;
        let backstab =
            (config.player.melee_atk + stats.damage) * crit * config.combat.backstab_mult;

        let swat = def.swat_interval(&config.combat);
        let pause = match rung {
            None => Some(swat),
            Some(_) => {
                let shot = def
                    .ranged
                    .as_ref()
                    .map(|it| it.charge_dur + it.fire_cd * scale.atk_cd_mul);
                def.melee
                    .then_some(swat * scale.atk_cd_mul)
                    .into_iter()
                    .chain(shot)
                    .reduce(f32::min)
            }
        };
        let blows = ((config.player.base_hp + stats.health) / atk).ceil();
        let to_be_killed = pause
            .filter(|_| atk > 0.0)
            .map(|pause| (blows, (blows - 1.0) * pause));
        Self {
            hp,
            atk,
            shots_to_kill,
            seconds_to_kill,
            backstab_kills: backstab >= hp,
            to_be_killed,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Guard,
    Brood,
    Nest,
    Wave,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Guard, Self::Brood, Self::Nest, Self::Wave];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guard => "Guard",
            Self::Brood => "Brood",
            Self::Nest => "Nest",
            Self::Wave => "Wave",
        }
    }

    /// Whether the enemy can be met in this role on a floor.
    pub fn is_played(self, assets: &Assets, id: &EnemyId, rung: &Rung) -> bool {
        let is_introduced = |id: &EnemyId| {
            assets
                .enemies
                .get(id)
                .is_some_and(|def| def.intro_step <= rung.step)
        };
        let has_nests = rung.shape.nests.max > 0;
        match self {
            Self::Guard => is_introduced(id) && assets.enemies[id].rank_and_file,
            Self::Nest => has_nests && rung.biome.nest == *id,
            Self::Wave => rung.waves.entries.iter().any(|entry| entry.enemy == *id),
            Self::Brood => {
                let nest = assets
                    .enemies
                    .get(&rung.biome.nest)
                    .and_then(|def| def.nest.as_ref());
                nest.filter(|_| has_nests).is_some_and(|nest| {
                    match nest.themes.iter().any(is_introduced) {
                        true => nest.themes.contains(id) && is_introduced(id),
                        false => nest.themes.first() == Some(id),
                    }
                })
            }
        }
    }
}
