//! The config groups for floor generation and the corruption.

use crate::table;
use base::{NumberRange, WholeRange};
use fyrox::core::reflect::prelude::*;

table! {
    /// The shape of a floor. A `ShapeOverride` can replace any of these keys.
    pub struct Rooms {
        "Next floor." => {
            /// Width of the map, in tiles.
            width: WholeRange [24.0, 120.0],
            /// Width of a door between rooms, in tiles.
            door: u32 [1.0, 6.0],
            /// Rooms in the chain, not counting the spawn room and the chamber.
            total: WholeRange [1.0, 30.0],
            /// Width of a room's interior, in tiles.
            room_w: WholeRange [5.0, 40.0],
            /// Height of a room's interior, in tiles.
            room_h: WholeRange [5.0, 30.0],
            /// Chance that the chain steps sideways instead of up; never twice running.
            side_chance: f32 [0.0, 1.0],
            /// Rooms that hold a nest.
            nests: WholeRange [0.0, 15.0],
            /// Rooms that hold a guarded cache.
            loot: WholeRange [0.0, 15.0],
            /// Tiles of interior for each point of a room's density, which sets how much it holds.
            density_area: f32 [1.0, 400.0],
            /// Bush clumps for each tile of interior.
            bush_density: f32 [0.0, 0.3],
            /// Chance that a quick container is a crate rather than a keg.
            crate_chance: f32 [0.0, 1.0],
            /// Time to crack a crate or keg, as a multiple of a chest's.
            barrel_time: f32 [0.01, 10.0],
            /// Props in a room, from its biome's `cover`, as far as there is space.
            cover: WholeRange [0.0, 20.0] = Default::default(),
            /// Hazards in a room, from its biome's `hazards`, as far as there is space. A nest's room and a shrine's have none.
            hazards: WholeRange [0.0, 10.0] = Default::default(),
            /// Plain rooms with a shrine and no creatures. Special rooms beyond the least are seated while plain rooms last.
            shrine_rooms: WholeRange [0.0, 15.0] = Default::default(),
            /// Plain rooms with an elite and its escort.
            elite_rooms: WholeRange [0.0, 15.0] = Default::default(),
            /// Plain rooms with a bell to ring.
            survive_rooms: WholeRange [0.0, 15.0] = Default::default(),
            /// Plain rooms with a cursed chest.
            cursed_rooms: WholeRange [0.0, 15.0] = Default::default(),
            /// Share of the rooms that are furnished from those drawn by hand, as far as any fit.
            drawn_share: f32 [0.0, 1.0] = 0.0,
            /// How much wider or taller than a drawn room the room that takes it may be, in tiles.
            drawn_slack: u32 [0.0, 40.0] = 40,
            /// Whether there is shadow wherever no light reaches.
            dark: bool = false,
            /// Lamps in a room, from its biome's `lamps`. A drawn room that has lamps of its own gets no more.
            lamps: WholeRange [0.0, 8.0] = Default::default(),
            /// Crawlways that lead past a guarded room, or else to its far side, as far as the rock allows.
            crawlways: WholeRange [0.0, 8.0] = Default::default(),
            /// The longest crawlway, in tiles.
            crawlway_length: u32 [3.0, 60.0] = 20,
            /// Neighbouring rooms that get a second doorway, as far as their wall allows.
            side_doors: WholeRange [0.0, 15.0] = Default::default(),
            /// Side vaults, each with a chest, a locked door, and its key on a guard.
            vaults: WholeRange [0.0, 8.0] = Default::default(),
            /// Patches of loud ground in a room.
            loud_ground: WholeRange [0.0, 10.0] = Default::default(),
            /// Share of the wandering guards that walk a fixed round instead.
            routed_share: f32 [0.0, 1.0] = 0.0,
            /// The largest share of a floor's guards that may be of kinds that doze. Those beyond it are replaced from the roster.
            most_dozing: f32 [0.0, 1.0] = 1.0,
            /// Whether a floor is thrown away unless it has a route that no guard watches all the time.
            unwatched_route: bool = false,
        }
    }
}

table! {
    /// Pacing and safety that hold on every floor.
    pub struct Map {
        "At once." => {
            /// Seconds that pace the corruption; there is no round clock.
            round_time: f32 [1.0, 3600.0],
        }
        "Next floor." => {
            /// Radius of the calm around the spawn point, in pixels.
            spawn_safe: f32 [0.0, 2000.0],
            /// Share of that radius in which no creature starts.
            creature_safe_share: f32 [0.0, 1.0],
            /// Share of that radius in which no timber pile is scattered.
            timber_safe_share: f32 [0.0, 1.0],
        }
    }
}

table! {
    /// How rooms are roughened and filled. Density is a room's area over `rooms.density_area`.
    pub struct Dressing {
        "Next floor." => {
            /// Width of the spawn room, in tiles.
            spawn_room_w: u32 [5.0, 20.0],
            /// Height of the spawn room, in tiles.
            spawn_room_h: u32 [3.0, 20.0],
            /// How far a sideways room's bottom lies above its neighbour's, in tiles.
            side_jitter: WholeRange [0.0, 4.0],
            /// Corners of a room that rock tries to bite off.
            corner_bites: WholeRange [0.0, 4.0],
            /// Each side of a corner bite, in tiles.
            bite_size: WholeRange [1.0, 6.0],
            /// Single tiles of rock that jut from a room's walls.
            wobbles: WholeRange [0.0, 12.0],
            /// Multiplier on a room's area when the largest are picked for nests and caches.
            size_jitter: NumberRange [0.1, 10.0],
            /// The highest density that a room can have, in points.
            max_density: u32 [1.0, 12.0],
            /// Density, in points, from which a room rolls a structure.
            structure_from: u32 [1.0, 13.0],
            /// Chance that the structure is pillars.
            pillar_chance: f32 [0.0, 1.0],
            /// Chance that the structure is an outcrop.
            outcrop_chance: f32 [0.0, 1.0],
            /// Chance that the structure is a grove.
            grove_chance: f32 [0.0, 1.0],
            /// Pillars in a pillared room.
            pillars: WholeRange [0.0, 12.0],
            /// Tiles of rock in an outcrop.
            outcrop_size: WholeRange [1.0, 4.0],
            /// Multiplier on a grove's bushes.
            grove_mult: f32 [0.0, 10.0],
            /// Tiles in a bush clump.
            bush_clump: WholeRange [1.0, 8.0],
            /// Chance of a bush beside a door.
            door_bush_chance: f32 [0.0, 1.0],
            /// Share of the climb above which caches and nests are rare.
            rare_from: f32 [0.0, 1.0],
            /// Share of the climb above which caches and nests are epic.
            epic_from: f32 [0.0, 1.0],
            /// Share of the climb above which caches and nests are legendary; at 1, none is.
            legendary_from: f32 [0.0, 1.0],
            /// Density, in points, from which a cache holds a second, common chest.
            second_chest_from: u32 [1.0, 13.0],
            /// Tiers' worth of guards at a cache.
            room_guard_budget: u32 [0.0, 20.0],
            /// Points of density that add one to that budget.
            density_per_guard: u32 [1.0, 13.0],
            /// Chance that a cache guard is of tier 2 or more.
            heavy_guard_chance: f32 [0.0, 1.0],
            /// Chance of a crate or keg at a cache.
            cache_crackable_chance: f32 [0.0, 1.0],
            /// Density, in points, from which a plain room is guarded.
            guards_from: u32 [1.0, 13.0],
            /// Guards in a plain room; never more than its density.
            plain_guards: WholeRange [0.0, 12.0],
            /// Chance that a plain room holds a camp of two adjacent crates or kegs.
            camp_chance: f32 [0.0, 1.0],
            /// Chance of a second crate or keg in a plain room without a camp.
            second_crackable_chance: f32 [0.0, 1.0],
            /// Density, in points, from which that chance is rolled.
            second_crackable_from: u32 [1.0, 13.0],
            /// How far from its nest the first brood starts, in pixels each way.
            brood_spread: f32 [40.0, 600.0],
            /// Chance of a pickup across the room from a nest.
            nest_pickup_chance: f32 [0.0, 1.0],
            /// Chance that this pickup is blueprints rather than coins.
            nest_pickup_blueprint_chance: f32 [0.0, 1.0],
            /// Planks in a crate.
            crate_timber: WholeRange [0.0, 100.0],
            /// Planks in a loose pile.
            pile_timber: WholeRange [1.0, 100.0],
            /// Tiles in a patch of loud ground.
            loud_patch: WholeRange [1.0, 20.0] = [3, 6].into(),
            /// Stops on a guard's fixed round, besides its own place.
            round_stops: WholeRange [1.0, 6.0] = [1, 2].into(),
        }
    }
}

table! {
    /// The front that climbs the warren behind the raider.
    pub struct Corruption {
        "At once." => {
            /// Whether the front climbs at all.
            enabled: bool,
            /// Seconds before it starts.
            delay: f32 [0.0, 3600.0],
            /// Its whole climb, as a multiple of `map.round_time`.
            travel_frac: f32 [0.01, 10.0],
            /// Multiplier on the raider's speed inside it.
            slow_mult: f32 [0.05, 1.0],
            /// Health lost each second inside it.
            dps: f32 [0.0, 1000.0],
            /// Seconds between its bites.
            tick: f32 [0.05, 60.0],
            /// Distance at which the raider is warned, once, in pixels.
            warn_dist: f32 [0.0, 5000.0],
            /// The warning also waits until the front is this many seconds away.
            warn_time: f32 [0.0, 600.0] = 600.0,
            /// Whether it stops below the chamber rather than at the top of the map.
            stop_at_chamber: bool,
            /// Whether it swallows creatures.
            kill_mobs: bool,
            /// How far behind the front it does so, as a multiple of the creature's length.
            swallow_depth: f32 [0.0, 100.0],
        }
    }
}
