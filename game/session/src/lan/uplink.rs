//! A guest's connection to its host: getting in, and getting in again after a loss.

use super::message::{encode, Enter, MAX_TO_GUEST};
use super::transport::{Connection, Endpoint};
use super::{events::Disconnect, gate::KNOCK_TIME};
use crate::invitation::{HostAddress, Invitation};
use crate::profile::{GuestPass, Name};
use iroh::SecretKey;
use std::{io, time::Duration};

/// The host may be a moment late in opening its port.
const CONNECT_TIME: Duration = Duration::from_secs(12);
const RECONNECT_TIME: Duration = Duration::from_secs(15);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// What a guest has to get in with.
#[derive(Clone, Debug, PartialEq)]
pub enum Ticket {
    Invitation(Invitation),
    /// Nothing, so the host's player is asked.
    Knock(HostAddress),
    /// A pass for this host, from an earlier visit.
    Pass(HostAddress),
}

impl Ticket {
    pub fn host(&self) -> &HostAddress {
        match self {
            Self::Invitation(it) => &it.host,
            Self::Knock(host) | Self::Pass(host) => host,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Connecting,
    Knocking,
    Joined,
    Reconnecting,
}

/// What has happened to the connection.
pub(super) enum Change {
    Lost,
    GaveUp(Disconnect),
}

pub(super) struct Uplink {
    pub pass: GuestPass,
    pub connection: Connection,
    stage: Stage,
    entry: Enter,
    /// The time in this stage.
    waited: Duration,
    since_attempt: Duration,
    /// Last, since it is dropped after the connection.
    pub endpoint: Endpoint,
}

impl Uplink {
    /// It uses the key of `earlier`, if there is such a pass for this host.
    pub fn open(ticket: Ticket, earlier: Option<&GuestPass>, name: &Name) -> io::Result<Self> {
        let key = earlier.map_or_else(SecretKey::generate, GuestPass::key);
        let pass = GuestPass::new(ticket.host().clone(), &key);
        let endpoint = Endpoint::toward(&pass.host, key)?;
        let entry = match ticket {
            Ticket::Invitation(it) => Enter::Invited(it.secret),
            Ticket::Knock(_) => Enter::Knock(name.clone()),
            Ticket::Pass(_) => Enter::Known,
        };
        Ok(Self {
            connection: connect(&endpoint, &pass.host, &entry),
            pass,
            stage: Stage::Connecting,
            entry,
            waited: Duration::ZERO,
            since_attempt: Duration::ZERO,
            endpoint,
        })
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn set_stage(&mut self, stage: Stage) {
        (self.stage, self.waited) = (stage, Duration::ZERO);
        if stage == Stage::Joined {
            self.entry = Enter::Known;
        }
    }

    /// Call after the messages that have arrived are handled.
    pub fn check(&mut self, elapsed: Duration) -> Option<Change> {
        self.waited += elapsed;
        self.since_attempt += elapsed;
        let is_closed = self.connection.is_closed();
        let no_answer = || Some(Change::GaveUp(Disconnect::NoAnswer(self.pass.host.clone())));
        match self.stage {
            Stage::Joined if is_closed => {
                self.set_stage(Stage::Reconnecting);
                return Some(Change::Lost);
            }
            Stage::Knocking if is_closed || self.waited > KNOCK_TIME + CONNECT_TIME => {
                return no_answer()
            }
            Stage::Connecting if self.waited > CONNECT_TIME => return no_answer(),
            Stage::Reconnecting if self.waited > RECONNECT_TIME => {
                return Some(Change::GaveUp(Disconnect::HostGone))
            }
            _ if is_closed && self.since_attempt >= RETRY_INTERVAL => {
                self.connection = connect(&self.endpoint, &self.pass.host, &self.entry);
                self.since_attempt = Duration::ZERO;
            }
            _ => {}
        }
        None
    }
}

fn connect(endpoint: &Endpoint, host: &HostAddress, entry: &Enter) -> Connection {
    let mut connection = endpoint.connect(host, MAX_TO_GUEST);
    connection.send(encode(entry));
    connection
}
