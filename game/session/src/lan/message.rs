//! All that travels between a host and a guest, as JSON.

use super::{handshake::Handshake, member::Member, start_raid::StartRaid};
use crate::invitation::Secret;
use crate::profile::{GuestResult, Name, RaidId};
use assets::{say, text::Phrase};
use base::chance::Digest;
use serde::{Deserialize, Serialize};
use shadow_raiders::{Intent, Kit, Seat};

/// In bytes. A guest's longest message is its kit.
pub(super) const MAX_TO_HOST: usize = 4 << 10;
/// In bytes. A host's longest message holds a snapshot.
pub(super) const MAX_TO_GUEST: usize = 1 << 20;

/// A guest's first message. Do not change it: every release must be able to read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Enter {
    Invited(Secret),
    Knock(Name),
    /// The host has let this key in before.
    Known,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// Answers the handshake, and is sent again whenever the name or the kit changes.
    Hello {
        key: Digest,
        name: Name,
        kit: Kit,
    },
    /// The guest has loaded the raid.
    Ready(RaidId),
    Intent(Intent),
    /// The guest leaves its seat to the bot, and still gets the result.
    StepOut(RaidId),
    /// The guest's copy of the raid differs from the host's, so it steps out.
    Drifted {
        raid: RaidId,
        tick: u32,
    },
    /// Asks for a snapshot, to take the seat back.
    Return,
    /// The result is in the guest's save, so the host can forget it.
    Banked(RaidId),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// The host's player is being asked about a knock.
    Waiting,
    Handshake(Handshake),
    Refused(Refusal),
    Roster(Roster),
    StartRaid(Box<StartRaid>),
    Turn(Turn),
    /// Sent at the end of a raid, and on each new connection until the guest has banked it.
    Result(Box<GuestResult>),
    /// The raid goes no further for this guest.
    Over,
    /// The host has played all its raids.
    Farewell,
    /// The host has stopped hosting.
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Refusal {
    NotInvited,
    Declined,
    Removed,
    /// The same guest has connected again from elsewhere.
    Replaced,
    Full,
    OtherGame,
    Kit,
}

impl Refusal {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::NotInvited => say!("refused-not-invited"),
            Self::Declined => say!("refused-declined"),
            Self::Removed => say!("refused-removed"),
            Self::Replaced => say!("refused-replaced"),
            Self::Full => say!("party-full"),
            Self::OtherGame => say!("refused-other-game"),
            Self::Kit => say!("refused-gear"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    pub members: Vec<Member>,
    /// `None` for a guest who waits for the next raid.
    pub own_seat: Option<Seat>,
    /// The guest has stepped out of the raid under way, and can return.
    pub can_return: bool,
}

/// One tick, as the host has played it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    /// In the order of the seats.
    pub intents: Vec<Intent>,
    /// How many of this guest's intents the tick used up.
    pub used: usize,
    pub pulse: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message has only plain keys")
}
