//! `EnemyDef`: one kind of creature. Game rules depend on these settings, never on a creature's name.

mod behaviour;
mod boss;
mod habits;
mod shots;

use crate::config::{Combat, EnemyScale};
use crate::values::{EnemyId, SoundId, SpriteId, TagId, Tint};
use crate::{effect::Rule, kind::asset_type, table, Assets};
use base::{NumberRange, WholeRange};
use fyrox::core::reflect::prelude::*;
pub use {behaviour::*, boss::*, habits::*};

table! {
    /// The contents of an `.enemy` file. A wave mob ignores sight, tier, pack, behaviours and the keys that place it.
    pub struct EnemyDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// Its sheet.
            sprite: SpriteId,
            /// Health, before the floor's danger.
            hp: f32 [1.0, 1000000.0],
            /// Health that its swat or shot takes, before the floor's danger.
            atk: f32 [0.0, 100000.0],
            /// Running speed, in pixels a second.
            speed: f32 [0.0, 1000.0],
            /// Radius of its body, in pixels.
            radius: f32 [4.0, 24.0],
            /// Seconds between swats; 0 means `combat.mob_melee_cd`.
            melee_cd: f32 [0.0, 60.0],
            /// Its sight, in pixels.
            vis_r: f32 [0.0, 1000.0],
            /// The full angle of its cone, in degrees.
            vis_a: f32 [0.0, 360.0],
            /// Its rank: 1 is trash. A cache's guard costs its tier.
            tier: u32 [1.0, 10.0],
            /// Whether it swats.
            melee: bool,
            /// Whether it never leaves its place.
            stationary: bool,
            /// Whether its call carries wide when it has no pack of its own.
            pack: bool,
            /// The impact from which a hit staggers it; `poise.usual` if absent.
            poise: Option<f32> [0.0, 10000.0],
            /// Tags that a rule's conditions can test for.
            tags: Vec<TagId> = Vec::new(),
            /// Whether bushes hide nothing from it.
            sees_into_bushes: bool = false,
            /// Whether shadow hides nothing from it.
            sees_in_shadow: bool = false,
            /// Whether, while calm, it overlooks a raider who stands still.
            sees_only_movement: bool = false,
            /// Degrees a second that it turns while it stands calm at its post; below 0, anticlockwise.
            sweep: f32 [-360.0, 360.0] = 0.0,
            /// The colour of its glow, and of any light that it carries.
            glow: Option<Tint>,
            /// The radius of a light that it carries, in pixels. It ends shadow as a lamp does.
            light: Option<f32> [20.0, 400.0],
        }
        "Next floor." => {
            /// Whether it is posted as a guard on floors that have no roster.
            rank_and_file: bool,
            /// The first ladder step, from 0, on which it appears without a roster.
            intro_step: u32 [0.0, 1000.0],
        }
        "At once." => {
            /// Gives it a charged shot.
            ranged: Option<RangedSettings>,
            /// Its shot slows.
            web: Option<WebSettings>,
            /// Its shot leaves a burning patch.
            fire: Option<FireSettings>,
            /// It fires several shots at once.
            fan: Option<FanSettings>,
            /// Its shot explodes.
            rocket: Option<RocketSettings>,
            /// Its shot is lobbed, and explodes after a fuse.
            bomb: Option<BombSettings>,
            /// Makes it a nest, which a biome can name.
            nest: Option<NestSettings>,
            /// Lets it hear steps. With a `vis_r` of 0 it hunts by ear alone.
            hearing: Option<Hearing>,
            /// It runs to raise the alarm.
            alarm: Option<Alarm>,
            /// Makes it sleep and wake by turns while calm.
            doze: Option<Doze>,
            /// What it does differently as a mob of the hold-out.
            siege: Option<Siege>,
            /// Makes it a boss, which a floor can name.
            boss: Option<BossSettings>,
            /// Its mind on a floor: the first entry that applies has the turn. If empty, it runs for help, chases, searches,
            /// inspects, investigates, sweeps, dozes and patrols, in that order.
            behaviour: Vec<Behaviour> = Vec::new(),
            /// What it does when something happens, on a floor and in a wave. Here `spotted` is when it spots a raider.
            rule: Vec<Rule> = Vec::new(),
        }
    }
}

asset_type! {
    EnemyDef, uuid: "c3d8e2a4-19b6-4f7e-8a05-6b2c9d4e7f12",
    heading: "Enemies", icon: "enemy", texts: [name],
    template: r#"
# Appears once a roster or a wave set lists it.
name = "{name}"
sprite = "?"
hp = 60.0
atk = 10.0
speed = 100.0
radius = 12.0
melee_cd = 0.0
vis_r = 150.0
vis_a = 90.0
tier = 1
melee = true
stationary = false
pack = false
rank_and_file = false
intro_step = 0
"#
}

table! {
    /// A charged shot.
    pub struct RangedSettings {
        "At once." => {
            /// Seconds from commitment to the shot.
            charge_dur: f32 [0.05, 10.0],
            /// Seconds from a shot to the next charge.
            fire_cd: f32 [0.05, 60.0],
            /// It charges at a raider within this many pixels.
            range: f32 [10.0, 1000.0],
            /// Speed of the shot, in pixels a second.
            shot_speed: f32 [20.0, 5000.0],
            /// Radius of the shot, in pixels.
            shot_radius: f32 [0.0, 40.0],
            /// The shot's sheet.
            sprite: SpriteId,
            /// The shot's sound.
            sound: SoundId,
        }
    }
}

table! {
    /// A shot that slows.
    pub struct WebSettings {
        "At once." => {
            /// Seconds that the raider stays webbed.
            slow_time: f32 [0.0, 60.0],
        }
    }
}

table! {
    /// A burning patch where a shot ends.
    pub struct FireSettings {
        "At once." => {
            /// Radius of the patch, in pixels.
            radius: f32 [1.0, 400.0],
            /// Seconds that it burns.
            duration: f32 [0.05, 60.0],
            /// Seconds between burns.
            tick: f32 [0.05, 60.0],
            /// A burn's damage, as a multiple of the attack.
            atk_share: f32 [0.0, 10.0],
        }
    }
}

table! {
    /// Several shots at once.
    pub struct FanSettings {
        "At once." => {
            /// Shots in the fan.
            count: u32 [1.0, 24.0],
            /// Angle between neighbouring shots, in degrees.
            spread: f32 [0.0, 180.0],
        }
    }
}

table! {
    /// A shot that explodes where it ends.
    pub struct RocketSettings {
        "At once." => {
            /// Radius of the blast, in pixels.
            splash: f32 [1.0, 400.0],
        }
    }
}

table! {
    /// A bomb lobbed at the raider's feet.
    pub struct BombSettings {
        "At once." => {
            /// Seconds from landing to the blast.
            fuse: f32 [0.05, 30.0],
            /// Radius of the blast, in pixels.
            radius: f32 [1.0, 400.0],
        }
    }
}

table! {
    /// A nest and its brood.
    pub struct NestSettings {
        "Next floor." => {
            /// What it may give birth to; each nest picks one of those already introduced.
            themes: Vec<EnemyId>,
            /// Brood that is there from the start.
            pre_spawn: WholeRange [0.0, 12.0],
            /// No pickup starts within this many pixels.
            loot_safe_r: f32 [0.0, 1000.0],
        }
        "At once." => {
            /// Share of the floor's danger above 1 that multiplies its health. At the full share, a
            /// late nest would outlast the corruption.
            danger_share: f32 [0.0, 1.0],
            /// Seconds between births.
            interval: NumberRange [0.1, 600.0],
            /// Multiplier on the wait for the first birth.
            first_interval_mult: f32 [0.0, 10.0],
            /// Brood alive or on its way at once.
            live_cap: u32 [0.0, 50.0],
            /// Births pause while the raider is further than this many pixels.
            range: f32 [0.0, 5000.0],
            /// Whether a raider in range and in sight of it, once woken, is at war.
            war_zone: bool,
            /// Seconds that a birth is marked before it happens.
            tell: f32 [0.0, 30.0],
            /// Births keep this many pixels from the room's walls.
            birth_inset: f32 [0.0, 80.0],
            /// Whether its brood drops loot.
            spawn_drops: bool,
            /// Drops of coins or blueprints when it dies.
            valuables: WholeRange [0.0, 50.0],
            /// Chance that each of those is coins.
            coin_chance: f32 [0.0, 1.0],
            /// Further drops of blueprints.
            blueprints: WholeRange [0.0, 50.0],
        }
    }
}

impl RangedSettings {
    /// How far the shot flies. This is never less than the range from which the creature fires.
    pub fn reach(&self, combat: &Combat) -> f32 {
        combat.charge_reach.max(self.range)
    }
}

impl EnemyDef {
    /// Seconds between its main attacks: swats if it has melee, and otherwise shots.
    pub fn attack_interval(&self, combat: &Combat) -> f32 {
        match &self.ranged {
            Some(ranged) if !self.melee => ranged.charge_dur + ranged.fire_cd,
            _ => self.swat_interval(combat),
        }
    }

    /// Whether it can neither see nor hear. Such a creature would never notice a raider, so it only suits waves.
    pub fn has_no_senses(&self) -> bool {
        self.vis_r == 0.0 && self.hearing.is_none() && self.nest.is_none() && self.boss.is_none()
    }

    pub fn can_be_an_elite(&self) -> bool {
        !self.stationary && self.nest.is_none() && self.boss.is_none() && !self.has_no_senses()
    }

    /// The damage of its strongest hit, as a multiple of its attack.
    pub fn max_power(&self, assets: &Assets) -> f32 {
        self.boss.as_ref().map_or(1.0, |boss| {
            boss.attacks(assets)
                .map(|it| it.power())
                .fold(0.0, f32::max)
        })
    }

    /// Its full health on a floor of that danger, before `enemy_scale.mob_hp_mult`.
    pub fn health_at(&self, danger: f32) -> f32 {
        let spared = self
            .nest
            .as_ref()
            .map_or(0.0, |nest| 1.0 - nest.danger_share);
        self.hp * (danger - (danger - 1.0) * spared)
    }

    /// Seconds between its swats, before `enemy_scale.atk_cd_mul`.
    pub fn swat_interval(&self, combat: &Combat) -> f32 {
        if self.melee_cd > 0.0 {
            self.melee_cd
        } else {
            combat.mob_melee_cd
        }
    }
}

impl EnemyScale {
    /// A creature's attack on a floor of this danger.
    pub fn attack(&self, def: &EnemyDef, danger: f32) -> f32 {
        self.scaled_attack(def.atk, danger)
    }

    pub fn scaled_attack(&self, atk: f32, danger: f32) -> f32 {
        let danger = 1.0 + (danger - 1.0) * self.danger_attack_share;
        atk * danger * self.mob_dmg_mult
    }
}
