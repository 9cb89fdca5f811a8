//! Names each screen, so that a button can open it.

use assets::{say, text::Phrase};
use base::FloorNumber;
use session::input::Action;
use shadow_raiders::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenId {
    Title,
    Camp(CampTab),
    NewCampaign,
    Difficulty,
    /// The installed mods, from the page that has the mod with this index.
    Mods(usize),
    /// What the installed mod with this index changes.
    Mod(usize),
    /// Choosing a mod, a save or a recording to open.
    Files,
    /// Typing a seed to practise this floor with.
    Seed(FloorNumber),
    /// The host's guests, in mid-raid.
    Guests,
    /// Typing the player's name.
    Name,
    /// Typing a server's address.
    Server,
    /// The daily raid and its board.
    Daily,
    /// Asks whether scores may be sent.
    Consent,
    ConfirmRemoval,
    Help(HelpTab),
    Settings(SettingsTab),
    Rebind(Rebinding),
    /// No menu: the raid runs.
    Raid,
    /// The tactical map. It pauses a solo raid.
    Map,
    /// The boons that this raider can choose from.
    Offer(Seat),
    /// The fittings that this raider can buy for the building in reach.
    Fittings(Seat),
    /// The boons that the raider has.
    Boons,
    /// Debug: grant a boon.
    Grant,
    /// Debug: jump to a room.
    Skip,
    /// Debug: spawn a creature.
    Spawn,
    /// The camp's backdrop, with its milestones.
    Grounds,
    Oaths,
    Bestiary,
    Story,
    Pause,
    ConfirmAbandon,
    Result,
    Victory,
}

/// The action that is being rebound, and on which device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rebinding {
    Key(Action),
    Mouse(Action),
    Button(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampTab {
    Raid,
    Gear,
    Trader,
    Fort,
    History,
    Lore,
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpTab {
    Sneak,
    Shadow,
    Fight,
    Loot,
    Extract,
    Controls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsTab {
    General,
    Controls,
    Assists,
    Language,
}

impl ScreenId {
    pub const PARTY: Self = Self::Camp(CampTab::Party);

    /// All tabs of the screen that this tab belongs to, with their names.
    pub(crate) fn tabs(self) -> Vec<(ScreenId, Phrase)> {
        match self {
            Self::Camp(_) => vec![
                (Self::Camp(CampTab::Raid), say!("tab-raid")),
                (Self::Camp(CampTab::Gear), say!("tab-gear")),
                (Self::Camp(CampTab::Trader), say!("tab-trader")),
                (Self::Camp(CampTab::Fort), say!("tab-fort")),
                (Self::Camp(CampTab::Lore), say!("tab-lore")),
                (Self::Camp(CampTab::History), say!("tab-history")),
                (Self::Camp(CampTab::Party), say!("tab-party")),
            ],
            Self::Help(_) => vec![
                (Self::Help(HelpTab::Sneak), say!("tab-sneak")),
                (Self::Help(HelpTab::Shadow), say!("tab-shadow")),
                (Self::Help(HelpTab::Fight), say!("tab-fight")),
                (Self::Help(HelpTab::Loot), say!("tab-loot")),
                (Self::Help(HelpTab::Extract), say!("tab-extract")),
                (Self::Help(HelpTab::Controls), say!("tab-controls")),
            ],
            Self::Settings(_) => vec![
                (Self::Settings(SettingsTab::General), say!("tab-general")),
                (Self::Settings(SettingsTab::Controls), say!("tab-controls")),
                (Self::Settings(SettingsTab::Assists), say!("tab-assists")),
                (Self::Settings(SettingsTab::Language), say!("tab-language")),
            ],
            _ => vec![],
        }
    }

    /// The tab `by` places along, wrapping at the ends.
    pub(crate) fn tab(self, by: i32) -> Option<Self> {
        let tabs = self.tabs();
        let here = tabs.iter().position(|(tab, _)| *tab == self)?;
        Some(tabs[(here as i32 + by).rem_euclid(tabs.len() as i32) as usize].0)
    }

    /// For the window's title bar. The title screen has none.
    pub(crate) fn name(self) -> Option<Phrase> {
        Some(match self {
            Self::Title => return None,
            Self::Camp(_)
            | Self::Seed(_)
            | Self::Guests
            | Self::Name
            | Self::Server
            | Self::Grounds
            | Self::Bestiary
            | Self::Story
            | Self::Oaths => say!("camp"),
            Self::Daily | Self::Consent | Self::ConfirmRemoval => say!("daily-title"),
            Self::Help(_) => say!("how-to-play"),
            Self::Settings(_) | Self::Rebind(_) => say!("settings"),
            Self::Raid | Self::Map | Self::Fittings(_) | Self::Skip | Self::Spawn => {
                say!("window-raid")
            }
            Self::Offer(_) | Self::Boons | Self::Grant => say!("boons"),
            Self::NewCampaign => say!("new-campaign"),
            Self::Mods(_) | Self::Mod(_) => say!("mods"),
            Self::Files => say!("file-open"),
            Self::Difficulty => say!("difficulty"),
            Self::Pause | Self::ConfirmAbandon => say!("paused"),
            Self::Result => say!("window-result"),
            Self::Victory => say!("victory"),
        })
    }
}
