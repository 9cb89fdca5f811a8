//! `AttackDef`: one move of a boss, from its tell to its recovery.

use super::{table, Deed, EnemyId, Look, NumberRange, Rule, SoundId, Tint, Trigger};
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
    /// The rules that fire as it lands.
    pub(crate) fn openers(&self) -> impl Iterator<Item = &Rule> {
        self.rule.iter().filter(|it| it.when == Trigger::Use)
    }

    /// Its hardest hit, as a multiple of the boss's attack.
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
