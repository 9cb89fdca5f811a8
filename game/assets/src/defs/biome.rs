//! `BiomeDef`: a series of floors that share art, creatures and hazards.

use crate::values::{
    EnemyId, FloorId, HazardId, LampId, PropId, ShapeId, SpriteId, Tint, WaveSetId,
};
use crate::{kind::asset_type, roster_entry::RosterEntry, table};
use base::WholeRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.biome` file.
    pub struct BiomeDef {
        "Next floor." => {
            /// What players call it.
            name: String,
            /// Its floors, in the order that they are climbed.
            floors: Vec<FloorId>,
            /// Changes to the base shape on all its floors.
            shape: Option<ShapeId>,
            /// The nest in its nest rooms.
            nest: EnemyId,
            /// The creatures of its floors. Without guards or heavies here, `intro_step` decides those;
            /// without brood, the nest's themes do.
            roster: Option<Vec<RosterEntry>>,
            /// The props that its rooms get as cover. One that is listed twice is picked twice as often.
            cover: Vec<PropId> = Vec::new(),
            /// The hazards of its rooms. One that is listed twice is picked twice as often.
            hazards: Vec<HazardId> = Vec::new(),
            /// The lamps of its rooms. One that is listed twice is picked twice as often.
            lamps: Vec<LampId> = Vec::new(),
            /// Its decorative animals, which affect no rule.
            critter: Vec<Critter> = Vec::new(),
        }
        "Next hold-out." => {
            /// Its line-up, in place of the config's.
            defense_waves: Option<WaveSetId>,
        }
        "At once." => {
            /// Multiplier on creatures' health and attack on its first floor; see `enemy_scale.danger_attack_share`.
            danger_base: f32 [0.01, 1000.0],
            /// Added to that multiplier for each further floor.
            danger_step: f32 [0.0, 1000.0],
            /// Multiplier on coins and blueprints.
            loot_mul: f32 [0.01, 1000.0],
            /// How it looks.
            art: BiomeArt,
        }
    }
}

asset_type! {
    BiomeDef, uuid: "a67e0b38-42f1-4c9d-85b6-d3e9f1c72a05",
    heading: "Outside the campaign", icon: "biome", texts: [name],
    template: r##"
name = "{name}"
floors = ["?"]
nest = "?"
danger_base = 1.0
danger_step = 0.08
loot_mul = 1.0

[art]
floor = "?"
wall_top = "?"
wall_edge = "?"
wall_face = "?"
bush = "?"
props = "?"
chest = "?"
timber_crate = "?"
keg = "?"
timber = "?"
ambient = "#2f4a46"
light = "#ffe2ad"
motes = "#c8f08a"
bush_wind = 2.0
bush_shake = 4.0
"##
}

table! {
    /// A small decorative animal. It flees from anyone who comes near, even a hidden creature.
    pub struct Critter {
        "Next floor." => {
            /// Its sheet, with an `idle` and a `move` clip.
            sprite: SpriteId,
            /// How many a room has.
            count: WholeRange [0.0, 12.0],
            /// It flees from anyone within this many pixels.
            shy_radius: f32 [10.0, 400.0],
            /// How fast, in pixels a second.
            speed: f32 [10.0, 600.0],
            /// How high it is drawn above the ground, in pixels. One that flies never rests.
            height: f32 [0.0, 80.0],
        }
    }
}

table! {
    /// A biome's sprite sheets, lighting, fog and weather.
    pub struct BiomeArt {
        "Next floor." => {
            /// Floor tiles.
            floor: SpriteId,
            /// Rock seen from above.
            wall_top: SpriteId,
            /// The rims of that rock.
            wall_edge: SpriteId,
            /// The side of a wall that faces the viewer.
            wall_face: SpriteId,
            /// Bushes.
            bush: SpriteId,
            /// Flat things that lie on the floor.
            props: SpriteId,
            /// Chests.
            chest: SpriteId,
            /// Crates.
            timber_crate: SpriteId,
            /// Kegs.
            keg: SpriteId,
            /// Timber piles.
            timber: SpriteId,
            /// The chamber's floor tiles; plain marble if absent.
            chamber: Option<SpriteId>,
            /// The lights on its walls, wherever there is no shadow; torches if absent.
            lamp: Option<SpriteId>,
            /// The rock beyond the rooms, in squares of six tiles; `wall_top` if absent.
            deep: Option<SpriteId>,
            /// Loud ground; `props` if absent.
            loud: Option<SpriteId>,
        }
        "At once." => {
            /// Colour of remembered rooms.
            ambient: Tint,
            /// Colour of the raider's light.
            light: Tint,
            /// Colour of what drifts in the air.
            motes: Tint,
            /// How far bushes sway, in pixels.
            bush_wind: f32 [0.0, 20.0],
            /// How far a bush rustles when walked through, in pixels.
            bush_shake: f32 [0.0, 20.0],
            /// Colour of the light from its walls; that of fire if absent.
            lamp_light: Option<Tint>,
            /// Colour of the fog over all that is unexplored; grey if absent.
            fog: Option<Tint>,
            /// A colour grade for everything that is lit. Cones and other tells keep their colours.
            grade: Option<Grade>,
            /// What falls or blows across the whole screen.
            weather: Option<Weather>,
        }
    }
}

table! {
    /// A colour grade. Middle grey, `#808080`, changes nothing.
    pub struct Grade {
        "At once." => {
            /// What dark things lean toward.
            shadows: Tint,
            /// What bright things lean toward.
            highlights: Tint,
        }
    }
}

table! {
    /// Particles that drift across the screen.
    pub struct Weather {
        "At once." => {
            /// Its sheet, whose frames are variants.
            sprite: SpriteId,
            /// How many there are over a hundred tiles.
            count: f32 [0.0, 100.0],
            /// How they move, in pixels a second to the right and down.
            wind: [f32; 2] [-600.0, 600.0],
        }
    }
}
