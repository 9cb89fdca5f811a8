//! One of a party, as the others know them.

use crate::assets::GearId;
use crate::profile::Name;
use crate::raid::Seat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    /// `None` for a bot.
    pub name: Option<Name>,
    pub weapon: Option<GearId>,
}

impl Member {
    pub const BOT: Self = Self {
        name: None,
        weapon: None,
    };

    pub fn label(&self, seat: Seat) -> String {
        let number = seat as usize + 1;
        match &self.name {
            Some(name) => name.or(&format!("Player {number}")).to_owned(),
            None => format!("Bot {number}"),
        }
    }
}
