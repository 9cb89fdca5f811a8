//! Who gets in, and what a peer can do to the other end. Whole raids are tested in the `tests` package.

mod admission;
mod files;
mod hostile;
mod seats;

use super::*;
use crate::profile::{GuestPass, Name};
use assets::Assets;
use base::chance::Seed;
use shadow_raiders::testing::{floor, project, shipped};
use shadow_raiders::{Kit, Loadout, RaidSetup};
use std::{sync::Arc, time::Duration};
use test_support::{Conditions, Wire};

const STEP: Duration = Duration::from_millis(50);

/// A host and its guests, in simulated time.
struct Camp {
    assets: Arc<Assets>,
    host: Host,
    guests: Vec<Guest>,
    wires: Vec<Wire>,
}

fn starter() -> Kit {
    Kit::new(Loadout::starter(shipped()), 1)
}

impl Camp {
    fn of(kits: impl IntoIterator<Item = Kit>) -> Self {
        let assets = Arc::new(shipped().clone());
        let host = Host::open(([127, 0, 0, 1], 0).into(), None, &project(), &assets).unwrap();
        let mut camp = Self {
            assets,
            host,
            guests: Vec::new(),
            wires: Vec::new(),
        };
        for kit in kits {
            camp.arrive(camp.invitation(), None, kit);
        }
        camp
    }

    fn invitation(&self) -> Ticket {
        Ticket::Invitation(self.host.invitation())
    }

    /// An invitation that leads through a new wire.
    fn invitation_by(&mut self, conditions: Conditions, seed: u64) -> Ticket {
        let invitation = self.host.invitation();
        let wire = Wire::to(invitation.host.addresses[0], conditions, seed);
        let ticket = Ticket::Invitation(invitation.through(wire.address()));
        self.wires.push(wire);
        ticket
    }

    fn arrive(&mut self, ticket: Ticket, pass: Option<&GuestPass>, kit: Kit) -> Vec<HostEvent> {
        let player = (Name::new(&format!("Guest {}", self.guests.len())), kit);
        let guest = Guest::join(ticket, pass, &project(), &self.assets, player);
        self.guests.push(guest.unwrap());
        self.wait(1.5)
    }

    fn wait(&mut self, seconds: f32) -> Vec<HostEvent> {
        let exchange = |_| {
            for guest in &mut self.guests {
                guest.poll(STEP);
                guest.flush();
            }
            let events = self.host.poll(STEP);
            self.host.flush();
            self.wires.iter_mut().for_each(|it| it.advance(STEP));
            events
        };
        (0..(seconds * 20.0) as u32).flat_map(exchange).collect()
    }

    fn start_raid(&mut self) -> RaidSetup {
        let mut setup = RaidSetup::practice(&self.assets, floor("1-1"), Some(Seed(1))).unwrap();
        let seating = self.host.add_guests(&mut setup);
        self.host.start_raid(&setup, seating);
        self.wait(0.5);
        setup
    }

    fn load(&mut self) {
        for guest in &mut self.guests {
            while let Some(event) = guest.take_event() {
                if let GuestEvent::Begin(invite) = event {
                    guest.enter_raid(&invite);
                    guest.send_ready();
                }
            }
        }
        self.wait(0.5);
    }

    fn intents(&mut self) -> SeatIntents {
        let mut intents = SeatIntents::default();
        self.host.take_intents(&mut intents);
        intents
    }

    fn pass(&mut self, guest: usize) -> GuestPass {
        match self.guests[guest].take_event() {
            Some(GuestEvent::Joined(pass)) => pass,
            other => panic!("{other:?}"),
        }
    }

    fn refusal(&mut self, guest: usize) -> String {
        // A long message takes more round trips on a busy machine.
        let event = (0..100).find_map(|_| {
            self.wait(0.1);
            self.guests[guest].take_event()
        });
        match event {
            Some(GuestEvent::Parted(why)) => why.to_string(),
            other => panic!("{other:?}"),
        }
    }
}
