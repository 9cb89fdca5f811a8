//! `GameConfig`: the settings that do not vary by floor, biome or creature.

mod alarm;
mod combat;
mod daily;
mod defense;
mod effects;
mod features;
mod floor;
mod fort;
mod light;
mod logic;
mod loot;
mod party;
mod raider;
mod stealth;
mod waves;

pub use alarm::*;
pub use combat::*;
pub use daily::*;
pub use defense::*;
pub use effects::*;
pub use features::*;
pub use floor::*;
pub use fort::*;
pub use light::*;
pub use logic::*;
pub use loot::*;
pub use party::*;
pub use raider::*;
pub use stealth::*;
pub use waves::*;

use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of `game.config`, a table a group.
    pub struct GameConfig {
        "" => {
            /// The shape of a floor.
            rooms: Rooms,
            /// Pacing and safety that hold on every floor.
            map: Map,
            /// How rooms are roughened and filled.
            dressing: Dressing,
            /// The front that climbs the warren behind the raider.
            corruption: Corruption,
            /// The raider's body and salves.
            player: PlayerRules,
            /// Walking and the dash.
            movement: Movement,
            /// The stick and the dash button.
            action_input: ActionInput,
            /// Where the camera looks.
            camera: Camera,
            /// What the HUD shows.
            ui: Hud,
            /// What the raider can see.
            fog: Fog,
            /// How creatures find and forget the raider.
            stealth: Stealth,
            /// Light and shadow.
            light: Light = Default::default(),
            /// Lurking, and looking ahead.
            lurk: Lurk = Default::default(),
            /// What makes a creature wary.
            evidence: Evidence = Default::default(),
            /// Reports, and the levels that they raise.
            alarm: AlarmRules = Default::default(),
            /// What staying unseen pays.
            grades: Grades = Default::default(),
            /// How sound travels, and how far each sound carries.
            noise: Noise,
            /// How the raider and the creatures fight.
            combat: Combat,
            /// How creatures walk, search and call to each other.
            mob: Mob,
            /// Multipliers on every creature of a floor.
            enemy_scale: EnemyScale,
            /// How hits push and stagger creatures.
            poise: Poise = Default::default(),
            /// The pace and the limits of all rules.
            effects: Effects = Default::default(),
            /// Shrines and their offers.
            boons: Boons = Default::default(),
            /// Special rooms.
            features: Features = Default::default(),
            /// Bosses' rooms.
            lairs: Lairs = Default::default(),
            /// Doors, levers and keys.
            doors: Doors = Default::default(),
            /// The goals of a floor.
            goals: Goals = Default::default(),
            /// Downed raiders, and how a raid grows with its party.
            party: Party = Default::default(),
            /// The lore that a raid earns.
            lore: Lore = Default::default(),
            /// The daily raid, and its score.
            daily: DailyRules = Default::default(),
            /// Cracking, spilling, and what falls out.
            loot: Loot,
            /// The ladder, gear and the camp.
            campaign: Campaign,
            /// Leaving by the portal, after a field cleared by hand.
            extraction: Extraction,
            /// The extraction chamber, its waves and its fort.
            defense: Defense,
        }
    }
}

asset_type! {
    GameConfig, uuid: "5b1f6c0e-7a43-4d0b-9c52-1e8f3a6d2b71",
    heading: "", icon: "config", texts: [],
    template: ""
}

impl GameConfig {
    /// Seconds that the corruption takes to climb the whole floor.
    pub fn corruption_climb_time(&self) -> f32 {
        self.corruption.travel_frac * self.map.round_time
    }
}
