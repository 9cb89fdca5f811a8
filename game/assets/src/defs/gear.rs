//! `GearDef`: a weapon, or something to wear.

use crate::effect::{Change, Look, Rule};
use crate::values::{AbilityId, SoundId, SpriteId, Tint};
use crate::Rarity;
use crate::{choice, kind::asset_type, table};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The contents of a `.gear` file. Stats are those of a common piece at level 1.
    pub struct GearDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// For a piece with rules, one sentence on how it plays. The game writes the figures from the rules.
            description: String = String::new(),
            /// Its icon.
            sprite: SpriteId,
            /// Where it is worn.
            slot: GearSlot,
            /// Points that it adds to power.
            score: f32 [0.0, 100000.0],
            /// Gold that the trader asks.
            price: u32 [0.0, 1000000.0],
            /// Health that it adds to each shot and blow.
            damage: f32 [0.0, 100000.0],
            /// Health that it adds to the raider's.
            health: f32 [0.0, 100000.0],
            /// Hundredths that it adds to the crit multiplier.
            crit: f32 [0.0, 1000.0],
            /// Points of speed; see `movement.speed_gain`.
            speed: f32 [0.0, 10.0],
            /// Points of stealth; see `stealth.stealth_gain`.
            stealth: f32 [0.0, 100.0],
            /// How it shoots; for the weapon slot only.
            weapon: Option<WeaponSettings>,
            /// It is never dropped or sold at a lower rarity.
            least_rarity: Rarity = Rarity::Common,
            /// The colour of all that its rules do.
            colour: Tint = "#ffd85a".into(),
            /// The shape of the flourish when they act.
            look: Look = Look::Ring,
            /// The sound when they act.
            sound: SoundId = "ui_press".into(),
            /// What it does while it is worn, as a boon would.
            rule: Vec<Rule> = Vec::new(),
            /// What is different while it is worn.
            change: Vec<Change> = Vec::new(),
        }
    }
}

asset_type! {
    GearDef, uuid: "e0527d4b-b3a9-48f6-9e17-84c5a2f0d3c7",
    heading: "Gear", icon: "gear", texts: [name, description],
    template: r#"
# For a weapon, choose that slot and add the weapon table.
name = "{name}"
sprite = "?"
slot = "armour"
score = 14.0
price = 260
damage = 0.0
health = 45.0
crit = 0.0
speed = 0.0
stealth = 0.0
"#
}

table! {
    /// How a weapon shoots.
    pub struct WeaponSettings {
        "At once." => {
            /// Damage of each arrow, as a multiple of the damage stat.
            shot_mult: f32 [0.01, 100.0],
            /// Seconds between shots.
            fire_cd: f32 [0.05, 60.0],
            /// Shots between reloads.
            mag: u32 [1.0, 60.0],
            /// Seconds to reload.
            reload: f32 [0.05, 60.0],
            /// How far an arrow flies, in pixels.
            range: f32 [40.0, 1000.0],
            /// Speed of an arrow, in pixels a second.
            shot_speed: f32 [50.0, 5000.0],
            /// Arrows in each shot.
            pellets: u32 [1.0, 24.0],
            /// Angle between neighbouring arrows, in degrees.
            spread: f32 [0.0, 180.0],
            /// Bodies that an arrow passes through before it stops in one.
            pierce: u32 [0.0, 20.0],
            /// Multiplier on the walking speed of whoever carries it.
            pace: f32 [0.1, 3.0] = 1.0,
            /// Impact of each arrow, against a creature's poise.
            impact: f32 [0.0, 1000.0] = 0.0,
            /// What the second button does with it in hand.
            ability: Option<AbilityId>,
        }
    }
}

choice! {
    /// The four places where gear is worn.
    pub enum GearSlot {
        Weapon = "weapon",
        Armour = "armour",
        Boots = "boots",
        Charm = "charm",
    }
}

impl WeaponSettings {
    /// Damage per second for each point of the damage stat, over a magazine and a reload, if every arrow hits.
    pub fn dps(&self) -> f32 {
        let seconds = self.fire_cd * self.mag.saturating_sub(1) as f32 + self.reload;
        self.shot_mult * (self.pellets * self.mag) as f32 / seconds
    }
}
