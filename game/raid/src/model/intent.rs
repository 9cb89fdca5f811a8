//! A raider's input for one tick. Players, the bot, scenarios and replays all produce it.

use base::grid::Vec2;
use serde::{Deserialize, Serialize};

/// Steering holds for the tick; everything else is a press, true on one tick only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Intent {
    /// The stick's direction, with the dead zone already applied. Its length is at most 1.
    #[serde(skip_serializing_if = "is_default")]
    pub steer: Vec2,
    /// A finger is on the stick, even inside its dead zone, so the raider is not standing still.
    #[serde(skip_serializing_if = "is_default")]
    pub stick_held: bool,
    /// Held like steering. The raider is slow and silent, does not attack, and looks ahead.
    #[serde(skip_serializing_if = "is_default")]
    pub lurk: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub dash: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub salve: bool,
    /// Buys the nearest slot in reach. With none there, it asks for a shot at what the raider faces.
    #[serde(skip_serializing_if = "is_default")]
    pub build: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub spikes: bool,
    /// A click or tap on the world, which picks the container to crack or the target to shoot.
    #[serde(skip_serializing_if = "is_default")]
    pub tap: Option<Vec2>,
    /// Uses the ability, toward this point of the world.
    #[serde(skip_serializing_if = "is_default")]
    pub ability: Option<Vec2>,
    /// Picks the card at this index of the open boon offer.
    #[serde(skip_serializing_if = "is_default")]
    pub pick: Option<u8>,
    /// Buys the fitting at this index, with all fittings sorted by id, for the building in reach.
    #[serde(skip_serializing_if = "is_default")]
    pub fit: Option<u32>,
    /// Honoured in practice raids only.
    #[serde(skip_serializing_if = "is_default")]
    pub cheat: Option<Cheat>,
    /// Held like steering. Assists are part of the intent so that they can change mid-raid and be recorded.
    #[serde(skip_serializing_if = "is_default")]
    pub assists: Assists,
}

/// A player's assist settings, each as a percentage reduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assists {
    pub less_damage: u8,
    pub slower_corruption: u8,
}

impl Assists {
    pub fn damage_taken(self) -> f32 {
        share_left(self.less_damage)
    }

    pub fn corruption_speed(self) -> f32 {
        share_left(self.slower_corruption)
    }
}

fn share_left(percent_off: u8) -> f32 {
    f32::from(100u8.saturating_sub(percent_off)) / 100.0
}

/// A debug command. It is part of the intent so that a recording of the raid still plays back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cheat {
    RevealMap,
    /// Kills every creature in the raider's room.
    KillRoom,
    /// Gives one floor's timber budget.
    GrantTimber,
    JumpToChamber,
    /// Gives the boon at this index, with all boons sorted by id.
    GrantBoon(u32),
    /// Jumps to the door of the room at this index in the floor's chain.
    SkipToRoom(u32),
    /// Spawns the enemy at this index, with all enemies sorted by id.
    Spawn(u32),
    /// Like `Spawn`, with affixes.
    SpawnElite(u32),
}

impl Intent {
    pub fn steering(steer: Vec2) -> Self {
        Self {
            steer,
            ..Default::default()
        }
    }

    /// This intent without its one-tick presses.
    pub fn held(self) -> Self {
        Self {
            steer: self.steer,
            stick_held: self.stick_held,
            lurk: self.lurk,
            assists: self.assists,
            ..Default::default()
        }
    }

    /// This intent, with the presses of an `earlier` one that no tick has used yet.
    pub fn with_presses_of(self, earlier: Self) -> Self {
        Self {
            dash: self.dash || earlier.dash,
            salve: self.salve || earlier.salve,
            build: self.build || earlier.build,
            spikes: self.spikes || earlier.spikes,
            tap: self.tap.or(earlier.tap),
            ability: self.ability.or(earlier.ability),
            pick: self.pick.or(earlier.pick),
            fit: self.fit.or(earlier.fit),
            cheat: self.cheat.or(earlier.cheat),
            ..self
        }
    }
}

/// Default fields are not serialized, which keeps recordings small.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
