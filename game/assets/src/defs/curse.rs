//! `CurseDef`: a penalty for opening a cursed chest, which lasts for the rest of the raid.

use crate::effect::{Change, Look, Rule};
use crate::values::{SoundId, SpriteId, Tint};
use crate::{kind::asset_type, table};
use fyrox::core::reflect::prelude::*;

table! {
    /// The contents of a `.curse` file. Any cursed chest can lay any of them.
    pub struct CurseDef {
        "At once." => {
            /// What players call it.
            name: String,
            /// One sentence, which the room's door shows beforehand.
            description: String,
            /// Its icon.
            sprite: SpriteId,
            /// The colour of all that it does.
            colour: Tint,
            /// The shape of the flourish when it acts.
            look: Look,
            /// The sound when it acts.
            sound: SoundId,
            /// What happens to the raider, and when. These run as a boon's do.
            rule: Vec<Rule> = Vec::new(),
            /// What is different from then on.
            change: Vec<Change> = Vec::new(),
        }
    }
}

asset_type! {
    CurseDef, uuid: "a3507d9e-e64c-4b82-91f7-38c5b0d7e6f4",
    heading: "Curses", icon: "curse", texts: [name, description],
    template: r##"
name = "{name}"
description = "Say in one sentence what it does."
sprite = "?"
colour = "#ff5a8c"
look = "ring"
sound = "?"

[[rule]]
when = "dash"

[[rule.then]]
do = "noise"
radius = 200.0
"##
}
