//! The config groups for doors, levers and keys, and for goals.

use crate::table;
use crate::values::{SoundId, SpriteId};
use base::WholeRange;
use fyrox::core::reflect::prelude::*;

table! {
    /// Doors, levers and keys.
    pub struct Doors {
        "At once." => {
            /// A door opens for its key, or for a guard, within this many pixels of its middle. There a raider also slides past corners.
            reach: f32 [45.0, 200.0] = 56.0,
            /// Seconds for which a door stays open behind a guard.
            linger: f32 [0.1, 60.0] = 2.0,
            /// Seconds that a raider must stand at a door to force it. A door can be forced if it opens for guards or has been open before.
            force_time: f32 [0.1, 60.0] = 3.0,
            /// How far the noise of forcing it carries, in pixels.
            force_noise: f32 [0.0, 2000.0] = 220.0,
            /// A raider who stands still within this many pixels of a lever pulls it.
            lever_reach: f32 [20.0, 200.0] = 36.0,
            /// Seconds that this takes.
            lever_time: f32 [0.05, 30.0] = 0.5,
            /// A raider picks a key up within this many pixels.
            key_reach: f32 [20.0, 200.0] = 32.0,
            /// A lurking raider lifts a key from behind a calm guard within this many pixels of its body.
            lift_reach: f32 [10.0, 200.0] = 60.0,
            /// Seconds that this takes.
            lift_time: f32 [0.05, 30.0] = 0.6,
            /// A door's sheet. The frames are shut, open and locked in a wall that runs across the screen, then the same in one that runs down it.
            door_sprite: SpriteId = "door".into(),
            /// A lever's sheet. The frames are ready and pulled.
            lever_sprite: SpriteId = "lever".into(),
            /// A key's sheet.
            key_sprite: SpriteId = "key".into(),
            /// The sound of a door that opens.
            open_sound: SoundId = "door_open".into(),
            /// The sound of a door that shuts.
            shut_sound: SoundId = "door_shut".into(),
            /// The sound of a lever.
            lever_sound: SoundId = "lever".into(),
            /// The sound of taking a key.
            key_sound: SoundId = "key_taken".into(),
        }
    }
}

table! {
    /// The goals of a floor.
    pub struct Goals {
        "Next floor." => {
            /// How many of a floor's goals a raid is dealt.
            dealt: WholeRange [0.0, 2.0] = [1, 2].into(),
        }
        "At once." => {
            /// The icon of a goal that is still open.
            sprite: SpriteId = "icon_goal".into(),
            /// The sound when one is met.
            met_sound: SoundId = "goal_met".into(),
            /// The sound when one is missed.
            missed_sound: SoundId = "goal_failed".into(),
        }
    }
}
