//! Connections that have not been let in. Such a connection is sent nothing but a refusal, or word that it must wait.

use super::message::{encode, Enter, Refusal, ToGuest, MAX_TO_HOST};
use super::transport::{Connection, Endpoint, Source};
use crate::{invitation::Secret, profile::Name};
use iroh::PublicKey;
use std::net::IpAddr;
use std::time::Duration;

const MAX_WAITING: usize = 16;
const MAX_WAITING_PER_ADDRESS: usize = 4;
/// The time that a connection has to show a secret, or to knock.
const ENTRY_TIME: Duration = Duration::from_secs(8);
const MAX_KNOCKS: usize = 3;
/// The time that the host's player has to answer a knock.
pub(super) const KNOCK_TIME: Duration = Duration::from_secs(60);

/// Counts recent events, in all and for each address.
struct RateLimit {
    period: Duration,
    most: usize,
    most_per_address: usize,
    /// Each with its age.
    recent: Vec<(Source, Duration)>,
}

impl RateLimit {
    fn new(period: Duration, most: usize, most_per_address: usize) -> Self {
        Self {
            period,
            most,
            most_per_address,
            recent: Vec::new(),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.recent.iter_mut().for_each(|it| it.1 += elapsed);
        self.recent.retain(|it| it.1 < self.period);
    }

    fn allows(&self, source: Source) -> bool {
        let from_there = self.recent.iter().filter(|it| it.0 == source).count();
        self.recent.len() < self.most && from_there < self.most_per_address
    }

    fn count(&mut self, source: Source) {
        self.recent.push((source, Duration::ZERO));
    }
}

/// Somebody without an invitation who asks to be let in.
#[derive(Clone, Debug, PartialEq)]
pub struct Knock {
    pub key: PublicKey,
    /// As they gave it.
    pub name: Name,
    pub from: IpAddr,
}

struct Stranger {
    connection: Connection,
    source: Source,
    age: Duration,
    knock: Option<Knock>,
}

pub(super) enum GateEvent {
    Entered(PublicKey, Connection),
    Knocked(Name),
}

pub(super) struct Gate {
    pub secret: Secret,
    pub accepts_knocks: bool,
    strangers: Vec<Stranger>,
    /// Each new connection costs a key exchange.
    arrivals: RateLimit,
    knocks: RateLimit,
}

impl Gate {
    pub fn new() -> Self {
        Self {
            secret: Secret::fresh(),
            accepts_knocks: false,
            strangers: Vec::new(),
            arrivals: RateLimit::new(Duration::from_secs(1), 8, 4),
            knocks: RateLimit::new(KNOCK_TIME, 12, 4),
        }
    }

    /// `is_known` tells whether a key has been let in before.
    pub fn poll(
        &mut self,
        endpoint: &Endpoint,
        elapsed: Duration,
        is_known: impl Fn(PublicKey) -> bool,
    ) -> Vec<GateEvent> {
        self.arrivals.advance(elapsed);
        self.knocks.advance(elapsed);
        while let Some(arrival) = endpoint.next_arrival(|it| self.has_room_for(it)) {
            self.arrivals.count(arrival.source());
            self.strangers.push(Stranger {
                source: arrival.source(),
                connection: endpoint.accept(arrival, MAX_TO_HOST),
                age: Duration::ZERO,
                knock: None,
            });
        }
        let mut events = Vec::new();
        for _ in 0..self.strangers.len() {
            let stranger = self.strangers.remove(0);
            events.extend(self.examine(stranger, elapsed, &is_known));
        }
        events
    }

    fn has_room_for(&self, source: Source) -> bool {
        let from_there = self.strangers.iter().filter(|it| it.source == source);
        self.arrivals.allows(source)
            && self.strangers.len() < MAX_WAITING
            && from_there.count() < MAX_WAITING_PER_ADDRESS
    }

    /// Lets the stranger in, closes its connection, or puts it back to wait.
    fn examine(
        &mut self,
        mut stranger: Stranger,
        elapsed: Duration,
        is_known: impl Fn(PublicKey) -> bool,
    ) -> Option<GateEvent> {
        stranger.age += elapsed;
        let Some(message) = stranger.connection.poll_one(elapsed) else {
            let limit = stranger.knock.as_ref().map_or(ENTRY_TIME, |_| KNOCK_TIME);
            if stranger.age < limit && !stranger.connection.is_closed() {
                self.strangers.push(stranger);
            }
            return None;
        };
        let (key, source) = (stranger.connection.remote_key()?, stranger.source);
        // Only one message is allowed before the answer.
        let entry = serde_json::from_slice(&message)
            .ok()
            .filter(|_| stranger.knock.is_none())?;
        let may_knock = self.knocks().count() < MAX_KNOCKS && self.knocks.allows(source);
        let refusal = match (entry, source) {
            _ if is_known(key) => return Some(GateEvent::Entered(key, stranger.connection)),
            (Enter::Invited(secret), _) if secret == self.secret => {
                return Some(GateEvent::Entered(key, stranger.connection))
            }
            // Only the local network is told of the game, so nobody knocks through the relay.
            (Enter::Knock(name), Source::Direct(from)) if self.accepts_knocks && may_knock => {
                self.knocks.count(source);
                stranger.connection.send(encode(&ToGuest::Waiting));
                let event = GateEvent::Knocked(name.clone());
                stranger.knock = Some(Knock { key, name, from });
                self.strangers.push(stranger);
                return Some(event);
            }
            (Enter::Knock(_), _) => Refusal::Declined,
            (Enter::Invited(_) | Enter::Known, _) => Refusal::NotInvited,
        };
        stranger.connection.send(encode(&ToGuest::Refused(refusal)));
        None
    }

    /// Oldest first.
    pub fn knocks(&self) -> impl Iterator<Item = &Knock> {
        self.strangers.iter().filter_map(|it| it.knock.as_ref())
    }

    /// Takes the connection that knocked with `key`, if it is still waiting.
    pub fn take_knock(&mut self, key: PublicKey) -> Option<Connection> {
        let is_it = |it: &Stranger| it.knock.as_ref().is_some_and(|it| it.key == key);
        let index = self.strangers.iter().position(is_it)?;
        Some(self.strangers.remove(index).connection)
    }

    #[cfg(test)]
    pub fn waiting(&self) -> usize {
        self.strangers.len()
    }
}
