//! The config groups for light and shadow, and for lurking.

use crate::values::{SoundId, SpriteId};
use crate::{defs::EnemyDef, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// Light and shadow. They count on a floor whose shape is `dark`, outside its lair and its chamber.
    pub struct Light {
        "At once." => {
            /// Multiplier on a calm creature's sight into shadow.
            shadow_sight: f32 [0.0, 1.0] = 0.4,
            /// The same, once the creature is wary.
            wary_sight: f32 [0.0, 1.0] = 0.65,
            /// A raider sees what stands in light from this many pixels away.
            seen_from: f32 [0.0, 1000.0] = 420.0,
            /// A fire lights this many pixels beyond its edge.
            fire_reach: f32 [0.0, 400.0] = 50.0,
            /// A raider who stands still within this many pixels of a lamp snuffs it.
            snuff_reach: f32 [10.0, 200.0] = 30.0,
            /// The sound of that.
            snuff_sound: SoundId = "snuff".into(),
            /// The sound of a lamp that is shot out.
            break_sound: SoundId = "lamp_break".into(),
            /// The sound of a lamp that is lit again.
            relight_sound: SoundId = "lamp_light".into(),
        }
    }
}

impl Light {
    /// The multiplier on a calm creature's sight into shadow.
    pub fn shadow_share(&self, def: &EnemyDef, is_wary: bool) -> f32 {
        match is_wary {
            _ if def.sees_in_shadow => 1.0,
            true => self.wary_sight,
            false => self.shadow_sight,
        }
    }
}

table! {
    /// A lurking raider is silent, neither shoots nor stabs, and looks ahead. A raider in a crawlway always lurks.
    pub struct Lurk {
        "At once." => {
            /// Multiplier on the raider's speed.
            speed: f32 [0.05, 1.0] = 0.6,
            /// How far the raider sees beyond a doorway of a hand-made map, in pixels. On a generated floor the whole room shows.
            door_sight: f32 [0.0, 1000.0] = 440.0,
            /// How far the camera leans, in pixels.
            lean: f32 [0.0, 600.0] = 150.0,
            /// The raider looks through a doorway from within this many pixels of it.
            door_reach: f32 [0.0, 400.0] = 70.0,
            /// A crawlway's sheet. The frames are for one that runs down the screen, and one that runs across it.
            crawlway_sprite: SpriteId = "crawlway".into(),
        }
    }
}
