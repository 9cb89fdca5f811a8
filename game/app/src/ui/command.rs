//! Everything that a button can ask for. Screens only name commands; the flow carries them out.

use super::screen_id::ScreenId;
use assets::{Assets, GearSlot};
use base::{chance::Seed, FloorNumber};
use session::profile::{Level, Piece, Profile, Refusal, Switch};
use session::{input::Action, party::Hands};
use shadow_raiders::{Cheat, Seat};
use std::net::SocketAddr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Browse(Browse),
    Deal(Deal),
    Campaign(Campaign),
    Gather(Gather),
    Start(Start),
    Leave(Leave),
    Adjust(Adjust),
    Pace(Pace),
    /// An on-screen button in a raid.
    Act(Action),
    Cheat(Cheat),
    /// Takes this card of the open offer.
    Pick(u8),
    ToggleDebug,
}

/// Moves about the menus, and changes nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Browse {
    Open(ScreenId),
    /// Another tab of the same screen.
    Switch(ScreenId),
    Back,
    /// The previous (-1) or next (1) page of a list.
    Turn(i32),
    PickFloor(FloorNumber),
    Inspect(Selection),
    Type(char),
    Erase,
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

/// A change to the profile, made at camp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deal {
    Equip(usize),
    Unequip(GearSlot),
    Upgrade(Piece),
    Sell(usize),
    Buy(usize),
    BuyBack(usize),
    BuySalve,
}

/// Each names a place in the list of difficulties, of kept campaigns or of oaths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Campaign {
    SetDifficulty(usize),
    Begin(usize),
    TakeUp(usize),
    ToggleOath(usize),
}

/// A change to who goes on the next raid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gather {
    AddBot,
    /// Gives a seat to a friend who has pressed the button to join.
    Admit(Hands),
    Dismiss(Seat),
    NextWeapon(Seat),
    /// The one that has been typed.
    TakeName,
    Host,
    Find,
    Join(SocketAddr),
    JoinTyped,
    /// Stops hosting, looking or visiting.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    Campaign(FloorNumber),
    Continue,
    Practice(FloorNumber, Seed),
    /// As the last raid was started.
    Again,
    /// Practises the floor and seed of this line of the history.
    Retry(usize),
    /// Shows the recording of this line of the history.
    Watch(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leave {
    /// Keeps a campaign raid to continue later, and drops any other.
    Raid,
    Abandon,
    /// From a result card or the victory screen.
    Onward,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjust {
    /// A slider: pressing it does nothing, but sliding it sends `Set`.
    Slide(Level),
    Set(Level, u32),
    Toggle(Switch),
    UnbindMouse(Action),
    ResetBindings,
    ResetHints,
    /// A place in the list of languages; `None` follows the system.
    Language(Option<usize>),
}

/// How time runs in a replay, or under the debug overlay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pace {
    ToggleFreeze,
    Step,
    Faster,
}

macro_rules! into_command {
    ($($group:ident),*) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$group(command)
            }
        }
    )*};
}

into_command!(Browse, Campaign, Deal, Gather, Start, Leave, Adjust, Pace, Cheat);

impl Deal {
    pub fn strike(self, profile: &mut Profile, assets: &Assets) -> Result<(), Refusal> {
        match self {
            Self::Equip(stashed) => profile.equip(assets, stashed),
            Self::Unequip(slot) => profile.unequip(assets, slot),
            Self::Upgrade(piece) => profile.upgrade(assets, piece),
            Self::Sell(stashed) => profile.sell(assets, stashed).map(drop),
            Self::Buy(offered) => profile.buy(assets, offered),
            Self::BuyBack(sold) => profile.buy_back(sold),
            Self::BuySalve => profile.buy_salve(assets),
        }
    }
}
