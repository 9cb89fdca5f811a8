//! The config group for special rooms.

use super::{floor::Rooms, GameConfig};
use crate::values::{Rarity, SoundId, SpriteId, Tint};
use crate::{contents::Feature, table};
use base::WholeRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// Special rooms. The shape says how many of each a floor has.
    pub struct Features {
        "Next floor." => {
            /// Affixes on an elite.
            elite_affixes: WholeRange [1.0, 4.0] = [1, 2].into(),
            /// Guards beside it.
            elite_escort: WholeRange [0.0, 12.0] = [1, 2].into(),
        }
        "At once." => {
            /// Multiplier on an elite's health.
            elite_health: f32 [0.1, 100.0] = 2.0,
            /// A raider who stands still within this many pixels of a bell pulls its rope.
            bell_reach: f32 [10.0, 200.0] = 40.0,
            /// Seconds of pulling until the bell rings.
            bell_pull: f32 [0.1, 30.0] = 1.2,
            /// How far it is heard, in pixels.
            bell_noise: f32 [0.0, 2000.0] = 200.0,
            /// Seconds to last in its room. The corruption waits meanwhile.
            bell_seconds: f32 [1.0, 600.0] = 15.0,
            /// Seconds between the guards that it calls.
            bell_interval: f32 [0.2, 60.0] = 2.5,
            /// Seconds for which each one's place is marked first.
            bell_tell: f32 [0.05, 30.0] = 1.0,
            /// How many of them can stand at once.
            bell_most: u32 [1.0, 30.0] = 3,
            /// The bell's sheet. The frames are waiting, ringing and spent.
            bell_sprite: SpriteId = "bell".into(),
            /// Its sound.
            bell_sound: SoundId = "toll".into(),
            /// A cursed chest is legendary, and on top of that always holds gear of this rarity.
            cursed_gear: Rarity = Rarity::Epic,
            /// How a shrine's room shows.
            shrine: Sign = Sign::new("Shrine", "sign_shrine", "#78e0ff"),
            /// How an elite's room shows.
            elite: Sign = Sign::new("Elite", "sign_elite", "#ffb020"),
            /// How a bell's room shows.
            survive: Sign = Sign::new("Bell", "sign_survive", "#ff8060"),
            /// How a cursed chest's room shows.
            cursed: Sign = Sign::new("Cursed chest", "sign_cursed", "#c070ff"),
        }
    }
}

table! {
    /// The rooms that bosses wait in.
    pub struct Lairs {
        "At once." => {
            /// Seconds with no raider in its lair, or none that it can reach, after which a boss calms and heals. The corruption then goes on, as far as the lair's door.
            patience: f32 [0.1, 600.0] = 4.0,
            /// The share of full health that each standing raider gets back when a boss falls.
            heal: f32 [0.0, 1.0] = 1.0,
            /// The sheet of the bars before the chamber: shut, then open.
            bars: SpriteId = "lair_bars".into(),
            /// How a lair shows.
            sign: Sign = Sign::new("Lair", "sign_lair", "#ff5a4a"),
        }
    }
}

table! {
    /// What marks a special room, at its door and on the map.
    pub struct Sign {
        "At once." => {
            /// What players call the room.
            name: String,
            /// One sentence on what it asks and what it pays.
            description: String,
            /// Its icon.
            sprite: SpriteId,
            /// The colour of the light at its door.
            colour: Tint,
        }
    }
}

impl Sign {
    fn new(name: &str, sprite: &str, colour: &str) -> Self {
        Self {
            name: name.to_owned(),
            description: String::new(),
            sprite: sprite.into(),
            colour: colour.into(),
        }
    }
}

impl GameConfig {
    pub fn sign(&self, feature: Feature) -> &Sign {
        match feature {
            Feature::Elite => &self.features.elite,
            Feature::Shrine => &self.features.shrine,
            Feature::Survive => &self.features.survive,
            Feature::Cursed => &self.features.cursed,
            Feature::Lair => &self.lairs.sign,
        }
    }
}

impl Rooms {
    /// How many rooms have `feature`. Zero for a lair, which is added on top of the shape's rooms.
    pub fn rooms_with(&self, feature: Feature) -> WholeRange {
        match feature {
            Feature::Elite => self.elite_rooms,
            Feature::Shrine => self.shrine_rooms,
            Feature::Survive => self.survive_rooms,
            Feature::Cursed => self.cursed_rooms,
            Feature::Lair => WholeRange::default(),
        }
    }
}
