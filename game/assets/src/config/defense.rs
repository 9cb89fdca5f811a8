//! The config groups for the extraction finale.

use super::fort::{BarracksStats, BaseStats, BuildingKind, GateStats, Slot, TowerStats};
use super::{
    alarm::RoomPay,
    waves::{Hunt, Pursuit, Veterans},
};
use crate::{table, values::WaveSetId};
use base::{grid::TILE, NumberRange};
use fyrox::core::reflect::prelude::*;

table! {
    /// Leaving by the portal, which opens once every wave mob has been killed.
    pub struct Extraction {
        "At once." => {
            /// Seconds on the open pad to board.
            board_passive: f32 [0.05, 120.0],
        }
    }
}

table! {
    /// The extraction chamber, its waves and its fort.
    pub struct Defense {
        "Next floor." => {
            /// Planks on every floor.
            timber_budget: u32 [0.0, 1000.0],
            /// Width of the chamber's interior, in tiles.
            chamber_w: u32 [14.0, 40.0],
            /// Height of the chamber's interior, in tiles.
            chamber_h: u32 [14.0, 40.0],
            /// Width of a mob doorway, in tiles.
            door: u32 [2.0, 6.0],
            /// Depth of the spawn apron behind it, in tiles.
            apron: u32 [2.0, 8.0],
            /// How far in wave mobs walk before they turn to the fort, in tiles.
            entry_depth: u32 [1.0, 5.0],
            /// Width of the raider's entrance, in tiles.
            shaft: u32 [1.0, 5.0],
            /// The pad's centre, as a share of the chamber's width.
            pad_fx: f32 [0.2, 0.8],
            /// The pad's centre, as a share of the chamber's height.
            pad_fy: f32 [0.2, 0.8],
        }
        "Next hold-out." => {
            /// Seconds that the hold-out lasts.
            duration: f32 [1.0, 600.0],
            /// The line-up, where neither floor nor biome names one.
            waves: WaveSetId,
            /// The first session's budget, in multiples of a trash mob's threat.
            start_threat: f32 [0.0, 1000000.0],
            /// Multiplier on the budget for each further session.
            growth: f32 [0.5, 10.0],
            /// Share of the budget for the trash stream.
            trash_share: f32 [0.0, 1.0],
            /// Share for the heavy stream; the mid stream gets the rest.
            heavy_share: f32 [0.0, 1.0],
            /// When trash arrives, as shares of the duration.
            trash_win: NumberRange [0.0, 1.0],
            /// When the mid stream arrives, as shares of the duration.
            mid_win: NumberRange [0.0, 1.0],
            /// When the heavy stream arrives, as shares of the duration.
            heavy_win: NumberRange [0.0, 1.0],
            /// Rate of the mid and heavy streams at their end, as a multiple of their start.
            ramp: f32 [0.1, 20.0],
            /// Share of the duration until which one door is used.
            sides1: f32 [0.0, 1.0],
            /// Share of the duration until which two doors are used.
            sides2: f32 [0.0, 1.0],
            /// Packets of mobs in each second, roughly.
            pack_div: f32 [0.1, 10.0],
            /// Speed of the spikes' sweep, in pixels a second.
            spike_speed: f32 [50.0, 20000.0],
            /// Distance between spikes, in pixels.
            spike_step: f32 [20.0, 400.0],
            /// How far the spikes reach past the aprons, in tiles.
            spike_margin: u32 [0.0, 10.0],
        }
        "At once." => {
            /// Radius of the pad, in pixels.
            pad_radius: f32 [20.0, 200.0],
            /// Seconds on the pad to call extraction.
            activate: f32 [0.05, 120.0],
            /// Share of the pad's fill lost each second off it.
            deactivate: f32 [0.0, 60.0],
            /// Share of the pad's fill above which building is locked.
            build_lock: f32 [0.0, 1.0],
            /// A slot within this many pixels can be bought.
            build_reach: f32 [10.0, 200.0],
            /// Cost of restoring a fallen building, as a multiple of its level's.
            restore_cost_mult: f32 [0.0, 10.0],
            /// Wave mobs that stand at once; the rest queue.
            max_live: u32 [1.0, 5000.0],
            /// A wave mob turns on a raider within this many pixels.
            engage_player: f32 [0.0, 2000.0],
            /// A wave mob turns on infantry within this many pixels.
            engage_unit: f32 [0.0, 2000.0],
            /// How wave mobs cut off and slow a raider who runs in circles.
            pursuit: Pursuit = Default::default(),
            /// How wave mobs find a raider who hides.
            hunt: Hunt = Default::default(),
            /// How a large budget buys stronger mobs.
            veterans: Veterans = Default::default(),
            /// What each raider gets for killing the whole wave, which opens the portal.
            bounty: RoomPay = Default::default(),
            /// The raider shoots at wave mobs within this many pixels.
            player_engage: f32 [0.0, 2000.0],
            /// The raider's sight inside the chamber, in pixels.
            fog_radius: f32 [40.0, 1000.0],
            /// Seconds that sight takes to widen or narrow.
            fog_time: f32 [0.02, 30.0],
            /// A spike kills within this many pixels.
            spike_radius: f32 [1.0, 400.0],
            /// Seconds that a spike takes to rise.
            spike_rise: f32 [0.01, 10.0],
            /// Seconds that it stands.
            spike_hold: f32 [0.0, 10.0],
            /// Seconds that it takes to sink.
            spike_fall: f32 [0.01, 10.0],
            /// Its height, in pixels.
            spike_height: f32 [1.0, 200.0],
            /// The Base, whose level unlocks the other slots.
            base: BaseStats,
            /// Archer towers.
            tower: TowerStats,
            /// Gates.
            gate: GateStats,
            /// Barracks and their infantry.
            barracks: BarracksStats,
        }
        "Next floor." => {
            /// The build slots. A saved building stays on the nearest slot of its kind, whatever their order.
            slots: Vec<Slot>,
        }
    }
}

impl Defense {
    /// The cost of each level of a building, in planks. The list's length is the highest level.
    pub fn costs(&self, kind: BuildingKind) -> &[u32] {
        match kind {
            BuildingKind::Base => &self.base.cost,
            BuildingKind::Tower => &self.tower.cost,
            BuildingKind::Gate => &self.gate.cost,
            BuildingKind::Barracks => &self.barracks.cost,
        }
    }

    /// The radius of a building's body. For a gate, this is the radius of one of its tiles.
    pub fn radius(&self, kind: BuildingKind) -> f32 {
        match kind {
            BuildingKind::Base => self.base.radius,
            BuildingKind::Tower => self.tower.radius,
            BuildingKind::Barracks => self.barracks.radius,
            BuildingKind::Gate => TILE / 2.0,
        }
    }

    /// A building's full health at `level`.
    pub fn health(&self, kind: BuildingKind, level: u32) -> f32 {
        let by_level = match kind {
            BuildingKind::Base => &self.base.hp,
            BuildingKind::Tower => &self.tower.hp,
            BuildingKind::Gate => &self.gate.hp,
            BuildingKind::Barracks => &self.barracks.hp,
        };
        at_level(by_level, level)
    }
}

/// The entry for `level`, counted from 1. A level beyond the list, as a save may hold, gets the last entry.
pub fn at_level<T: Copy + Default>(by_level: &[T], level: u32) -> T {
    let reached = &by_level[..by_level.len().min(level as usize)];
    reached.last().copied().unwrap_or_default()
}
