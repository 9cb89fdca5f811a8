//! `HazardDef`: a danger that belongs to a room, and hurts both sides.

use crate::effect::{Deed, Look, Rule, Trigger};
use crate::values::{SoundId, SpriteId, Tint};
use crate::{choice, kind::asset_type, table};
use base::grid::{Cell, TileRect, TILE};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

/// Extra reach, in pixels. A blast hits a creature's edge, which can overhang a tile that its feet avoid.
const OVERHANG: f32 = 5.0;

table! {
    /// The contents of a `.hazard` file. A biome lists it under `hazards`, or a designer places it.
    pub struct HazardDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// Its sheet. The frames are at rest, about to go off, and spent.
            sprite: SpriteId,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it goes off.
            look: Look,
            /// The sound when it is set off.
            warning: SoundId,
            /// The sound when it goes off.
            sound: SoundId,
            /// A `hit` by a shot or a blast, anyone's `weight`, or a `timer`, which is as soon as it has rested.
            set_off_by: HazardTrigger,
            /// Its own radius, in pixels: what a shot must hit or a foot must touch, and what calm creatures walk round.
            radius: f32 [4.0, 100.0],
            /// Seconds from being set off to going off, for which its reach is marked.
            tell: f32 [0.05, 30.0],
            /// Seconds until it is ready again. If absent, it goes off once.
            rest: Option<f32> [0.1, 600.0],
            /// What a `power` of 1 takes from a raider, before the floor's danger.
            atk: f32 [1.0, 100000.0],
            /// What it takes from a creature or a prop, before the floor's danger.
            atk_on_creatures: f32 [0.0, 100000.0],
            /// What it does. Going off fires the rules with `when = "use"`.
            rule: Vec<Rule>,
        }
    }
}

asset_type! {
    HazardDef, uuid: "f18a3c67-25bd-4e90-a7c4-9b0d5e63f12a",
    heading: "Hazards", icon: "hazard", texts: [name],
    template: r##"
name = "{name}"
sprite = "?"
colour = "#ff8a2a"
look = "rays"
warning = "?"
sound = "?"
set_off_by = "weight"
radius = 20.0
tell = 0.4
rest = 2.0
atk = 20.0
atk_on_creatures = 40.0

[[rule]]
when = "use"

[[rule.then]]
do = "damage"
power = 1.0
radius = 40.0
"##
}

choice! {
    /// What sets a hazard off.
    pub enum HazardTrigger {
        Hit = "hit",
        Weight = "weight",
        Timer = "timer",
    }
}

impl HazardDef {
    /// The largest radius of its effects, in pixels.
    pub fn reach(&self) -> f32 {
        let deeds = self
            .rule
            .iter()
            .filter(|it| it.when == Trigger::Use)
            .flat_map(|it| &it.then);
        deeds
            .filter_map(Deed::area)
            .fold(self.radius, |most, it| most.max(it.radius))
    }

    /// The tiles to avoid around a hazard at `cell`. Outside them, only someone who sets the hazard off can be hurt.
    pub fn zone(&self, cell: Cell) -> TileRect {
        let radius = match self.set_off_by {
            HazardTrigger::Timer => self.reach() + OVERHANG,
            HazardTrigger::Hit | HazardTrigger::Weight => self.radius,
        };
        cell.around((radius / TILE - 0.5).ceil() as i32)
    }
}
