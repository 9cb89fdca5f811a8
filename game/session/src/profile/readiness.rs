//! Estimates whether a raider's gear is good enough for a floor.

use assets::{Assets, DifficultyDef, DifficultyId, Rung};
use shadow_raiders::Loadout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ready,
    Stretched,
    Outmatched,
}

/// "Ordinary" means the weighted mean over the creatures in the floor's roster.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readiness {
    /// `None` for a floor that names no `ready_power`.
    pub verdict: Option<Verdict>,
    /// Ordinary hits that it takes to die, from full health.
    pub hits_to_die: f32,
    /// The hardest hit of any creature, boss or wave mob on the floor, as a fraction of full health.
    pub hardest_hit: f32,
    /// Seconds of shooting needed to kill an ordinary creature.
    pub seconds_to_kill: f32,
}

impl Readiness {
    pub fn of(loadout: &Loadout, rung: &Rung, difficulty: &DifficultyId, assets: &Assets) -> Self {
        Self::under(loadout, rung, &assets.difficulty(difficulty), assets)
    }

    pub fn under(
        loadout: &Loadout,
        rung: &Rung,
        difficulty: &DifficultyDef,
        assets: &Assets,
    ) -> Self {
        let config = &assets.config;
        let (scale, stats) = (&config.enemy_scale, loadout.stats(assets));
        let health = (config.player.base_hp + stats.health) / difficulty.damage_taken;
        let (mut heads, mut attack, mut toughness, mut hardest) = (0.0, 0.0, 0.0, 0.0f32);
        for (entry, def) in assets
            .roster(rung)
            .iter()
            .filter_map(|it| Some((it, assets.enemies.get(&it.enemy)?)))
        {
            heads += entry.weight;
            attack += entry.weight * scale.attack(def, rung.danger);
            toughness += entry.weight * def.health_at(rung.danger) * scale.mob_hp_mult;
            hardest = hardest.max(scale.attack(def, rung.danger));
        }
        if let Some(boss) = rung
            .floor
            .boss
            .as_ref()
            .and_then(|it| assets.enemies.get(it))
        {
            hardest = hardest.max(scale.attack(boss, rung.danger) * boss.max_power(assets));
        }
        let mobs = rung
            .waves
            .entries
            .iter()
            .filter_map(|it| assets.enemies.get(&it.enemy));
        let verdict =
            rung.floor
                .ready_power
                .map(|ready| match stats.score.round() / ready as f32 {
                    share if share < config.campaign.outmatched_below => Verdict::Outmatched,
                    share if share < 1.0 => Verdict::Stretched,
                    _ => Verdict::Ready,
                });
        let damage_a_second = stats.damage * loadout.weapon(assets).dps();
        Self {
            verdict,
            hits_to_die: (health * heads / attack).ceil(),
            hardest_hit: mobs.fold(hardest, |most, it| most.max(it.atk)) / health,
            seconds_to_kill: toughness / heads * difficulty.creature_health / damage_a_second,
        }
    }
}
