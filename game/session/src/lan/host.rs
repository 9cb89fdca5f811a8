//! The host side: admits guests, starts their raids, and decides each tick's intents.

use super::handshake::{is_valid_kit, Handshake};
use super::message::{channels, encode, Refusal, Roster, ToGuest, ToHost, Turn, CHANNEL};
use super::message::{LONGEST_TO_HOST, PROTOCOL};
use super::start_raid::{RaidNumber, StartRaid};
use super::{address, intents::IntentBuffer, member::Member, SeatIntents, LONGEST_STEP, TIMEOUT};
use crate::profile::Name;
use assets::{display_in_english, say, text::Phrase, Assets, GearSlot};
use renet::{ClientId, RenetServer, ServerEvent};
use renet_netcode::{NetcodeServerTransport, ServerAuthentication, ServerConfig};
use shadow_raiders::{Intent, Kit, Raid, RaidSetup, Seat, TICKS_PER_SECOND};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

/// More than there are seats, so that an extra guest can connect and be told that the party is full.
const MOST_CONNECTIONS: usize = 8;
const MOST_MESSAGES_A_POLL: usize = 256;
/// A guest may take this long to load a floor.
const LOAD_TIMEOUT: Duration = Duration::from_secs(20);
/// Often enough that a divergence which the per-tick `pulse` misses is still caught within a second.
const TICKS_PER_DIGEST: u32 = TICKS_PER_SECOND * 3 / 4;
/// Ticks that a host playing at full speed may run ahead of a guest, on top of the round trip.
const LEAD: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum HostEvent {
    Joined(Name),
    Left(Name),
    Dropped(Name),
    Drifted(Name, u32),
}

impl HostEvent {
    pub fn phrase(&self) -> Phrase {
        let who = |name: &Name| name.non_empty().unwrap_or(say!("guest-nameless"));
        match self {
            Self::Joined(name) => say!("has-joined", name = who(name)),
            Self::Left(name) => say!("has-left", name = who(name)),
            Self::Dropped(name) => say!("has-dropped", name = who(name)),
            Self::Drifted(name, tick) => say!(
                "has-drifted",
                name = name.non_empty().unwrap_or(say!("guest-nameless-within")),
                tick = *tick
            ),
        }
    }
}

display_in_english!(HostEvent);

struct Peer {
    id: ClientId,
    sent_handshake: bool,
    /// `None` until admitted.
    player: Option<(Name, Kit)>,
    place: Option<RaidSeat>,
    /// How long the host has been waiting for a `Hello`, `Ready` or `Intent` from this peer.
    overdue: Duration,
    sent_roster: Roster,
}

/// A guest's part in the raid under way.
struct RaidSeat {
    seat: Seat,
    is_ready: bool,
    inbox: IntentBuffer,
    /// How many intents the current tick consumed.
    used: usize,
}

/// The seats that guests were given in a setup.
#[derive(Default)]
pub struct Seating(Vec<(ClientId, Seat)>);

pub struct Host {
    /// The players at this machine, in seat order.
    pub locals: Vec<Member>,
    pub most_guests: usize,
    server: RenetServer,
    transport: NetcodeServerTransport,
    bound: SocketAddr,
    assets: Arc<Assets>,
    handshake: Handshake,
    peers: Vec<Peer>,
    raid: RaidNumber,
    /// The size of the party. `None` unless a raid with guests is under way.
    seats: Option<usize>,
    news: Vec<HostEvent>,
}

impl Host {
    pub fn open(at: SocketAddr, assets: &Arc<Assets>) -> Result<Self, Phrase> {
        let listen = || {
            let socket = UdpSocket::bind(at)?;
            let bound = socket.local_addr()?;
            let config = ServerConfig {
                current_time: Duration::ZERO,
                max_clients: MOST_CONNECTIONS,
                protocol_id: PROTOCOL,
                public_addresses: vec![bound],
                authentication: ServerAuthentication::Unsecure,
            };
            std::io::Result::Ok((NetcodeServerTransport::new(config, socket)?, bound))
        };
        let (transport, bound) = listen().map_err(|why| {
            say!(
                "network-no-port",
                port = u32::from(at.port()),
                cause = Phrase::verbatim(why)
            )
        })?;
        Ok(Self {
            locals: vec![Member::BOT],
            most_guests: Seat::ALL.len() - 1,
            server: RenetServer::new(channels()),
            transport,
            bound,
            assets: assets.clone(),
            handshake: Handshake::of(assets),
            peers: Vec::new(),
            raid: RaidNumber::default(),
            seats: None,
            news: Vec::new(),
        })
    }

    pub fn bound(&self) -> SocketAddr {
        self.bound
    }

    /// What guests can type to join.
    pub fn addresses(&self) -> Vec<String> {
        address::display_addresses(self.bound)
    }

    pub fn retune(&mut self, assets: &Arc<Assets>) {
        (self.assets, self.handshake) = (assets.clone(), Handshake::of(assets));
    }

    pub fn guests(&self) -> usize {
        self.peers.iter().filter(|it| it.player.is_some()).count()
    }

    /// The players in the current raid, or between raids, those who would go on the next.
    pub fn members(&self) -> Vec<Member> {
        self.seated()
            .into_iter()
            .map(|(_, member)| member)
            .collect()
    }

    fn seated(&self) -> Vec<(Option<ClientId>, Member)> {
        let guest = |peer: &Peer| {
            let (name, kit) = peer.player.as_ref()?;
            let weapon = kit
                .loadout
                .worn(GearSlot::Weapon, &self.assets)
                .map(|it| it.def.clone());
            Some((
                Some(peer.id),
                Member {
                    name: Some(name.clone()),
                    weapon,
                },
            ))
        };
        let in_seat = |seat: usize| {
            let peer = self
                .peers
                .iter()
                .find(|it| it.place.as_ref().is_some_and(|it| it.seat as usize == seat));
            peer.and_then(guest).unwrap_or((None, Member::BOT))
        };
        let mut seated = Vec::from_iter(self.locals.iter().map(|it| (None, it.clone())));
        match self.seats {
            Some(seats) => seated.extend((self.locals.len()..seats).map(in_seat)),
            None => seated.extend(self.peers.iter().filter_map(guest)),
        }
        seated.truncate(Seat::ALL.len());
        seated
    }

    /// Advances the connections by `elapsed` and handles the messages that have arrived.
    pub fn poll(&mut self, elapsed: Duration) -> Vec<HostEvent> {
        let elapsed = elapsed.min(LONGEST_STEP);
        self.server.update(elapsed);
        // A failed read counts as a lost packet. A socket that stays broken leads to a timeout.
        let _ = self.transport.update(elapsed, &mut self.server);
        while let Some(event) = self.server.get_event() {
            if let ServerEvent::ClientConnected { client_id: id } = event {
                self.peers.retain(|it| it.id != id);
                self.peers.push(Peer {
                    id,
                    player: None,
                    sent_handshake: false,
                    place: None,
                    overdue: Duration::ZERO,
                    sent_roster: Roster::default(),
                });
            }
        }
        for index in (0..self.peers.len()).rev() {
            self.read(index);
            self.check_timeouts(index, elapsed);
        }
        self.send_rosters();
        std::mem::take(&mut self.news)
    }

    fn read(&mut self, index: usize) {
        for _ in 0..MOST_MESSAGES_A_POLL {
            let Some(bytes) = self.server.receive_message(self.peers[index].id, CHANNEL) else {
                return;
            };
            if let Some(Ok(message)) =
                (bytes.len() <= LONGEST_TO_HOST).then(|| serde_json::from_slice(&bytes))
            {
                self.handle_message(index, message);
            }
        }
    }

    fn handle_message(&mut self, index: usize, message: ToHost) {
        let (is_full, peer) = (self.guests() >= self.most_guests, &mut self.peers[index]);
        match (message, &mut peer.place) {
            (ToHost::Knock, _) if !peer.sent_handshake => {
                peer.sent_handshake = true;
                send(
                    &mut self.server,
                    peer.id,
                    &ToGuest::Handshake(self.handshake.clone()),
                );
            }
            (ToHost::Hello { key, name, kit }, _) => {
                let is_new = peer.player.is_none();
                let refusal = match () {
                    _ if is_new && key != self.handshake.key() => Some(Refusal::OtherGame),
                    _ if is_new && is_full => Some(Refusal::Full),
                    _ => (!is_valid_kit(&kit, &self.assets)).then_some(Refusal::Kit),
                };
                if let Some(refusal) = refusal {
                    return send(&mut self.server, peer.id, &ToGuest::Refused(refusal));
                }
                self.news
                    .extend(is_new.then(|| HostEvent::Joined(name.clone())));
                peer.player = Some((name, kit));
            }
            (ToHost::Ready(raid), Some(place)) if raid == self.raid && !place.is_ready => {
                (place.is_ready, peer.overdue) = (true, Duration::ZERO)
            }
            (ToHost::Intent(intent), Some(place)) if place.is_ready => {
                place.inbox.push(intent);
                peer.overdue = Duration::ZERO;
            }
            (ToHost::Leave(raid), Some(_)) if raid == self.raid => self.unseat(index),
            (ToHost::Drifted { raid, tick }, Some(_)) if raid == self.raid => {
                let name = peer.name();
                self.unseat(index);
                self.news.push(HostEvent::Drifted(name, tick));
            }
            _ => {}
        }
    }

    /// Disconnects a silent peer, and removes from the raid a guest that keeps the others waiting.
    fn check_timeouts(&mut self, index: usize, elapsed: Duration) {
        let (has_begun, peer) = (self.is_ready(), &mut self.peers[index]);
        let allowed = match (&peer.player, &peer.place) {
            (None, _) => Some(TIMEOUT),
            (_, Some(place)) if !place.is_ready => Some(LOAD_TIMEOUT),
            // Only a guest that is behind can time out. The others may be waiting for a slower guest, like the host.
            (_, Some(place)) if has_begun && place.inbox.received < place.inbox.ticks => {
                Some(TIMEOUT)
            }
            _ => None,
        };
        peer.overdue = allowed.map_or(Duration::ZERO, |_| peer.overdue + elapsed);
        let is_overdue = allowed.is_some_and(|it| peer.overdue > it);
        let is_silent = self
            .transport
            .time_since_last_received_packet(peer.id)
            .is_none_or(|it| it > TIMEOUT);
        if is_silent || (is_overdue && peer.player.is_none()) {
            self.server.disconnect(peer.id);
            let peer = self.peers.remove(index);
            let news = if peer.place.is_some() {
                HostEvent::Dropped
            } else {
                HostEvent::Left
            };
            self.news.extend(peer.player.map(|(name, _)| news(name)));
        } else if is_overdue {
            self.unseat(index);
        }
    }

    fn unseat(&mut self, index: usize) {
        let peer = &mut self.peers[index];
        peer.place = None;
        self.news.push(HostEvent::Dropped(peer.name()));
        send(&mut self.server, peer.id, &ToGuest::Over);
    }

    fn send_rosters(&mut self) {
        let (ids, members): (Vec<_>, Vec<_>) = self.seated().into_iter().unzip();
        for peer in self.peers.iter_mut().filter(|it| it.player.is_some()) {
            let own_seat = ids
                .iter()
                .position(|it| *it == Some(peer.id))
                .map(|it| Seat::ALL[it]);
            if peer.sent_roster.own_seat != own_seat || peer.sent_roster.members != members {
                peer.sent_roster = Roster {
                    members: members.clone(),
                    own_seat,
                };
                send(
                    &mut self.server,
                    peer.id,
                    &ToGuest::Roster(peer.sent_roster.clone()),
                );
            }
        }
    }

    /// Sends all queued messages.
    pub fn flush(&mut self) {
        self.transport.send_packets(&mut self.server);
    }

    /// Adds the guests to a raid that has not begun, as far as it has room.
    pub fn add_guests(&self, setup: &mut RaidSetup) -> Seating {
        let seat = |peer: &Peer| {
            Some((
                peer.id,
                setup.add_ally(peer.player.clone()?.1, &self.assets)?,
            ))
        };
        Seating(self.peers.iter().filter_map(seat).collect())
    }

    /// Tells the seated guests to load the raid. Returns whether there are any.
    pub fn start_raid(&mut self, setup: &RaidSetup, Seating(seating): Seating) -> bool {
        self.end_raid();
        self.raid.0 += 1;
        for peer in &mut self.peers {
            if let Some(&(id, seat)) = seating.iter().find(|it| it.0 == peer.id) {
                peer.place = Some(RaidSeat {
                    seat,
                    is_ready: false,
                    inbox: IntentBuffer::default(),
                    used: 0,
                });
                self.seats = Some(setup.party().count());
                send(
                    &mut self.server,
                    id,
                    &ToGuest::StartRaid(
                        StartRaid::new(self.raid, seat, setup, &self.handshake).into(),
                    ),
                );
            }
        }
        self.seats.is_some()
    }

    fn places(&self) -> impl Iterator<Item = (ClientId, &RaidSeat)> {
        self.peers
            .iter()
            .filter_map(|it| Some((it.id, it.place.as_ref()?)))
    }

    /// Whether every guest of the raid has loaded it.
    pub fn is_ready(&self) -> bool {
        self.places().all(|(_, it)| it.is_ready)
    }

    /// The longest round trip to any guest.
    pub fn round_trip(&self) -> Duration {
        let seconds = self
            .peers
            .iter()
            .map(|it| self.server.rtt(it.id))
            .fold(0.0, f64::max);
        Duration::from_secs_f64(seconds).min(TIMEOUT)
    }

    /// For a host that plays as fast as it can: whether another tick would leave a guest behind.
    pub fn is_ahead(&self) -> bool {
        let lead = |id| LEAD + (self.server.rtt(id).min(1.0) * f64::from(TICKS_PER_SECOND)) as u32;
        self.places()
            .any(|(id, it)| it.inbox.ticks.saturating_sub(it.inbox.received) >= lead(id))
    }

    /// Fills in what the guests do in the next tick.
    pub fn take_intents(&mut self, orders: &mut SeatIntents) {
        for place in self.peers.iter_mut().filter_map(|it| it.place.as_mut()) {
            let (intent, used) = place.inbox.take();
            (orders[place.seat as usize], place.used) = (Some(intent), used);
        }
    }

    /// Sends a tick to the guests. Call after the tick has run, with the intents that it was given.
    pub fn send_turn(&mut self, intents: &[Intent], raid: &Raid) {
        if self.places().next().is_none() {
            return;
        }
        let is_thorough = raid.ticks().is_multiple_of(TICKS_PER_DIGEST) || raid.report().is_some();
        let (pulse, digest) = (raid.pulse(), is_thorough.then(|| raid.digest()));
        for peer in &self.peers {
            if let Some(RaidSeat { used, .. }) = peer.place {
                send(
                    &mut self.server,
                    peer.id,
                    &ToGuest::Turn(Turn {
                        intents: intents.to_vec(),
                        used,
                        pulse,
                        digest,
                    }),
                );
            }
        }
    }

    pub fn end_raid(&mut self) {
        self.seats = None;
        for peer in &mut self.peers {
            if peer.place.take().is_some() {
                send(&mut self.server, peer.id, &ToGuest::Over);
            }
        }
    }

    /// Asks the guests to leave once they have played all that was sent.
    pub fn send_farewell(&mut self) {
        self.server
            .broadcast_message(CHANNEL, encode(&ToGuest::Farewell));
    }
}

impl Peer {
    fn name(&self) -> Name {
        self.player
            .as_ref()
            .map(|it| it.0.clone())
            .unwrap_or_default()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.flush();
        self.transport.disconnect_all(&mut self.server);
    }
}

fn send(server: &mut RenetServer, to: ClientId, message: &ToGuest) {
    server.send_message(to, CHANNEL, encode(message));
}
