//! The commands that buttons send. Screens only name commands, and `flow` executes them.

use super::{folder_listing::Sought, screen_id::ScreenId};
use assets::{Assets, GearSlot};
use base::{chance::Seed, grid::Vec2, FloorNumber};
use fyrox::keyboard::KeyCode;
use session::board::EntryId;
use session::input::{Action, PadButton};
use session::lan::PublicKey;
use session::party::Controller;
use session::profile::{Level, Piece, Profile, Refusal, Switch};
use shadow_raiders::{Cheat, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Browse(Browse),
    Inventory(Inventory),
    Campaign(Campaign),
    Lobby(Lobby),
    Board(Board),
    Start(Start),
    Leave(Leave),
    Setting(Setting),
    Modding(Modding),
    Transfer(Transfer),
    TimeControl(TimeControl),
    Viewing(Viewing),
    /// An on-screen button in a raid.
    Act(Action),
    Cheat(Cheat),
    /// Chooses the card at this index in the open boon offer.
    Pick(u8),
    /// Buys the fitting with this index for the building in reach.
    Fit(u32),
    ToggleDebug,
}

/// Menu navigation. It changes no game state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Browse {
    Open(ScreenId),
    /// Another tab of the same screen.
    Switch(ScreenId),
    Back,
    /// The previous (-1) or next (1) page of a list.
    TurnPage(i32),
    PickFloor(FloorNumber),
    /// An index into the bestiary.
    PickCreature(usize),
    Inspect(Selection),
    Type(char),
    Erase,
}

/// The piece of gear whose details are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Owned(Piece),
    /// An index into the trader's stock.
    Offered(usize),
    /// An index into the sold items that can be bought back.
    Sold(usize),
}

/// A change to the profile, made at camp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Inventory {
    Equip(usize),
    Unequip(GearSlot),
    Upgrade(Piece),
    Sell(usize),
    Buy(usize),
    BuyBack(usize),
    BuySalve,
}

/// Each value is an index into the list of difficulties, archived campaigns or oaths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Campaign {
    SetDifficulty(usize),
    Begin(usize),
    Resume(usize),
    ToggleOath(usize),
}

/// A change to the party, or to its network connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lobby {
    AddBot,
    /// Gives a seat to a friend who has pressed the button to join.
    Admit(Controller),
    Dismiss(Seat),
    NextWeapon(Seat),
    /// Sets the player's name to the typed text.
    SetName,
    Host,
    Find,
    /// Asks the host of a game that was found to be let in.
    Knock(PublicKey),
    /// Answers a knock.
    Accept(PublicKey),
    Decline(PublicKey),
    /// Puts a guest out.
    Remove(PublicKey),
    CopyInvitation,
    /// Joins with the invitation on the clipboard, or types its text into the screen's field.
    Paste,
    /// Joins the last host again.
    Rejoin,
    /// Takes the guest's seat back from the bot.
    ReturnToRaid,
    /// Stops hosting, searching for hosts, or being a guest.
    Disconnect,
}

/// The daily board, and the server that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Board {
    Open,
    /// By so many pages. 0 asks for the same page again.
    TurnPage(i32),
    TurnDay(i32),
    Watch(EntryId),
    AgreeToPost,
    StopPosting,
    RemoveEntries,
    ChooseServer,
    /// Sets the server to the typed text.
    SetServer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Start {
    Campaign(FloorNumber),
    Continue,
    Tutorial,
    /// Today's raid.
    Daily,
    Practice(FloorNumber, Seed),
    /// Starts a raid in the same way as the last one.
    Again,
    /// Practises the floor and seed of the history entry at this index.
    Retry(usize),
    /// Replays the history entry at this index.
    Watch(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leave {
    /// Saves a campaign raid to continue later. Any other raid is discarded.
    Raid,
    Abandon,
    /// Continues from the result screen or the victory screen.
    Continue,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    /// A slider: pressing it does nothing, but sliding it sends `Set`.
    Slide(Level),
    Set(Level, u32),
    Toggle(Switch),
    UnbindMouse(Action),
    ResetBindings,
    ResetHints,
    /// An index into the list of languages. `None` uses the system's language.
    Language(Option<usize>),
}

/// A change to the installed mods, each named by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Modding {
    Toggle(usize),
    /// Makes it load earlier.
    Raise(usize),
    Lower(usize),
    Remove(usize),
}

/// Moves a file or a link in or out of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    ExportSave,
    /// The recording of the history entry at this index.
    ExportRecording(usize),
    CopyFloorLink(FloorNumber, Seed),
    CopyEntryLink(EntryId),
    ChooseFile(Sought),
    ParentFolder,
    /// Opens the file or the folder at this index of the listing.
    PickFile(usize),
}

/// Playback controls, for a replay or the debug overlay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TimeControl {
    ToggleFreeze,
    Step,
    /// Doubles the speed. After the fastest comes the slowest.
    Faster,
    Slower,
}

/// What only a replay can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Viewing {
    /// The timeline: pressing or dragging it sends `SeekTo`.
    Scrub,
    /// A share of the timeline, from 0 to 1.
    SeekTo(f32),
    StepBack,
    NextMark,
    PreviousMark,
    /// Goes from the result screen back to the timeline's last mark.
    Return,
    NextSeat,
    ToggleFog,
    /// Shows the state of the creature at this point of the world.
    Inspect(Vec2),
    TakeOver,
    SaveScenario,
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

into_command!(
    Board,
    Browse,
    Campaign,
    Inventory,
    Lobby,
    Start,
    Leave,
    Setting,
    Modding,
    Transfer,
    TimeControl,
    Viewing,
    Cheat
);

impl Inventory {
    pub fn apply(self, profile: &mut Profile, assets: &Assets) -> Result<(), Refusal> {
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

/// The debug tools, in the order of their keys.
pub(crate) const DEBUG_KEYS: [(KeyCode, Command); 10] = [
    (KeyCode::F1, Command::ToggleDebug),
    (KeyCode::F2, Command::TimeControl(TimeControl::ToggleFreeze)),
    (KeyCode::F3, Command::TimeControl(TimeControl::Step)),
    (KeyCode::F4, Command::Cheat(Cheat::RevealMap)),
    (KeyCode::F5, Command::Cheat(Cheat::KillRoom)),
    (KeyCode::F6, Command::Cheat(Cheat::GrantTimber)),
    (KeyCode::F7, Command::Cheat(Cheat::JumpToChamber)),
    (KeyCode::F8, Command::Browse(Browse::Open(ScreenId::Grant))),
    (KeyCode::F9, Command::Browse(Browse::Open(ScreenId::Skip))),
    (KeyCode::F10, Command::Browse(Browse::Open(ScreenId::Spawn))),
];

/// A replay's command with a key and a pad button of its own.
pub(crate) struct ReplayKey {
    pub command: Command,
    pub key: KeyCode,
    pub button: PadButton,
    /// Whether holding the key repeats it.
    pub repeats: bool,
}

const fn replay_key(command: Command, key: KeyCode, button: PadButton, repeats: bool) -> ReplayKey {
    ReplayKey {
        command,
        key,
        button,
        repeats,
    }
}

pub(crate) const REPLAY_KEYS: [ReplayKey; 6] = [
    replay_key(
        Command::Viewing(Viewing::StepBack),
        KeyCode::Comma,
        PadButton::LeftBumper,
        true,
    ),
    replay_key(
        Command::TimeControl(TimeControl::Step),
        KeyCode::Period,
        PadButton::RightBumper,
        true,
    ),
    replay_key(
        Command::Viewing(Viewing::ToggleFog),
        KeyCode::KeyF,
        PadButton::West,
        false,
    ),
    replay_key(
        Command::Viewing(Viewing::NextSeat),
        KeyCode::KeyC,
        PadButton::North,
        false,
    ),
    replay_key(
        Command::Viewing(Viewing::TakeOver),
        KeyCode::KeyT,
        PadButton::RightTrigger,
        false,
    ),
    replay_key(
        Command::Viewing(Viewing::SaveScenario),
        KeyCode::KeyX,
        PadButton::LeftTrigger,
        false,
    ),
];
