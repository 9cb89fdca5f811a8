//! `StoryDef`: a few lines of the campaign's story.

use crate::values::{FloorId, StoryId};
use crate::{choice, kind::asset_type, table, Assets};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

table! {
    /// The contents of a `.story` file. It is told until its floor has been cleared, and can be read again at the camp.
    pub struct StoryDef {
        "At once." => {
            /// Its title.
            name: String,
            /// Its lines. In a raid they show for a few seconds, and nothing waits for them.
            description: String,
            /// When it is told. `victory` is on the victory screen.
            when: StoryMoment,
            /// The floor that it is told on; none for `victory`.
            floor: Option<FloorId>,
        }
    }
}

asset_type! {
    StoryDef, uuid: "a92c5e30-71fb-4d68-8e04-3b6d1f7c59e2",
    heading: "Story", icon: "story", texts: [name, description],
    template: r#"
name = "{name}"
description = "Tell it in two or three sentences."
when = "arrival"
floor = "?"
"#
}

choice! {
    /// A moment at which some of the story is told.
    pub enum StoryMoment {
        Arrival = "arrival",
        BossWoke = "boss_woke",
        BossFell = "boss_fell",
        Victory = "victory",
    }
}

impl Assets {
    pub fn story_at(&self, when: StoryMoment, floor: Option<&FloorId>) -> Option<&StoryId> {
        let mut all = self.stories.iter();
        all.find(|(_, it)| it.when == when && it.floor.as_ref() == floor)
            .map(|it| it.0)
    }
}
