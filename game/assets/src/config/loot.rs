//! The config groups for loot and what it buys.

use crate::table;
use crate::values::{BiomeId, ByRarity, GearId};
use base::{NumberRange, WholeRange};
use fyrox::core::reflect::prelude::*;

table! {
    /// Cracking, spilling, and what falls out.
    pub struct Loot {
        "At once." => {
            /// Seconds to crack a chest.
            chest_time: f32 [0.05, 120.0],
            /// A container within this many pixels is cracked.
            crack_reach: f32 [10.0, 200.0],
            /// A tap within this many pixels of such a container picks it.
            tap_reach: f32 [1.0, 200.0],
            /// Share of a whole crack that an unattended container loses each second.
            crack_decay: f32 [0.0, 60.0],
            /// How far loot spills, in pixels.
            spill_radius: f32 [0.0, 400.0],
            /// Multiplier on that distance for each item.
            spill_jitter: NumberRange [0.0, 4.0],
            /// Seconds that spilled loot is in the air.
            spill_time: f32 [0.02, 10.0],
            /// Height of its arc, in pixels.
            spill_hop: f32 [0.0, 400.0],
            /// Seconds after landing before it can be pulled.
            magnet_delay: f32 [0.0, 60.0],
            /// Loot within this many pixels is pulled to the raider.
            magnet_radius: f32 [0.0, 1000.0],
            /// Speed of that pull, in pixels a second.
            magnet_pull: f32 [0.0, 3000.0],
            /// Loot within this many pixels of the raider's body is taken.
            grab_reach: f32 [0.0, 200.0],
            /// Items in a chest at least.
            chest_items: u32 [0.0, 30.0],
            /// Further items in any chest.
            bonus_items: WholeRange [0.0, 30.0],
            /// Further items in a legendary chest.
            legendary_bonus: u32 [0.0, 30.0],
            /// Chance that a chest's item is rare, if the chest is.
            rare_chance: f32 [0.0, 1.0],
            /// Chance that a chest's item is epic, or as good as the chest allows.
            epic_chance: f32 [0.0, 1.0],
            /// Pieces of gear in a chest at most.
            max_gear_per_chest: u32 [0.0, 30.0],
            /// Chance that an item is gear.
            gear_chance: f32 [0.0, 1.0],
            /// That chance in a cache's main chest.
            case_gear_chance: f32 [0.0, 1.0],
            /// Multiplier on both chances on the first floor.
            first_floor_gear_boost: f32 [0.0, 100.0],
            /// Chance of coins in a chest, or on a creature that drops an item.
            coin_chance: f32 [0.0, 1.0],
            /// Chance of a salve in a chest.
            consumable_chance: f32 [0.0, 1.0],
            /// Gold in a drop of coins.
            coins: WholeRange [1.0, 100000.0],
            /// Blueprints in a drop of blueprints.
            blueprints: WholeRange [1.0, 1000.0],
            /// Chance that a keg holds coins rather than blueprints.
            keg_coin_chance: f32 [0.0, 1.0],
            /// Gold in a keg.
            keg_coins: WholeRange [1.0, 100000.0],
            /// Chance that a tier-1 creature drops blueprints.
            t1_material_chance: f32 [0.0, 1.0],
            /// The tier from which a creature drops an item, of up to rare, in place of that.
            rare_drop_tier: u32 [1.0, 11.0],
            /// The tier from which that item can be epic.
            epic_drop_tier: u32 [1.0, 11.0],
            /// Chance that an epic nest's payout is legendary.
            nest_legendary_chance: f32 [0.0, 1.0],
            /// Multiplier on coins and blueprints, by rarity.
            cur_mult: ByRarity,
        }
    }
}

table! {
    /// The ladder, gear and the camp.
    pub struct Campaign {
        "Next raid." => {
            /// The biomes, in the order that they are climbed.
            biomes: Vec<BiomeId>,
            /// What a new raider wears; one piece must be a weapon.
            starter_gear: Vec<GearId>,
            /// The floor that a new campaign begins with, to learn on. It banks nothing, and can be skipped.
            tutorial: Option<crate::values::FloorId>,
            /// Salves that a raid starts with at least.
            min_salves: u32 [0.0, 20.0],
            /// Blueprints that an upgrade costs for each level that the piece has.
            upgrade_cost: u32 [0.0, 1000.0],
            /// Share of a piece's stats that each level after the first adds.
            upgrade_gain: f32 [0.0, 10.0],
            /// The highest level of a piece.
            max_gear_level: u32 [1.0, 100.0],
            /// Gold that the trader asks for a salve.
            salve_price: u32 [0.0, 100000.0],
            /// Pieces of gear on the trader's table.
            trader_stock: u32 [0.0, 8.0],
            /// Floors cleared from which the trader may offer rare gear.
            trader_rare_from: u32 [0.0, 1000.0],
            /// Floors cleared from which the trader may offer epic gear.
            trader_epic_from: u32 [0.0, 1000.0],
            /// How the trader keeps up with the raider.
            trader_pace: TraderPace = TraderPace { keeps_up: false, ..Default::default() },
            /// Share of a floor's `ready_power` below which the camp advises against it.
            outmatched_below: f32 [0.0, 1.0] = 0.0,
            /// Share of its price that the trader pays for gear.
            sell_share: f32 [0.0, 1.0],
            /// Multiplier on gear's stats, by rarity.
            stat_mult: ByRarity,
            /// Multiplier on gear's score and price, by rarity.
            rar_mult: ByRarity,
        }
    }
}

table! {
    /// How the trader keeps up with the raider.
    pub struct TraderPace {
        "Next raid." => {
            /// Whether offers follow the gear that is owned. Otherwise all are at level 1.
            keeps_up: bool = true,
            /// An offer is as rare as the best piece owned for its slot, and this many levels better.
            lead: u32 [0.0, 100.0] = 0,
            /// Share of a piece's price that each level after the first adds.
            level_price: f32 [0.0, 10.0] = 0.0,
        }
    }
}

table! {
    /// Lore is kept whatever a raid's outcome, and is never spent. It brings boons into the offers. Where none can be earned, all boons are offered.
    pub struct Lore {
        "Next raid." => {
            /// For a raid that is won or lost, but not for one that is abandoned.
            raid: u32 [0.0, 10000.0] = 0,
            /// For a win, on top of that.
            win: u32 [0.0, 10000.0] = 0,
            /// For clearing a floor for the first time.
            floor: u32 [0.0, 10000.0] = 0,
            /// For each boss that falls.
            boss: u32 [0.0, 10000.0] = 0,
            /// For each backstab.
            backstab: u32 [0.0, 10000.0] = 0,
        }
    }
}

impl Lore {
    pub fn can_be_earned(&self) -> bool {
        *self != Self::default()
    }
}
