//! What a host keeps for each guest that it has let in. It outlasts the guest's connection.

use super::message::{encode, Roster, ToGuest, ToHost};
use super::transport::{Connection, SILENCE_LIMIT};
use super::{events::HostEvent, intents::IntentBuffer, member::Delay};
use crate::profile::{GuestResult, Name, RaidId};
use iroh::PublicKey;
use shadow_raiders::{Kit, Seat};
use std::collections::VecDeque;
use std::time::Duration;

/// A guest may take this long to load a floor.
const LOAD_TIME: Duration = Duration::from_secs(20);
/// A snapshot takes the host some milliseconds, so one guest gets at most one in this time.
const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(2);
/// A guest who is away is in no new raid, so only one who never confirms can be owed more than one result.
const MAX_RESULTS: usize = 4;

pub(super) struct Peer {
    pub key: PublicKey,
    pub name: Name,
    /// `None` until the first valid hello.
    pub kit: Option<Kit>,
    /// `None` while the guest is away.
    pub link: Option<Link>,
    pub seat: Option<RaidSeat>,
    /// Those that the guest has not confirmed.
    pub results: VecDeque<GuestResult>,
}

pub(super) struct Link {
    pub connection: Connection,
    pub stage: LinkStage,
    pub age: Duration,
    pub sent_roster: Roster,
    /// As the party is shown it, and the age at which it was measured.
    pub delay: Option<(Delay, Duration)>,
}

impl Link {
    /// Each new figure is sent to the whole party, so there is only one in this time.
    const DELAY_INTERVAL: Duration = Duration::from_secs(2);

    pub fn advance(&mut self, elapsed: Duration) {
        self.age += elapsed;
        if self
            .delay
            .is_none_or(|it| self.age - it.1 >= Self::DELAY_INTERVAL)
        {
            let delay = Delay {
                milliseconds: self.connection.round_trip().as_millis() as u32,
                is_relayed: self.connection.is_relayed(),
            };
            self.delay = Some((delay, self.age));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LinkStage {
    OwesHello,
    AwaitsRoom,
    InParty,
}

/// A guest's part in the raid under way.
pub(super) struct RaidSeat {
    pub raid: RaidId,
    pub seat: Seat,
    pub state: SeatState,
    /// For how long the guest has owed a ready or an intent.
    overdue: Duration,
    snapshot_cooldown: Duration,
}

/// The bot plays the seat in every state but `Playing`.
pub(super) enum SeatState {
    /// `is_late` if from a snapshot, while the others play on.
    Loading {
        is_late: bool,
    },
    /// `used` is how many intents the tick under way has used up.
    Playing {
        intents: IntentBuffer,
        used: usize,
    },
    SteppedOut,
    /// The guest gets a snapshot as soon as it is connected.
    Returning,
}

impl RaidSeat {
    pub fn new(raid: RaidId, seat: Seat) -> Self {
        Self {
            raid,
            seat,
            state: SeatState::Loading { is_late: false },
            overdue: Duration::ZERO,
            snapshot_cooldown: Duration::ZERO,
        }
    }

    /// Whether the guest is sent this raid's turns.
    pub fn is_following(&self) -> bool {
        matches!(
            self.state,
            SeatState::Loading { .. } | SeatState::Playing { .. }
        )
    }

    /// Whether a snapshot is due. If so, the seat counts as loading it.
    pub fn take_snapshot(&mut self) -> bool {
        let is_due = matches!(self.state, SeatState::Returning) && self.snapshot_cooldown.is_zero();
        if is_due {
            self.state = SeatState::Loading { is_late: true };
            (self.overdue, self.snapshot_cooldown) = (Duration::ZERO, SNAPSHOT_INTERVAL);
        }
        is_due
    }
}

impl Peer {
    pub fn new(key: PublicKey) -> Self {
        Self {
            key,
            name: Name::default(),
            kit: None,
            link: None,
            seat: None,
            results: VecDeque::new(),
        }
    }

    pub fn is_in_party(&self) -> bool {
        self.link
            .as_ref()
            .is_some_and(|it| it.stage == LinkStage::InParty)
    }

    /// A guest who is away in mid-raid still holds a place.
    pub fn holds_a_place(&self) -> bool {
        self.is_in_party() || self.seat.is_some()
    }

    pub fn send(&mut self, message: &ToGuest) {
        if let Some(link) = &mut self.link {
            link.connection.send(encode(message));
        }
    }

    /// Sends the result, and keeps it until the guest confirms it.
    pub fn owe(&mut self, result: GuestResult) {
        self.send(&ToGuest::Result(result.clone().into()));
        self.results.push_front(result);
        self.results.truncate(MAX_RESULTS);
    }

    /// Closes the connection. The seat and the results wait for the guest.
    pub fn disconnect(&mut self) -> Option<HostEvent> {
        let was_in_party = self.link.take()?.stage == LinkStage::InParty;
        match self.seat.as_mut().filter(|it| it.is_following()) {
            Some(seat) => {
                seat.state = SeatState::Returning;
                Some(HostEvent::Dropped(self.name.clone()))
            }
            None => was_in_party.then(|| HostEvent::Left(self.name.clone())),
        }
    }

    /// Handles any message but a hello. One that does not fit the seat's state is ignored.
    pub fn handle(&mut self, message: ToHost) -> Option<HostEvent> {
        if let ToHost::Banked(raid) = message {
            self.results.retain(|it| it.raid != raid);
        }
        let seat = self.seat.as_mut()?;
        let is_following = seat.is_following();
        match (message, &mut seat.state) {
            (ToHost::Ready(raid), &mut SeatState::Loading { is_late }) if raid == seat.raid => {
                let intents = IntentBuffer::default();
                seat.state = SeatState::Playing { intents, used: 0 };
                seat.overdue = Duration::ZERO;
                return is_late.then(|| HostEvent::Returned(self.name.clone()));
            }
            (ToHost::Intent(intent), SeatState::Playing { intents, .. }) => {
                intents.push(intent);
                seat.overdue = Duration::ZERO;
            }
            (ToHost::StepOut(raid), state) if raid == seat.raid && is_following => {
                *state = SeatState::SteppedOut;
                return Some(HostEvent::Dropped(self.name.clone()));
            }
            (ToHost::Drifted { raid, tick }, state) if raid == seat.raid && is_following => {
                *state = SeatState::SteppedOut;
                return Some(HostEvent::Drifted(self.name.clone(), tick));
            }
            (ToHost::Return, state @ SeatState::SteppedOut) => *state = SeatState::Returning,
            _ => {}
        }
        None
    }

    /// Gives the seat to the bot if the guest keeps the others waiting. `has_begun` once every guest has loaded.
    pub fn check_seat(&mut self, elapsed: Duration, has_begun: bool) -> Option<HostEvent> {
        let seat = self.seat.as_mut()?;
        seat.snapshot_cooldown = seat.snapshot_cooldown.saturating_sub(elapsed);
        let allowed = match &seat.state {
            SeatState::Loading { .. } => Some(LOAD_TIME),
            // A guest who owes no intent may be waiting on a slower one, as the host is.
            SeatState::Playing { intents, .. } if has_begun && intents.received < intents.ticks => {
                Some(SILENCE_LIMIT * 2)
            }
            _ => None,
        };
        seat.overdue = allowed.map_or(Duration::ZERO, |_| seat.overdue + elapsed);
        if seat.overdue <= allowed? {
            return None;
        }
        seat.state = SeatState::SteppedOut;
        self.send(&ToGuest::Over);
        Some(HostEvent::Dropped(self.name.clone()))
    }
}
