//! The host's end: who is in the party. `raid.rs` has its part in a raid.

mod raid;

use super::address::reachable_addresses;
use super::gate::{Gate, GateEvent, Knock};
use super::handshake::{is_valid_kit, Handshake, OwnFiles};
use super::message::{encode, Refusal, Roster, ToGuest, ToHost};
use super::peer::{Link, LinkStage, Peer, SeatState};
use super::transport::{Connection, Endpoint};
use super::{events::HostEvent, member::Member};
use crate::invitation::{HostAddress, Invitation, Secret};
use crate::{profile::Name, server_url::ServerUrl};
use assets::{say, text::Phrase, Assets, GearSlot};
use base::chance::Digest;
use iroh::PublicKey;
use shadow_raiders::{Kit, Project, Seat};
use std::{net::SocketAddr, sync::Arc, time::Duration};

/// Guests that are remembered, with those who have left.
const MAX_PEERS: usize = 32;
/// The time that a guest who has been let in has to join the party.
const HELLO_TIME: Duration = Duration::from_secs(8);

pub struct Host {
    /// The members who play at this machine, in the order of their seats.
    pub locals: Vec<Member>,
    pub most_guests: usize,
    /// Any invited newcomer may take the seat of a guest who is away. `simulate` needs it, since its guests may keep no key.
    pub lends_seats: bool,
    address: HostAddress,
    files: OwnFiles,
    gate: Gate,
    peers: Vec<Peer>,
    raid: Option<raid::SharedRaid>,
    has_finished: bool,
    events: Vec<HostEvent>,
    /// Last, since it is dropped after the connections.
    endpoint: Endpoint,
}

impl Host {
    /// With a `relay`, the invitation is a link that also works from other networks and from a browser.
    pub fn open(
        at: SocketAddr,
        relay: Option<&ServerUrl>,
        project: &Project,
        assets: &Arc<Assets>,
    ) -> Result<Self, Phrase> {
        let failed = |why| {
            let cause = Phrase::verbatim(why);
            say!(
                "network-no-port",
                port = u32::from(at.port()),
                cause = cause
            )
        };
        let endpoint = Endpoint::listen(at, relay).map_err(failed)?;
        let bound = endpoint.local_address();
        Ok(Self {
            locals: vec![Member::BOT],
            most_guests: Seat::ALL.len() - 1,
            lends_seats: false,
            address: HostAddress {
                key: endpoint.key(),
                addresses: bound.map(reachable_addresses).unwrap_or_default(),
                relay: relay.cloned(),
            },
            files: OwnFiles::new(project, assets),
            gate: Gate::new(),
            peers: Vec::new(),
            raid: None,
            has_finished: false,
            events: Vec::new(),
            endpoint,
        })
    }

    /// `None` in a browser.
    pub fn port(&self) -> Option<u16> {
        self.address.addresses.first().map(SocketAddr::port)
    }

    /// Whether guests can reach it through its relay now.
    pub fn is_on_relay(&self) -> bool {
        self.endpoint.is_on_relay()
    }

    /// It is valid until a guest is removed.
    pub fn invitation(&self) -> Invitation {
        let (host, secret) = (self.address.clone(), self.gate.secret);
        Invitation { host, secret }
    }

    /// Lets anyone who finds the game ask to be let in.
    pub fn accept_knocks(&mut self) {
        self.gate.accepts_knocks = true;
    }

    /// The oldest that waits for an answer.
    pub fn knock(&self) -> Option<&Knock> {
        self.gate.knocks().next()
    }

    pub fn answer_knock(&mut self, key: PublicKey, is_accepted: bool) {
        match self.gate.take_knock(key) {
            Some(connection) if is_accepted => self.let_in(key, connection),
            Some(mut connection) => connection.send(encode(&ToGuest::Refused(Refusal::Declined))),
            None => {}
        }
    }

    /// Puts a guest out, and replaces the invitation. The other guests stay known by their keys.
    pub fn remove(&mut self, key: PublicKey) {
        self.gate.secret = Secret::fresh();
        // A guest could have entered under more keys than one. Those who hold no place and are owed nothing go too.
        let is_unwanted =
            |it: &mut Peer| it.key == key || !it.holds_a_place() && it.results.is_empty();
        for mut peer in self.peers.extract_if(.., is_unwanted) {
            let why = if peer.key == key {
                Refusal::Removed
            } else {
                Refusal::NotInvited
            };
            peer.send(&ToGuest::Refused(why));
        }
    }

    pub fn retune(&mut self, assets: &Arc<Assets>) {
        self.files.retune(assets);
    }

    /// The number of guests in the party, with those who are away from a seat.
    pub fn guests(&self) -> usize {
        self.peers.iter().filter(|it| it.holds_a_place()).count()
    }

    /// Each such guest's key and name.
    pub fn guest_list(&self) -> impl Iterator<Item = (PublicKey, &Name)> {
        let guests = self.peers.iter().filter(|it| it.holds_a_place());
        guests.map(|it| (it.key, &it.name))
    }

    /// Those in the raid under way, or else those who would go on the next. A guest comes with its key.
    pub fn members(&self) -> Vec<(Option<PublicKey>, Member)> {
        let guest = |peer: &Peer| {
            let loadout = &peer.kit.as_ref()?.loadout;
            let weapon = loadout.worn(GearSlot::Weapon, &self.files.assets);
            let (name, weapon) = (Some(peer.name.clone()), weapon.map(|it| it.def.clone()));
            let delay = peer.link.as_ref().and_then(|it| Some(it.delay?.0));
            Some((
                Some(peer.key),
                Member {
                    name,
                    weapon,
                    delay,
                },
            ))
        };
        let in_seat = |seat: usize| {
            let plays_it = |it: &&Peer| {
                (it.seat.as_ref()).is_some_and(|it| it.seat as usize == seat && it.is_following())
            };
            let peer = self.peers.iter().find(plays_it);
            peer.and_then(guest).unwrap_or((None, Member::BOT))
        };
        let mut members = Vec::from_iter(self.locals.iter().map(|it| (None, it.clone())));
        match &self.raid {
            Some(raid) => members.extend((self.locals.len()..raid.seats).map(in_seat)),
            None => {
                members.extend((self.peers.iter().filter(|it| it.is_in_party())).filter_map(guest))
            }
        }
        members.truncate(Seat::ALL.len());
        members
    }

    /// Takes in what has arrived during `elapsed`.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<HostEvent> {
        let elapsed = self.endpoint.poll(elapsed);
        let is_known = |key| self.peers.iter().any(|it| it.key == key);
        for event in self.gate.poll(&self.endpoint, elapsed, is_known) {
            match event {
                GateEvent::Entered(key, connection) => self.let_in(key, connection),
                GateEvent::Knocked(name) => self.events.push(HostEvent::Knocked(name)),
            }
        }
        let has_begun = self.is_ready();
        for index in 0..self.peers.len() {
            self.read(index, elapsed);
            self.check_link(index, elapsed);
            self.events
                .extend(self.peers[index].check_seat(elapsed, has_begun));
        }
        self.send_rosters();
        std::mem::take(&mut self.events)
    }

    /// Sends all that is waiting.
    pub fn flush(&mut self) {
        self.endpoint.flush();
    }

    fn let_in(&mut self, key: PublicKey, mut connection: Connection) {
        let known = self.peers.iter().position(|it| it.key == key);
        let Some(index) = known.or_else(|| self.add_peer(key)) else {
            return connection.send(encode(&ToGuest::Refused(Refusal::Full)));
        };
        let handshake = ToGuest::Handshake(self.handshake_for(index).clone());
        let peer = &mut self.peers[index];
        peer.send(&ToGuest::Refused(Refusal::Replaced));
        peer.disconnect();
        // The results go first, so that a guest who is then refused still gets them.
        for result in peer.results.iter().rev() {
            connection.send(encode(&ToGuest::Result(result.clone().into())));
        }
        let next = if self.has_finished {
            ToGuest::Farewell
        } else {
            handshake
        };
        connection.send(encode(&next));
        peer.link = Some(Link {
            connection,
            stage: LinkStage::OwesHello,
            age: Duration::ZERO,
            sent_roster: Roster::default(),
            delay: None,
        });
    }

    fn add_peer(&mut self, key: PublicKey) -> Option<usize> {
        if self.peers.len() == MAX_PEERS {
            let is_idle =
                |it: &Peer| it.link.is_none() && it.seat.is_none() && it.results.is_empty();
            self.peers.remove(self.peers.iter().position(is_idle)?);
        }
        self.peers.push(Peer::new(key));
        Some(self.peers.len() - 1)
    }

    /// A raid keeps the assets that it began with, so a guest who returns to it must match those.
    fn handshake_for(&self, index: usize) -> &Handshake {
        let raid = self
            .raid
            .as_ref()
            .filter(|_| self.peers[index].seat.is_some());
        raid.map_or(self.files.handshake(), |it| &it.handshake)
    }

    fn read(&mut self, index: usize, elapsed: Duration) {
        let link = self.peers[index].link.as_mut();
        for bytes in link.map_or(Vec::new(), |it| it.connection.poll(elapsed)) {
            match serde_json::from_slice(&bytes) {
                _ if self.peers[index].link.is_none() => return,
                Ok(ToHost::Hello { key, name, kit }) => self.handle_hello(index, key, name, kit),
                Ok(message) => self.events.extend(self.peers[index].handle(message)),
                Err(_) => {}
            }
        }
    }

    fn handle_hello(&mut self, index: usize, key: Digest, name: Name, kit: Kit) {
        let is_first =
            (self.peers[index].link.as_ref()).is_some_and(|it| it.stage == LinkStage::OwesHello);
        if is_first && key != self.handshake_for(index).key() {
            return self.refuse(index, Refusal::OtherGame);
        }
        let peer = &mut self.peers[index];
        if is_valid_kit(&kit, &self.files.assets) {
            (peer.name, peer.kit) = (name, Some(kit));
        } else if peer.seat.is_none() {
            return self.refuse(index, Refusal::Kit);
        }
        if let Some(link) = peer.link.as_mut().filter(|_| is_first) {
            link.stage = LinkStage::AwaitsRoom;
        }
    }

    fn refuse(&mut self, index: usize, why: Refusal) {
        self.peers[index].send(&ToGuest::Refused(why));
        self.events.extend(self.peers[index].disconnect());
    }

    /// Drops a connection that has ended or is overdue, and takes one that waits into the party.
    fn check_link(&mut self, index: usize, elapsed: Duration) {
        let Some(link) = &mut self.peers[index].link else {
            return;
        };
        link.advance(elapsed);
        let (stage, is_overdue) = (link.stage, link.age > HELLO_TIME);
        if link.connection.is_closed() || stage == LinkStage::OwesHello && is_overdue {
            self.events.extend(self.peers[index].disconnect());
        } else if stage == LinkStage::AwaitsRoom {
            let is_new = self.peers[index].seat.is_none();
            if !is_new || self.guests() < self.most_guests || self.lend_seat(index) {
                let peer = &mut self.peers[index];
                peer.link
                    .iter_mut()
                    .for_each(|it| it.stage = LinkStage::InParty);
                self.events
                    .extend(is_new.then(|| HostEvent::Joined(peer.name.clone())));
            } else if !self.lends_seats || is_overdue {
                // Where seats are lent, the wait is for a killed guest's connection to time out.
                self.refuse(index, Refusal::Full);
            }
        }
    }

    fn lend_seat(&mut self, index: usize) -> bool {
        let mut away = (self.peers.iter_mut()).filter(|it| self.lends_seats && it.link.is_none());
        self.peers[index].seat = away.find_map(|it| it.seat.take());
        self.peers[index].seat.is_some()
    }

    fn send_rosters(&mut self) {
        let (keys, members): (Vec<_>, Vec<_>) = self.members().into_iter().unzip();
        for peer in self.peers.iter_mut().filter(|it| it.is_in_party()) {
            let listed = keys.iter().position(|it| *it == Some(peer.key));
            let seat = peer.seat.as_ref();
            let roster = Roster {
                members: members.clone(),
                own_seat: (seat.map(|it| it.seat)).or(listed.map(|it| Seat::ALL[it])),
                can_return: seat.is_some_and(|it| matches!(it.state, SeatState::SteppedOut)),
            };
            if let Some(link) = peer.link.as_mut().filter(|it| it.sent_roster != roster) {
                link.connection
                    .send(encode(&ToGuest::Roster(roster.clone())));
                link.sent_roster = roster;
            }
        }
    }

    /// The longest of the guests'.
    pub fn round_trip(&self) -> Duration {
        let links = self.peers.iter().filter_map(|it| it.link.as_ref());
        (links.map(|it| it.connection.round_trip()).max()).unwrap_or_default()
    }

    /// Asks the guests to leave once they have played all that was sent.
    pub fn send_farewell(&mut self) {
        self.has_finished = true;
        self.peers
            .iter_mut()
            .for_each(|it| it.send(&ToGuest::Farewell));
    }

    /// Whether no guest is connected, or is owed a result.
    pub fn is_deserted(&self) -> bool {
        (self.peers.iter()).all(|it| it.link.is_none() && it.results.is_empty())
    }

    #[cfg(test)]
    pub(super) fn connections(&self) -> usize {
        self.gate.waiting() + self.peers.iter().filter(|it| it.link.is_some()).count()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.peers
            .iter_mut()
            .for_each(|it| it.send(&ToGuest::Closed));
    }
}
