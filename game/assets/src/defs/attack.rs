//! `AttackDef`: one attack of a boss, from its tell to its recovery.

use crate::effect::{Deed, Look, Rule, Trigger};
use crate::values::{EnemyId, SoundId, Tint};
use crate::{kind::asset_type, table};
use base::NumberRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of an `.attack` file. A boss lists it in a phase. The ground that it will hurt is marked for the whole tell.
    pub struct AttackDef {
        "At once." => {
            /// What the enemy card calls it.
            name: String,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it lands.
            look: Look,
            /// The sound of its tell.
            warning: SoundId,
            /// The sound when it lands.
            sound: SoundId,
            /// It is begun only at a raider who is this many pixels away. Otherwise the next one has its turn.
            range: NumberRange [0.0, 2000.0],
            /// Whether it is begun only with a clear line to that raider.
            needs_a_line: bool,
            /// Seconds for which the marks follow the raider, before the tell.
            track: f32 [0.0, 10.0],
            /// Seconds for which the marks then lie still.
            tell: f32 [0.5, 30.0],
            /// Seconds for which the boss stands open afterward.
            recover: f32 [0.0, 30.0],
            /// The boss runs along its aim first.
            lunge: Option<Lunge>,
            /// Creatures that come to its side.
            summon: Option<Summons>,
            /// What it does. Landing fires the rules with `when = "use"`, whose `event` is where it was aimed.
            rule: Vec<Rule> = Vec::new(),
        }
    }
}

asset_type! {
    AttackDef, uuid: "4e1b7c92-d3a8-4f56-b09e-7a2c5d8f1e63",
    heading: "Attacks of bosses", icon: "attack", texts: [],
    template: r##"
# A slam. It is used once a boss lists it in a phase.
name = "{name}"
colour = "#ffb04a"
look = "ring"
warning = "?"
sound = "?"
range = [0.0, 110.0]
needs_a_line = true
track = 0.0
tell = 0.8
recover = 1.0

[[rule]]
when = "use"
at = "holder"

[[rule.then]]
do = "damage"
power = 1.0
radius = 140.0
"##
}

table! {
    /// A straight run, which smashes frail cover and stops at any other.
    pub struct Lunge {
        "At once." => {
            /// The longest run, in pixels.
            distance: f32 [10.0, 2000.0],
            /// How far it runs on past the raider's place, in pixels; below 0, it stops short.
            beyond: f32 [-400.0, 2000.0],
            /// Its speed, in pixels a second.
            speed: f32 [50.0, 1200.0],
            /// Damage to each raider in its way, as a multiple of the boss's attack.
            power: f32 [0.0, 100.0],
        }
    }
}

table! {
    /// Creatures that a boss calls. They drop nothing, and go when it does.
    pub struct Summons {
        "At once." => {
            /// What comes.
            enemy: EnemyId,
            /// How many at once.
            count: u32 [1.0, 12.0],
            /// How many of all that the boss has called can stand at once.
            most: u32 [1.0, 30.0],
        }
    }
}

impl AttackDef {
    /// The rules that fire when the attack lands.
    pub fn use_rules(&self) -> impl Iterator<Item = &Rule> {
        self.rule.iter().filter(|it| it.when == Trigger::Use)
    }

    /// The damage of its strongest hit, as a multiple of the boss's attack.
    pub fn power(&self) -> f32 {
        let powers = self
            .rule
            .iter()
            .flat_map(|it| &it.then)
            .map(|it| match *it {
                Deed::Damage { power, .. }
                | Deed::Explode { power, .. }
                | Deed::Launch { power, .. } => power,
                _ => 0.0,
            });
        powers.fold(self.lunge.as_ref().map_or(0.0, |it| it.power), f32::max)
    }
}
