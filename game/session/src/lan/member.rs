//! A party member's name, weapon and delay, as shown to the other players.

use crate::profile::Name;
use assets::{say, text::Phrase, GearId};
use serde::{Deserialize, Serialize};
use shadow_raiders::Seat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// `None` for a bot.
    pub name: Option<Name>,
    pub weapon: Option<GearId>,
    /// `None` for one who plays at the host's machine.
    #[serde(default)]
    pub delay: Option<Delay>,
}

/// A guest's connection to the host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delay {
    /// The round trip.
    pub milliseconds: u32,
    pub is_relayed: bool,
}

impl Member {
    pub const BOT: Self = Self {
        name: None,
        weapon: None,
        delay: None,
    };

    pub fn label(&self, seat: Seat) -> Phrase {
        let number = seat as usize + 1;
        match &self.name {
            Some(name) => name
                .non_empty()
                .unwrap_or(say!("party-player", number = number)),
            None => say!("party-bot", number = number),
        }
    }
}
