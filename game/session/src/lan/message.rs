//! The network messages, and the channel that carries them.

use super::start_raid::{RaidNumber, StartRaid};
use super::{handshake::Handshake, member::Member};
use crate::profile::Name;
use assets::{say, text::Phrase};
use base::chance::Digest;
use renet::{ChannelConfig, ConnectionConfig, SendType};
use serde::{Deserialize, Serialize};
use shadow_raiders::{Intent, Kit, Seat};
use std::time::Duration;

/// The same in every release, so that a guest on another release can connect and learn why it is refused.
pub(super) const PROTOCOL: u64 = u64::from_be_bytes(*b"SHADOWRD");
pub(super) const CHANNEL: u8 = 0;
/// A guest's longest message is its kit.
pub(super) const LONGEST_TO_HOST: usize = 4 << 10;

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// Asks for the handshake. The guest must send first: while the host has anything to send, `renet` does not
    /// repeat the packet that completes a connection, so losing that packet would lock the guest out.
    Knock,
    /// Answers the handshake. Sent again whenever the name or the kit changes.
    Hello {
        key: Digest,
        name: Name,
        kit: Kit,
    },
    Ready(RaidNumber),
    Intent(Intent),
    Leave(RaidNumber),
    Drifted {
        raid: RaidNumber,
        tick: u32,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ToGuest {
    #[serde(rename = "Door")]
    Handshake(Handshake),
    Refused(Refusal),
    Roster(Roster),
    StartRaid(Box<StartRaid>),
    Turn(Turn),
    /// The raid has ended for this guest.
    Over,
    /// The host has played all its raids.
    Farewell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Refusal {
    Full,
    OtherGame,
    Kit,
}

impl Refusal {
    pub fn phrase(self) -> Phrase {
        match self {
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
}

/// One tick, as the host has played it.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Turn {
    /// In the order of the seats.
    pub intents: Vec<Intent>,
    /// How many of this guest's intents the tick consumed.
    pub used: usize,
    pub pulse: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<Digest>,
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("a message has only plain keys")
}

/// A connection that overflows its memory is closed.
pub(super) fn channels() -> ConnectionConfig {
    let channel = |max_memory_usage_bytes| {
        // A lost packet delays all later ones, so it is resent quickly.
        let resend_time = Duration::from_millis(40);
        vec![ChannelConfig {
            channel_id: CHANNEL,
            max_memory_usage_bytes,
            send_type: SendType::ReliableOrdered { resend_time },
        }]
    };
    ConnectionConfig {
        server_channels_config: channel(4 << 20),
        client_channels_config: channel(128 << 10),
        ..Default::default()
    }
}
