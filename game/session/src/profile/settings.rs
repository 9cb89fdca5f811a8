//! What a player has chosen about sound, picture and controls.

use super::name::Name;
use crate::{input::Bindings, server_url::ServerUrl};
use assets::text::LanguageCode;
use serde::{Deserialize, Serialize};
use shadow_raiders::Assists;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use strum::IntoEnumIterator;
use strum_macros::EnumIter;

/// A setting that is a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    MasterVolume,
    EffectsVolume,
    MusicVolume,
    Brightness,
    UiScale,
    RenderScale,
    GameSpeed,
    DamageTaken,
    CorruptionSpeed,
}

impl Level {
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::MasterVolume | Self::EffectsVolume | Self::MusicVolume => 0..=100,
            Self::Brightness => 50..=200,
            Self::UiScale => 70..=150,
            Self::RenderScale | Self::CorruptionSpeed => 30..=100,
            Self::GameSpeed => 50..=100,
            Self::DamageTaken => 0..=100,
        }
    }

    fn default_percent(self) -> u32 {
        match self {
            Self::MasterVolume => 80,
            Self::MusicVolume => 60,
            _ => 100,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    FullScreen,
    /// Lowers the render scale while frames are slow.
    AutoQuality,
    ScreenShake,
    Flashes,
    ShapedTells,
    SafeColours,
    /// The lurk key switches lurking on and off, and need not be held.
    ToggleLurk,
}

/// A tutorial hint. Each is shown once, when it first applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Move,
    Draw,
    Hide,
    Dash,
    Crack,
    Salve,
    Build,
    Pad,
    Ability,
    Lurk,
    Shadow,
    Lamp,
    AskToShoot,
    Crawlway,
    LoudGround,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    levels: Vec<u32>,
    switches: Vec<bool>,
    pub bindings: Bindings,
    pub hints_seen: BTreeSet<Hint>,
    /// What others in a party and on the daily board see.
    pub name: Name,
    /// `None` follows the system.
    pub language: Option<LanguageCode>,
    /// For the daily board and the relay. The browser build uses the site that served it instead.
    pub server: Option<ServerUrl>,
    /// The server that the player has agreed to send scores to.
    pub post_scores_to: Option<ServerUrl>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            levels: Level::iter().map(Level::default_percent).collect(),
            switches: Switch::iter()
                .map(|switch| {
                    matches!(
                        switch,
                        Switch::AutoQuality | Switch::ScreenShake | Switch::Flashes
                    )
                })
                .collect(),
            bindings: Bindings::default(),
            hints_seen: BTreeSet::new(),
            name: Default::default(),
            language: None,
            server: None,
            post_scores_to: None,
        }
    }
}

impl Settings {
    pub fn percent(&self, level: Level) -> u32 {
        self.levels[level as usize]
    }

    /// 1 for 100%.
    pub fn factor(&self, level: Level) -> f32 {
        self.percent(level) as f32 / 100.0
    }

    /// A value out of range becomes the nearest that is allowed.
    pub fn set_percent(&mut self, level: Level, percent: u32) {
        let range = level.range();
        self.levels[level as usize] = percent.clamp(*range.start(), *range.end());
    }

    pub fn assists(&self) -> Assists {
        let off = |level| (100 - self.percent(level)) as u8;
        Assists {
            less_damage: off(Level::DamageTaken),
            slower_corruption: off(Level::CorruptionSpeed),
        }
    }

    /// Limits `assists` to what the settings sliders allow.
    pub(crate) fn clamp_assists(assists: Assists) -> Assists {
        let most = |level: Level| (100 - level.range().start()) as u8;
        Assists {
            less_damage: assists.less_damage.min(most(Level::DamageTaken)),
            slower_corruption: assists.slower_corruption.min(most(Level::CorruptionSpeed)),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }
}
