//! The host's part in a raid: it seats the guests, decides each tick's intents, and sends turns and results.

use super::Host;
use crate::lan::intents::SeatIntents;
use crate::lan::message::{ToGuest, Turn};
use crate::lan::peer::{Peer, RaidSeat, SeatState};
use crate::lan::{handshake::Handshake, start_raid::StartRaid};
use crate::profile::{GuestResult, RaidId};
use iroh::PublicKey;
use shadow_raiders::{Intent, Raid, RaidSetup, Seat, TICKS_PER_SECOND};

/// Often enough that a drift which no pulse shows is still noticed within a second.
const TICKS_PER_DIGEST: u32 = TICKS_PER_SECOND * 3 / 4;
/// Ticks that a host with no clock runs ahead of a guest, besides their round trip.
const LEAD: u32 = 4;

/// The raid under way, if guests are in it.
pub(super) struct SharedRaid {
    /// The size of its party.
    pub seats: usize,
    pub handshake: Handshake,
}

/// The seats that guests were given in a setup.
#[derive(Default)]
pub struct Seating(Vec<(PublicKey, Seat)>);

impl Host {
    /// Adds the guests to a raid that has not begun, as far as it has room.
    pub fn add_guests(&self, setup: &mut RaidSetup) -> Seating {
        let seat = |peer: &Peer| {
            Some((
                peer.key,
                setup.add_ally(peer.kit.clone()?, &self.files.assets)?,
            ))
        };
        let guests = self.peers.iter().filter(|it| it.is_in_party());
        Seating(guests.filter_map(seat).collect())
    }

    /// Sends the raid to the guests who were added to it. Returns whether there are any.
    pub fn start_raid(&mut self, setup: &RaidSetup, Seating(seating): Seating) -> bool {
        self.end_raid();
        if seating.is_empty() {
            return false;
        }
        self.files.reread_scenes();
        let (raid, handshake) = (RaidId::fresh(), self.files.handshake().clone());
        for peer in &mut self.peers {
            if let Some(&(_, seat)) = seating.iter().find(|it| it.0 == peer.key) {
                peer.seat = Some(RaidSeat::new(raid, seat));
                let start = StartRaid::new(raid, seat, setup.clone(), &handshake);
                peer.send(&ToGuest::StartRaid(start.into()));
            }
        }
        let seats = setup.party().count();
        self.raid = Some(SharedRaid { seats, handshake });
        true
    }

    fn seat_states(&self) -> impl Iterator<Item = (&Peer, &SeatState)> {
        (self.peers.iter()).filter_map(|it| Some((it, &it.seat.as_ref()?.state)))
    }

    /// Whether every guest who begins the raid has loaded it. Nobody waits for one who returns later.
    pub fn is_ready(&self) -> bool {
        !(self.seat_states()).any(|it| matches!(it.1, SeatState::Loading { is_late: false }))
    }

    /// For a host that plays as fast as it can: whether another tick would leave a guest behind.
    pub fn is_ahead(&self) -> bool {
        self.seat_states()
            .any(|(peer, state)| match (state, &peer.link) {
                (SeatState::Playing { intents, .. }, Some(link)) => {
                    let round_trip = link.connection.round_trip().as_secs_f32().min(1.0);
                    let lead = LEAD + (round_trip * TICKS_PER_SECOND as f32) as u32;
                    intents.ticks.saturating_sub(intents.received) >= lead
                }
                _ => matches!(state, SeatState::Loading { .. }),
            })
    }

    /// Fills in what the guests do in the next tick.
    pub fn take_intents(&mut self, all: &mut SeatIntents) {
        for seat in self.peers.iter_mut().filter_map(|it| it.seat.as_mut()) {
            if let SeatState::Playing { intents, used } = &mut seat.state {
                let intent;
                (intent, *used) = intents.take();
                all[seat.seat as usize] = Some(intent);
            }
        }
    }

    /// Call once that tick has run, with the intents that it was given.
    pub fn send_turn(&mut self, intents: &[Intent], raid: &Raid) {
        let Some(shared) = &self.raid else {
            return;
        };
        let has_ended = raid.report().is_some();
        let is_thorough = raid.ticks().is_multiple_of(TICKS_PER_DIGEST) || has_ended;
        let (pulse, digest) = (raid.pulse(), is_thorough.then(|| raid.digest()));
        for peer in &mut self.peers {
            let is_there = peer.is_in_party();
            let Some(seat) = &mut peer.seat else {
                continue;
            };
            let (id, place) = (seat.raid, seat.seat);
            if seat.is_following() {
                let used = match seat.state {
                    SeatState::Playing { used, .. } => used,
                    _ => 0,
                };
                let intents = intents.to_vec();
                peer.send(&ToGuest::Turn(Turn {
                    intents,
                    used,
                    pulse,
                    digest,
                }));
            } else if is_there && !has_ended && seat.take_snapshot() {
                let start = StartRaid::new(id, place, raid.suspend(), &shared.handshake);
                peer.send(&ToGuest::StartRaid(start.into()));
            }
            if let Some(result) = raid.seen_by(place).and_then(|it| GuestResult::of(id, &it)) {
                peer.seat = None;
                peer.owe(result);
            }
        }
    }

    pub fn end_raid(&mut self) {
        self.raid = None;
        for peer in &mut self.peers {
            if peer.seat.take().is_some() {
                peer.send(&ToGuest::Over);
            }
        }
    }
}
