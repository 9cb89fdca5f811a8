//! The guest side: connects, sends its intents, and plays the host's turns, checking each for divergence.

use super::handshake::{sanitize_kit, Handshake};
use super::message::{channels, encode, Roster, ToGuest, ToHost, Turn, CHANNEL, PROTOCOL};
use super::start_raid::{RaidNumber, StartRaid};
use super::{intents::sanitize_intent, member::Member, SeatIntents, LONGEST_STEP, TIMEOUT};
use crate::profile::Name;
use assets::{display_in_english, say, text::Phrase, Assets};
use renet::RenetClient;
use renet_netcode::{ClientAuthentication, NetcodeClientTransport};
use shadow_raiders::{Intent, Kit, Raid, RaidSetup, Seat, TICKS_PER_SECOND};
use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::Duration;

/// The connection timeout. It allows for a host that opens its port a moment late.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The guest's netcode clock. The host's starts at zero, so the host never sees a connect token as expired.
const CLOCK_START: Duration = Duration::from_secs(1 << 32);
const MOST_BEHIND: usize = 60 * TICKS_PER_SECOND as usize;
const MOST_PENDING: usize = 5 * TICKS_PER_SECOND as usize;
/// Turns kept in the buffer, so that a late turn does not freeze the picture.
const BUFFERED_TURNS: usize = 2;

/// Why a guest is no longer connected to its host.
#[derive(Clone, Debug, PartialEq)]
pub enum Disconnect {
    NoAnswer(SocketAddr),
    Refused(Phrase),
    HostGone,
    LeftBehind,
    Farewell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Desync(u32);

impl Disconnect {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoAnswer(address) => say!("parted-no-answer", address = *address),
            Self::Refused(why) => why.clone(),
            Self::HostGone => say!("parted-host-gone"),
            Self::LeftBehind => say!("parted-left-behind"),
            Self::Farewell => say!("parted-farewell"),
        }
    }
}

impl Desync {
    pub fn phrase(self) -> Phrase {
        say!("parted-drift", tick = self.0)
    }
}

display_in_english!(Disconnect, Desync);

/// A raid that the guest must load, and then confirm with [`Guest::send_ready`].
#[derive(Clone, Debug)]
pub struct RaidInvite {
    pub setup: RaidSetup,
    pub seat: Seat,
    raid: RaidNumber,
}

/// An event that a guest must handle. Events are delivered in order with the turns.
#[derive(Debug)]
pub enum GuestEvent {
    Begin(Box<RaidInvite>),
    /// The current raid has ended for this guest.
    Over,
    Parted(Disconnect),
}

enum Item {
    StartRaid(Box<StartRaid>),
    Turn(Turn),
    Over,
    Parted(Disconnect),
}

/// The raid under way.
struct GuestRaid {
    raid: RaidNumber,
    /// Intents that were sent and are not yet in a played turn.
    pending: VecDeque<Intent>,
    /// `None` until the host has begun.
    last_turn: Option<Turn>,
}

pub struct Guest {
    client: RenetClient,
    transport: NetcodeClientTransport,
    host: SocketAddr,
    assets: Arc<Assets>,
    handshake: Handshake,
    player: (Name, Kit),
    has_handshake: bool,
    is_disconnecting: bool,
    roster: Roster,
    inbox: VecDeque<Item>,
    visit: Option<GuestRaid>,
}

impl Guest {
    pub fn join(
        host: SocketAddr,
        assets: &Arc<Assets>,
        name: Name,
        kit: Kit,
    ) -> Result<Self, Phrase> {
        let own: IpAddr = match host {
            _ if host.ip().is_loopback() => host.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let failed =
            |why: &dyn std::fmt::Display| say!("network-unusable", cause = Phrase::verbatim(why));
        let socket = UdpSocket::bind((own, 0)).map_err(|it| failed(&it))?;
        let knock = ClientAuthentication::Unsecure {
            protocol_id: PROTOCOL,
            client_id: rand::random(),
            server_addr: host,
            user_data: None,
        };
        let mut client = RenetClient::new(channels());
        client.send_message(CHANNEL, encode(&ToHost::Knock));
        Ok(Self {
            client,
            transport: NetcodeClientTransport::new(CLOCK_START, knock, socket)
                .map_err(|it| failed(&it))?,
            host,
            assets: assets.clone(),
            handshake: Handshake::of(assets),
            player: (name, sanitize_kit(kit, assets)),
            has_handshake: false,
            is_disconnecting: false,
            roster: Roster::default(),
            inbox: VecDeque::new(),
            visit: None,
        })
    }

    pub fn host(&self) -> SocketAddr {
        self.host
    }

    /// Empty until the host has admitted this guest.
    pub fn members(&self) -> &[Member] {
        &self.roster.members
    }

    pub fn own_seat(&self) -> Option<Seat> {
        self.roster.own_seat
    }

    pub fn round_trip(&self) -> Duration {
        Duration::from_secs_f64(self.client.rtt()).min(TIMEOUT)
    }

    pub fn retune(&mut self, assets: &Arc<Assets>) {
        (self.assets, self.handshake) = (assets.clone(), Handshake::of(assets));
    }

    /// Sets the name and kit for the next raid, and tells the host if they changed.
    pub fn set_player(&mut self, name: Name, kit: Kit) {
        let player = (name, sanitize_kit(kit, &self.assets));
        if player != std::mem::replace(&mut self.player, player.clone()) && self.has_handshake {
            self.send_hello();
        }
    }

    fn send_hello(&mut self) {
        let (name, kit) = self.player.clone();
        self.send(&ToHost::Hello {
            key: self.handshake.key(),
            name,
            kit,
        });
    }

    fn send(&mut self, message: &ToHost) {
        self.send_bytes(encode(message));
    }

    pub(super) fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.client.send_message(CHANNEL, bytes);
    }

    /// Advances the connection by `elapsed` and handles the messages that have arrived.
    pub fn poll(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(LONGEST_STEP);
        self.client.update(elapsed);
        // A failed read counts as a lost packet. A socket that stays broken leads to a timeout.
        let _ = self.transport.update(elapsed, &mut self.client);
        while let Some(bytes) = self
            .client
            .receive_message(CHANNEL)
            .filter(|_| !self.is_disconnecting)
        {
            if let Ok(message) = serde_json::from_slice(&bytes) {
                self.handle_message(message);
            }
        }
        let silence = self.transport.time_since_last_received_packet();
        let is_closed = self.client.is_disconnected();
        match self.has_handshake {
            true if is_closed || silence > TIMEOUT => self.disconnect(Disconnect::HostGone),
            false if is_closed || silence > CONNECT_TIMEOUT => {
                self.disconnect(Disconnect::NoAnswer(self.host))
            }
            _ => {}
        }
    }

    fn handle_message(&mut self, message: ToGuest) {
        match message {
            _ if self.inbox.len() > MOST_BEHIND => {
                self.inbox.clear();
                self.disconnect(Disconnect::LeftBehind);
            }
            ToGuest::Handshake(handshake) => match self.handshake.difference(&handshake) {
                Some(difference) => self.disconnect(Disconnect::Refused(difference)),
                None => {
                    self.has_handshake = true;
                    self.send_hello();
                }
            },
            ToGuest::Refused(why) => self.disconnect(Disconnect::Refused(why.phrase())),
            ToGuest::Roster(roster) if roster.members.len() <= Seat::ALL.len() => {
                self.roster = roster
            }
            ToGuest::Roster(_) => {}
            ToGuest::StartRaid(start_raid) => self.inbox.push_back(Item::StartRaid(start_raid)),
            ToGuest::Turn(turn) => self.inbox.push_back(Item::Turn(turn)),
            ToGuest::Over => self.inbox.push_back(Item::Over),
            ToGuest::Farewell => self.disconnect(Disconnect::Farewell),
        }
    }

    /// Queues the disconnection behind the turns that have arrived, because those may contain the win.
    fn disconnect(&mut self, why: Disconnect) {
        if !std::mem::replace(&mut self.is_disconnecting, true) {
            self.inbox.push_back(Item::Parted(why));
        }
    }

    /// Sends all queued messages.
    pub fn flush(&mut self) {
        let _ = self.transport.send_packets(&mut self.client);
    }

    /// The next event. `None` if there is none, or if a turn must be played first.
    pub fn take_event(&mut self) -> Option<GuestEvent> {
        loop {
            match self.inbox.pop_front()? {
                Item::Turn(turn) if self.visit.is_some() => {
                    self.inbox.push_front(Item::Turn(turn));
                    return None;
                }
                Item::Over if self.visit.take().is_some() => return Some(GuestEvent::Over),
                Item::Turn(_) | Item::Over => {}
                Item::Parted(why) => return Some(GuestEvent::Parted(why)),
                Item::StartRaid(start_raid) => {
                    let (raid, seat) = (start_raid.raid, start_raid.seat);
                    return Some(match start_raid.set_up(&self.assets, &self.handshake) {
                        Ok(setup) => GuestEvent::Begin(RaidInvite { setup, seat, raid }.into()),
                        Err(why) => GuestEvent::Parted(Disconnect::Refused(why)),
                    });
                }
            }
        }
    }

    /// Tells the host that the raid is loaded.
    pub fn send_ready(&mut self, &RaidInvite { raid, .. }: &RaidInvite) {
        self.visit = Some(GuestRaid {
            raid,
            pending: VecDeque::new(),
            last_turn: None,
        });
        self.send(&ToHost::Ready(raid));
    }

    /// Whether the first turn has been played.
    pub fn has_begun(&self) -> bool {
        self.visit.as_ref().is_some_and(|it| it.last_turn.is_some())
    }

    pub fn send_intent(&mut self, intent: Intent) {
        if let Some(visit) = self
            .visit
            .as_mut()
            .filter(|it| it.pending.len() < MOST_PENDING)
        {
            visit.pending.push_back(intent);
            self.send(&ToHost::Intent(intent));
        }
    }

    /// Intents that were sent and not yet played, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Intent> + '_ {
        self.visit.iter().flat_map(|it| it.pending.iter().copied())
    }

    /// How many turns to play when `due` ticks of real time have passed. Adds a quarter of any backlog.
    pub fn turns_to_play(&self, due: u32) -> u32 {
        let backlog = self
            .inbox
            .len()
            .saturating_sub(due as usize + BUFFERED_TURNS);
        (due + backlog.div_ceil(4) as u32).min(TICKS_PER_SECOND)
    }

    /// The next tick's intents, if they have arrived.
    pub fn take_turn(&mut self) -> Option<SeatIntents> {
        let visit = self.visit.as_mut()?;
        let turn = match self.inbox.pop_front()? {
            Item::Turn(turn) => turn,
            other => {
                self.inbox.push_front(other);
                return None;
            }
        };
        visit.pending.drain(..turn.used.min(visit.pending.len()));
        let orders = Seat::ALL.map(|seat| {
            Some(sanitize_intent(
                turn.intents.get(seat as usize).copied().unwrap_or_default(),
            ))
        });
        visit.last_turn = Some(turn);
        Some(orders)
    }

    /// Call after each turn's tick. If the state differs from the host's, this guest leaves the raid.
    pub fn check(&mut self, raid: &Raid) -> Result<(), Desync> {
        let differs = |turn: &Turn| {
            turn.pulse != raid.pulse() || turn.digest.is_some_and(|it| it != raid.digest())
        };
        let Some(visit) = self
            .visit
            .take_if(|it| it.last_turn.as_ref().is_some_and(differs))
        else {
            return Ok(());
        };
        self.send(&ToHost::Drifted {
            raid: visit.raid,
            tick: raid.ticks(),
        });
        Err(Desync(raid.ticks()))
    }

    /// If the raid has not ended, the other players continue it.
    pub fn leave_raid(&mut self) {
        if let Some(visit) = self.visit.take() {
            self.send(&ToHost::Leave(visit.raid));
        }
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.flush();
        self.transport.disconnect();
    }
}
