//! Who goes on the next raid: friends at this screen, bots, and the link to other machines.

use crate::input::{Bindings, Controls, Device, PadId};
use crate::lan::{Announcer, GameFinder, Guest, Host, Member};
use assets::{text::Phrase, Assets, GearId, GearSlot};
use shadow_raiders::{GearItem, Kit, RaidSetup, Seat};

/// The device or bot that controls a seat at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    RightHalf,
    Pad(PadId),
    Bot,
    /// A bot that holds a player's seat until the raid is over.
    StandIn,
}

pub struct Friend {
    pub controller: Controller,
    /// `None` means the same weapon as the host.
    pub weapon: Option<GearId>,
    pub controls: Controls,
}

impl Friend {
    pub fn new(controller: Controller) -> Self {
        let mut controls = Controls::default();
        if let Controller::Pad(_) = controller {
            controls.device = Device::Pad;
        }
        Self {
            controller,
            weapon: None,
            controls,
        }
    }

    pub fn is_a_person(&self) -> bool {
        matches!(self.controller, Controller::RightHalf | Controller::Pad(_))
    }

    /// A friend has no profile, so they use the host's gear. Their own weapon takes the rarity and level of the host's.
    fn kit(&self, mut hosts: Kit, assets: &Assets) -> Kit {
        let worn = hosts.loadout.worn(GearSlot::Weapon, assets).cloned();
        if let Some((def, worn)) = self
            .weapon
            .clone()
            .filter(|it| assets.gear.contains_key(it))
            .zip(worn)
        {
            hosts.loadout = hosts.loadout.with(&GearItem { def, ..worn }, assets);
        }
        hosts
    }
}

#[derive(Default)]
pub enum Link {
    #[default]
    None,
    Finding(GameFinder),
    Hosting {
        host: Box<Host>,
        /// `None` where the game cannot be announced.
        beacon: Option<Announcer>,
    },
    Visiting(Box<Guest>),
}

pub struct Party {
    /// Other players at this screen. Their seats come after the host's and before the guests'.
    pub friends: Vec<Friend>,
    pub link: Link,
    /// Everyone, in the order of their seats, as of this frame.
    pub members: Vec<Member>,
    /// The pad that the first player last used.
    pub own_pad: Option<PadId>,
    right_half: Bindings,
}

impl Default for Party {
    fn default() -> Self {
        Self {
            friends: Vec::new(),
            link: Link::None,
            members: Vec::new(),
            own_pad: None,
            right_half: Bindings::right_half(),
        }
    }
}

impl Link {
    /// Whether the player is neither hosting nor a guest.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::None | Self::Finding(_))
    }
}

impl Party {
    pub fn host(&mut self) -> Option<&mut Host> {
        match &mut self.link {
            Link::Hosting { host, .. } => Some(host),
            _ => None,
        }
    }

    pub fn guest(&mut self) -> Option<&mut Guest> {
        match &mut self.link {
            Link::Visiting(guest) => Some(guest),
            _ => None,
        }
    }

    pub fn is_visiting(&self) -> bool {
        matches!(self.link, Link::Visiting(_))
    }

    pub fn has_room(&self) -> bool {
        let guests = match &self.link {
            Link::Hosting { host, .. } => host.guests(),
            _ => 0,
        };
        1 + self.friends.len() + guests < Seat::ALL.len()
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Friend)> {
        Seat::ALL.into_iter().skip(1).zip(&self.friends)
    }

    pub fn friend(&self, seat: Seat) -> Option<&Friend> {
        self.friends.get((seat as usize).checked_sub(1)?)
    }

    pub fn friend_mut(&mut self, seat: Seat) -> Option<&mut Friend> {
        self.friends.get_mut((seat as usize).checked_sub(1)?)
    }

    pub fn seat_of(&self, controller: Controller) -> Option<Seat> {
        self.seated()
            .find(|it| it.1.controller == controller)
            .map(|it| it.0)
    }

    /// The bindings for a seat. Pads use the first player's `own` bindings.
    pub fn bindings<'a>(&'a self, seat: Seat, own: &'a Bindings) -> &'a Bindings {
        match self.friend(seat).map(|it| it.controller) {
            Some(Controller::RightHalf) => &self.right_half,
            _ => own,
        }
    }

    pub fn label(&self, seat: Seat) -> Phrase {
        let nameless = Member {
            name: Some(Default::default()),
            ..Member::BOT
        };
        self.members
            .get(seat as usize)
            .unwrap_or(&nameless)
            .label(seat)
    }

    /// Gives a player a stand-in's seat, else a new seat if `may_grow`, else a bot's seat.
    pub fn admit(&mut self, controller: Controller, may_grow: bool) -> Option<Seat> {
        if self.seat_of(Controller::StandIn).is_none() && may_grow && self.has_room() {
            self.friends.push(Friend::new(Controller::StandIn));
        }
        let seat = self
            .seat_of(Controller::StandIn)
            .or(self.seat_of(Controller::Bot))?;
        let friend = self.friend_mut(seat)?;
        *friend = Friend {
            weapon: friend.weapon.take(),
            ..Friend::new(controller)
        };
        Some(seat)
    }

    /// Adds the friends to a raid that has not begun, and more raiders until it has `allies`.
    pub fn add_friends(&self, setup: &mut RaidSetup, allies: usize, assets: &Assets) {
        let hosts = setup.kit_of(Seat::Host);
        let kits = self.friends.iter().map(|it| it.kit(hosts.clone(), assets));
        for kit in kits
            .chain(std::iter::repeat(hosts.clone()))
            .take(allies.max(self.friends.len()))
        {
            setup.add_ally(kit, assets);
        }
    }
}
