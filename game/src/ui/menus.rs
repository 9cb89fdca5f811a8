//! Where the player is in the menus, and what is picked or typed there.

use super::{Browse, Command};
use crate::assets::{FloorNumber, GearSlot, MilestoneId};
use crate::input::Action;
use crate::text::{say, Phrase};

use crate::profile::{Banked, Name, Piece, RaidReport};
use crate::raid::Seat;
use std::collections::VecDeque;

const MAX_TYPED_LENGTH: usize = 24;
const TOAST_SECONDS: f32 = 3.0;
const GRACE_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Camp(CampTab),
    NewCampaign,
    Difficulty,
    Seed,
    /// Typing a host's address, or one's own name.
    Address,
    Name,
    Help(HelpTab),
    Settings(SettingsTab),
    /// No menu: the raid runs.
    Raid,
    /// A raid waits under it, unless others are in the party.
    Map,
    /// The cards of an offer, or the details of the boons that are held. The raid waits under each.
    Offer,
    Boons,
    /// A debug tool: any boon for the asking.
    Grant,
    /// Likewise any room, and any creature.
    Skip,
    Spawn,
    /// The camp, with no card in the way.
    Grounds,
    Oaths,
    Pause,
    ConfirmAbandon,
    Result,
    Victory,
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

impl Screen {
    /// The tabs that this screen is one of, with their names.
    pub(crate) fn tabs(self) -> Vec<(Screen, Phrase)> {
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
}

/// The piece of gear whose details are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Owned(Piece),
    /// Its place on the trader's table.
    Offered(usize),
    /// Its place among what can be bought back.
    Sold(usize),
}

/// The settings wait for the key or button to give this action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listening {
    Key(Action),
    Mouse(Action),
    Button(Action),
}

/// Something that the player must see before going on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alert {
    pub title: Phrase,
    pub lines: Vec<Phrase>,
}

/// How the last raid ended.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub report: RaidReport,
    pub banked: Banked,
    pub is_replay: bool,
}

#[derive(Debug)]
pub(crate) struct Menus {
    pub screen: Screen,
    /// The screens that Back returns to, each with the button that was pressed to leave it.
    trail: Vec<(Screen, Command)>,
    /// `None` asks for the screen's own first choice.
    pub focus: Option<Command>,
    /// `None` is the lowest floor not yet cleared.
    pub floor: Option<FloorNumber>,
    pub selection: Selection,
    /// Counts both ways; a list wraps it to its own length.
    pub page: i32,
    pub seed_text: String,
    pub address_text: String,
    pub name_text: String,
    /// Whose offer is on screen.
    pub chooser: Seat,
    pub listening: Option<Listening>,
    pub alerts: VecDeque<Alert>,
    pub ending: Option<Ending>,
    /// What the last raid added to the camp, until it has been seen.
    pub grown: Vec<MilestoneId>,
    /// A passing message, and the seconds that it has left.
    pub toast: Option<(Phrase, f32)>,
    /// Seconds since the screen was opened. A change of tab does not count.
    pub age: f32,
    /// Seconds for which presses are still ignored.
    pub deaf_for: f32,
}

impl Default for Menus {
    fn default() -> Self {
        Self {
            screen: Screen::Title,
            trail: Vec::new(),
            focus: None,
            floor: None,
            selection: Selection::Owned(Piece::Worn(GearSlot::Weapon)),
            page: 0,
            seed_text: String::new(),
            address_text: String::new(),
            name_text: String::new(),
            chooser: Seat::Host,
            listening: None,
            alerts: VecDeque::new(),
            ending: None,
            grown: Vec::new(),
            toast: None,
            age: 0.0,
            deaf_for: 0.0,
        }
    }
}

impl Menus {
    /// Shows `screen` with nothing behind it, but for the title behind the camp.
    pub fn jump(&mut self, screen: Screen) {
        self.trail.clear();
        if let Screen::Camp(_) = screen {
            let play = Browse::Open(Screen::Camp(CampTab::Raid));
            self.trail.push((Screen::Title, play.into()));
        }
        self.age = 0.0;
        self.show(screen, None);
    }

    pub fn browse(&mut self, browse: Browse) {
        match browse {
            Browse::Open(screen) => {
                self.trail.push((self.screen, browse.into()));
                self.age = 0.0;
                self.show(screen, None);
            }
            Browse::Switch(screen) => self.show(screen, Some(browse.into())),
            Browse::Back => self.back(),
            Browse::Turn(by) => self.page += by,
            Browse::PickFloor(floor) => (self.floor, self.focus) = (Some(floor), None),
            Browse::Inspect(selection) => (self.selection, self.focus) = (selection, None),
            Browse::Type(letter) => match self.screen {
                Screen::Name if self.name_text.chars().count() >= Name::LONGEST => {}
                Screen::Name => self.name_text.push(letter),
                _ => self
                    .typed()
                    .filter(|it| it.chars().count() < MAX_TYPED_LENGTH)
                    .into_iter()
                    .for_each(|it| it.extend(letter.to_uppercase())),
            },
            Browse::Erase => drop(self.typed().map(String::pop)),
            Browse::Listen(listening) => self.listening = Some(listening),
        }
    }

    /// The text that keys go into, on a screen that has one.
    pub fn typed(&mut self) -> Option<&mut String> {
        match self.screen {
            Screen::Seed => Some(&mut self.seed_text),
            Screen::Address => Some(&mut self.address_text),
            Screen::Name => Some(&mut self.name_text),
            _ => None,
        }
    }

    /// The tab `by` places along, round the end.
    pub fn tab(&self, by: i32) -> Option<Screen> {
        let tabs = self.screen.tabs();
        let here = tabs.iter().position(|(tab, _)| *tab == self.screen)?;
        Some(tabs[(here as i32 + by).rem_euclid(tabs.len() as i32) as usize].0)
    }

    /// Whether such a screen is open, or lies behind the one that is.
    pub fn is_within(&self, is_it: impl Fn(Screen) -> bool) -> bool {
        is_it(self.screen) || self.trail.iter().any(|(screen, _)| is_it(*screen))
    }

    /// Whether the raid runs and has the controls.
    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Raid | Screen::Map) && self.alerts.is_empty()
    }

    pub fn alert(&mut self, title: Phrase, lines: Vec<Phrase>) {
        let alert = Alert { title, lines };
        if !alert.lines.is_empty() && !self.alerts.contains(&alert) {
            self.interrupt();
            self.alerts.push_back(alert);
        }
    }

    /// Call before a card breaks into play, so that a press meant for the raid does not dismiss it.
    pub fn interrupt(&mut self) {
        if self.is_playing() {
            self.deaf_for = GRACE_SECONDS;
        }
    }

    pub fn say(&mut self, message: Phrase) {
        self.toast = Some((message, TOAST_SECONDS));
    }

    pub fn pass(&mut self, seconds: f32) {
        self.age += seconds;
        self.deaf_for = (self.deaf_for - seconds).max(0.0);
        self.toast.take_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
    }

    fn back(&mut self) {
        if self.alerts.pop_front().is_some() {
            self.focus = None;
        } else if let Some(listening) = self.listening.take() {
            self.focus = Some(Browse::Listen(listening).into());
        } else if let Some((screen, left_by)) = self.trail.pop() {
            self.show(screen, Some(left_by));
        }
    }

    fn show(&mut self, screen: Screen, focus: Option<Command>) {
        if self.screen == Screen::Grounds {
            self.grown.clear();
        }
        self.selection = match screen {
            Screen::Camp(CampTab::Trader) => Selection::Offered(0),
            _ => Selection::Owned(Piece::Worn(GearSlot::Weapon)),
        };
        (self.screen, self.focus, self.page) = (screen, focus, 0);
        (self.listening, self.toast) = (None, None);
    }
}
