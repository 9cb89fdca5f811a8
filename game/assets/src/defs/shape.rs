//! `ShapeOverride`: a biome's or a floor's overrides of the `[rooms]` generation settings.

use crate::{config::Rooms, kind::asset_type, table};
use base::WholeRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.shape` file: any of the `[rooms]` keys. An absent key is inherited.
    pub struct ShapeOverride {
        "Next floor." => {
            /// Width of the map, in tiles.
            width: Option<WholeRange> [24.0, 120.0],
            /// Width of a door between rooms, in tiles.
            door: Option<u32> [1.0, 6.0],
            /// Rooms in the chain, not counting the spawn room and the chamber.
            total: Option<WholeRange> [1.0, 30.0],
            /// Width of a room's interior, in tiles.
            room_w: Option<WholeRange> [5.0, 40.0],
            /// Height of a room's interior, in tiles.
            room_h: Option<WholeRange> [5.0, 30.0],
            /// Chance that the chain steps sideways instead of up; never twice running.
            side_chance: Option<f32> [0.0, 1.0],
            /// Rooms that hold a nest.
            nests: Option<WholeRange> [0.0, 15.0],
            /// Rooms that hold a guarded cache.
            loot: Option<WholeRange> [0.0, 15.0],
            /// Tiles of interior for each point of a room's density, which sets how much it holds.
            density_area: Option<f32> [1.0, 400.0],
            /// Bush clumps for each tile of interior.
            bush_density: Option<f32> [0.0, 0.3],
            /// Chance that a quick container is a crate rather than a keg.
            crate_chance: Option<f32> [0.0, 1.0],
            /// Time to crack a crate or keg, as a multiple of a chest's.
            barrel_time: Option<f32> [0.01, 10.0],
            /// Props in a room, from its biome's `cover`, as far as there is space.
            cover: Option<WholeRange> [0.0, 20.0],
            /// Hazards in a room, from its biome's `hazards`, as far as there is space. A nest's room and a shrine's have none.
            hazards: Option<WholeRange> [0.0, 10.0],
            /// Plain rooms with a shrine and no creatures. Special rooms beyond the least are seated while plain rooms last.
            shrine_rooms: Option<WholeRange> [0.0, 15.0],
            /// Plain rooms with an elite and its escort.
            elite_rooms: Option<WholeRange> [0.0, 15.0],
            /// Plain rooms with a bell to ring.
            survive_rooms: Option<WholeRange> [0.0, 15.0],
            /// Plain rooms with a cursed chest.
            cursed_rooms: Option<WholeRange> [0.0, 15.0],
            /// Share of the rooms that are furnished from those drawn by hand, as far as any fit.
            drawn_share: Option<f32> [0.0, 1.0],
            /// How much wider or taller than a drawn room the room that takes it may be, in tiles.
            drawn_slack: Option<u32> [0.0, 40.0],
            /// Whether there is shadow wherever no light reaches.
            dark: Option<bool>,
            /// Lamps in a room, from its biome's `lamps`. A drawn room that has lamps of its own gets no more.
            lamps: Option<WholeRange> [0.0, 8.0],
            /// Crawlways that lead past a guarded room, or else to its far side, as far as the rock allows.
            crawlways: Option<WholeRange> [0.0, 8.0],
            /// The longest crawlway, in tiles.
            crawlway_length: Option<u32> [3.0, 60.0],
            /// Neighbouring rooms that get a second doorway, as far as their wall allows.
            side_doors: Option<WholeRange> [0.0, 15.0],
            /// Side vaults, each with a chest, a locked door, and its key on a guard.
            vaults: Option<WholeRange> [0.0, 8.0],
            /// Patches of loud ground in a room.
            loud_ground: Option<WholeRange> [0.0, 10.0],
            /// Share of the wandering guards that walk a fixed round instead.
            routed_share: Option<f32> [0.0, 1.0],
            /// The largest share of a floor's guards that may be of kinds that doze. Those beyond it are replaced from the roster.
            most_dozing: Option<f32> [0.0, 1.0],
            /// Whether a floor is thrown away unless it has a route that no guard watches all the time.
            unwatched_route: Option<bool>,
        }
    }
}

asset_type! {
    ShapeOverride, uuid: "2f9c5d17-6e8b-4a20-93d4-7c1b0a8e5f64",
    heading: "Outside the campaign", icon: "shape", texts: [],
    template: r#"
# Shapes the floors of any floor or biome that names it. Keys left out are inherited.
"#
}

impl ShapeOverride {
    /// `base` with this override's keys in place of its own. A range is replaced whole.
    pub fn apply_to(&self, base: &Rooms) -> Rooms {
        Rooms {
            width: self.width.unwrap_or(base.width),
            door: self.door.unwrap_or(base.door),
            total: self.total.unwrap_or(base.total),
            room_w: self.room_w.unwrap_or(base.room_w),
            room_h: self.room_h.unwrap_or(base.room_h),
            side_chance: self.side_chance.unwrap_or(base.side_chance),
            nests: self.nests.unwrap_or(base.nests),
            loot: self.loot.unwrap_or(base.loot),
            density_area: self.density_area.unwrap_or(base.density_area),
            bush_density: self.bush_density.unwrap_or(base.bush_density),
            crate_chance: self.crate_chance.unwrap_or(base.crate_chance),
            barrel_time: self.barrel_time.unwrap_or(base.barrel_time),
            cover: self.cover.unwrap_or(base.cover),
            hazards: self.hazards.unwrap_or(base.hazards),
            shrine_rooms: self.shrine_rooms.unwrap_or(base.shrine_rooms),
            elite_rooms: self.elite_rooms.unwrap_or(base.elite_rooms),
            survive_rooms: self.survive_rooms.unwrap_or(base.survive_rooms),
            cursed_rooms: self.cursed_rooms.unwrap_or(base.cursed_rooms),
            drawn_share: self.drawn_share.unwrap_or(base.drawn_share),
            drawn_slack: self.drawn_slack.unwrap_or(base.drawn_slack),
            dark: self.dark.unwrap_or(base.dark),
            lamps: self.lamps.unwrap_or(base.lamps),
            crawlways: self.crawlways.unwrap_or(base.crawlways),
            crawlway_length: self.crawlway_length.unwrap_or(base.crawlway_length),
            side_doors: self.side_doors.unwrap_or(base.side_doors),
            vaults: self.vaults.unwrap_or(base.vaults),
            loud_ground: self.loud_ground.unwrap_or(base.loud_ground),
            routed_share: self.routed_share.unwrap_or(base.routed_share),
            most_dozing: self.most_dozing.unwrap_or(base.most_dozing),
            unwatched_route: self.unwatched_route.unwrap_or(base.unwatched_route),
        }
    }
}
