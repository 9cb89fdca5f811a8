//! What the network reports to the game.

use super::start_raid::RaidInvite;
use crate::invitation::HostAddress;
use crate::profile::{GuestPass, GuestResult, Name};
use assets::{display_in_english, say, text::Phrase};
use shadow_raiders::Intent;

#[derive(Clone, Debug, PartialEq)]
pub enum HostEvent {
    Knocked(Name),
    Joined(Name),
    Left(Name),
    /// The bot has taken the guest's seat.
    Dropped(Name),
    /// The guest has taken the seat back.
    Returned(Name),
    Drifted(Name, u32),
}

/// What a guest must act on, in its place among the turns.
#[derive(Debug)]
pub enum GuestEvent {
    /// The host has let this guest in. Save the pass, to be able to come back after a restart.
    Joined(GuestPass),
    /// Load this raid, and call [`Guest::enter_raid`](super::Guest::enter_raid).
    Begin(Box<RaidInvite>),
    /// Bank this, save, and then call [`Guest::confirm`](super::Guest::confirm).
    Result(Box<GuestResult>),
    /// The host has ended the raid under way without a result.
    Over,
    /// The connection is lost, and the guest is trying again. It holds the intents that got no answer.
    Lost(Vec<Intent>),
    Parted(Disconnect),
}

/// Why a guest and its host are no longer together.
#[derive(Clone, Debug, PartialEq)]
pub enum Disconnect {
    NoAnswer(HostAddress),
    /// The guest's files or gear do not fit, or the party is full.
    Refused(Phrase),
    /// The host does not know this guest, or no longer does.
    ShutOut(Phrase),
    /// The connection was lost and could not be made again.
    HostGone,
    Closed,
    LeftBehind,
    Farewell,
}

/// The tick at which a guest's raid differed from the host's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Desync(pub(super) u32);

impl HostEvent {
    pub fn phrase(&self) -> Phrase {
        let who = |name: &Name| name.non_empty().unwrap_or(say!("guest-nameless"));
        match self {
            Self::Knocked(name) => say!("has-knocked", name = who(name)),
            Self::Joined(name) => say!("has-joined", name = who(name)),
            Self::Left(name) => say!("has-left", name = who(name)),
            Self::Dropped(name) => say!("has-dropped", name = who(name)),
            Self::Returned(name) => say!("has-returned", name = who(name)),
            Self::Drifted(name, tick) => {
                let name = name.non_empty().unwrap_or(say!("guest-nameless-within"));
                say!("has-drifted", name = name, tick = *tick)
            }
        }
    }
}

impl Disconnect {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoAnswer(host) => {
                say!("parted-no-answer", address = Phrase::verbatim(host.label()))
            }
            Self::Refused(why) | Self::ShutOut(why) => why.clone(),
            Self::HostGone => say!("parted-host-silent"),
            Self::Closed => say!("parted-host-gone"),
            Self::LeftBehind => say!("parted-left-behind"),
            Self::Farewell => say!("parted-farewell"),
        }
    }

    /// Whether the guest's pass for this host is of no more use.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::ShutOut(_) | Self::Closed | Self::Farewell)
    }
}

impl Desync {
    pub fn phrase(self) -> Phrase {
        say!("parted-drift", tick = self.0)
    }
}

display_in_english!(HostEvent, Disconnect, Desync);
