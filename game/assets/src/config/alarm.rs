//! The config groups for what a raider leaves behind: evidence, the alarm, and the raid's grade.

use crate::values::{AlarmId, SoundId, SpriteId};
use crate::{choice, defs::Notice, table};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

pub const MAX_ALARM_LEVELS: usize = 3;

choice! {
    /// A sign that a raider has been here. A `lamp` is one that is out.
    pub enum Clue {
        Body = "body",
        HurtFriend = "hurt_friend",
        Lamp = "lamp",
    }
}

impl Clue {
    pub fn notice(self) -> Notice {
        match self {
            Self::Body => Notice::Body,
            Self::HurtFriend => Notice::HurtFriend,
            Self::Lamp => Notice::Lamp,
        }
    }
}

table! {
    /// What makes a creature wary. A wary creature no longer dozes, and sees further into shadow.
    pub struct Evidence {
        "At once." => {
            /// What counts as evidence. A creature's `inspect` behaviour reacts to these.
            clues: Vec<Clue> = Vec::new(),
            /// A body or a hurt friend in a bush or in shadow is found only within this many pixels.
            close: f32 [0.0, 1000.0] = 60.0,
            /// A creature that finds either within this many seconds of the blow has seen it, and hunts at once.
            fresh_time: f32 [0.0, 30.0] = 0.6,
            /// The sound of finding evidence.
            sound: SoundId = "evidence".into(),
            /// The icon over a creature that has found a body or a hurt friend.
            body_tell: SpriteId = "tell_body".into(),
            /// The icon over one that has found a lamp.
            lamp_tell: SpriteId = "tell_lamp".into(),
            /// The icon beside a wary one.
            wary_tell: SpriteId = "tell_wary".into(),
        }
    }
}

table! {
    /// The floor's alarm. It rises with each report until the hold-out is called, and never falls.
    pub struct AlarmRules {
        "Next floor." => {
            /// Its levels, from the lowest. With none, nothing is reported.
            levels: Vec<AlarmId> = Vec::new(),
        }
        "At once." => {
            /// Seconds from a sighting or a find until the creature has reported it. Death stops a report.
            report_time: f32 [0.05, 60.0] = 2.5,
            /// Reports within this many seconds of the first are one incident, which counts as the worst of them.
            incident_time: f32 [0.0, 600.0] = 10.0,
            /// Points for a raider who is seen.
            sighting: f32 [0.0, 100.0] = 1.0,
            /// Points for each body or hurt friend.
            body: f32 [0.0, 100.0] = 1.0,
            /// Points for each lamp that is out.
            lamp: f32 [0.0, 100.0] = 0.5,
            /// The icon over a creature that is reporting, and on the HUD.
            sprite: SpriteId = "tell_alarm".into(),
            /// The sound of a new level.
            sound: SoundId = "alarm_1".into(),
            /// The sound of the highest level.
            last_sound: SoundId = "alarm_3".into(),
        }
    }
}

impl AlarmRules {
    pub fn points_for(&self, what: Notice) -> f32 {
        match what {
            Notice::Body | Notice::HurtFriend => self.body,
            Notice::Lamp => self.lamp,
            _ => self.sighting,
        }
    }
}

table! {
    /// What a raid's grade pays. Only a raider who escapes is graded.
    pub struct Grades {
        "At once." => {
            /// Whether any grade pays all that the floor's spared guards would have dropped.
            pays_for_spared: bool = false,
            /// Whether `ghost` and `shade` also pay the piece of gear that each spared nest holds.
            pays_nest_gear: bool = false,
            /// For a raider who was never seen.
            ghost: RoomPay = Default::default(),
            /// For one who was seen, with no alarm raised.
            shade: RoomPay = Default::default(),
            /// Besides either, for one who killed no guard.
            merciful: RoomPay = Default::default(),
        }
    }
}

table! {
    /// Pay for each room of the floor and before the biome's `loot_mul`.
    pub struct RoomPay {
        "At once." => {
            /// Gold.
            gold: f32 [0.0, 10000.0] = 0.0,
            /// Blueprints.
            blueprints: f32 [0.0, 10000.0] = 0.0,
        }
    }
}
