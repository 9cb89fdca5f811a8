//! The game on a local network: hosting, joining, and a guest's way through the host's raids.

use super::raids::Origin;
use super::{CampTab, Game, Screen};
use crate::assets::GearSlot;
use crate::lan::{self, Beacon, Cue, Finder, Guest, Host, Member, News, Parting};
use crate::party::Link;
use crate::profile::Name;
use crate::raid::{Kit, Seat};
use crate::text::{say, Phrase};
use crate::ui::Gather;
use fyrox::engine::Engine;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

const PARTY: Screen = Screen::Camp(CampTab::Party);

impl Game {
    pub(super) fn gather(&mut self, gather: Gather) -> Result<(), Phrase> {
        match gather {
            Gather::AddBot => self.add_a_bot(),
            Gather::Dismiss(seat) => self.dismiss(seat),
            Gather::NextWeapon(seat) => self.hand_the_next_weapon(seat),
            Gather::TakeName => {
                self.saves.settings.name = Name::new(&self.menus.name_text);
                self.menus.jump(PARTY);
            }
            Gather::Host => self.host((Ipv4Addr::UNSPECIFIED, lan::DEFAULT_PORT).into())?,
            Gather::Find => {
                self.party.link = Link::Finding(
                    Finder::start()
                        .map_err(|why| say!("network-no-search", cause = Phrase::verbatim(why)))?,
                )
            }
            Gather::Join(host) => self.join(host)?,
            Gather::JoinTyped => self.join(lan::find_host(&self.menus.address_text)?)?,
            Gather::Part => (self.party.link, self.awaited) = (Link::None, None),
        }
        self.call_the_roll();
        Ok(())
    }

    pub(super) fn host(&mut self, at: SocketAddr) -> Result<(), Phrase> {
        let host = Box::new(Host::open(at, &self.tuning.assets)?);
        let beacon = (!at.ip().is_loopback())
            .then(|| Beacon::light(&self.saves.settings.name, host.bound().port()));
        self.party.link = Link::Hosting {
            addresses: host.addresses(),
            beacon: beacon.and_then(Result::ok),
            host,
        };
        Ok(())
    }

    pub(super) fn join(&mut self, host: SocketAddr) -> Result<(), Phrase> {
        if !self.party.friends.is_empty() {
            return Err(say!("guest-dismiss-first"));
        }
        let guest = Guest::join(
            host,
            &self.tuning.assets,
            self.saves.settings.name.clone(),
            self.own_kit(),
        )?;
        self.party.link = Link::Visiting(guest.into());
        self.menus.jump(PARTY);
        Ok(())
    }

    fn own_kit(&self) -> Kit {
        let profile = &self.saves.profile;
        Kit::new(
            profile.loadout().clone(),
            profile.salves(&self.tuning.assets),
        )
    }

    pub(super) fn is_shared(&self) -> bool {
        self.active_raid.as_ref().is_some_and(|it| it.is_shared)
    }

    /// Brings the list of members up to date, here and for the other machines.
    pub(super) fn call_the_roll(&mut self) {
        let (name, kit) = (self.saves.settings.name.clone(), self.own_kit());
        let weapon = kit
            .loadout
            .worn(GearSlot::Weapon, &self.tuning.assets)
            .map(|it| it.def.clone());
        let friends = self.party.friends.iter().map(|it| Member {
            name: it.is_a_person().then(Name::default),
            weapon: it.weapon.clone().or(weapon.clone()),
        });
        let locals = Vec::from_iter(
            [Member {
                name: Some(name.clone()),
                weapon: weapon.clone(),
            }]
            .into_iter()
            .chain(friends),
        );
        self.party.members = match &mut self.party.link {
            Link::Hosting { host, .. } => {
                (host.most_guests, host.locals) = (Seat::ALL.len() - locals.len(), locals);
                host.members()
            }
            Link::Visiting(guest) => {
                guest.present(name, kit);
                guest.members().to_vec()
            }
            Link::None | Link::Finding(_) => locals,
        };
    }

    /// Takes in what the network has brought during a frame.
    pub(super) fn listen(&mut self, engine: &mut Engine, seconds: f32) {
        let elapsed = Duration::try_from_secs_f32(seconds).unwrap_or_default();
        match &mut self.party.link {
            Link::None => {}
            Link::Finding(finder) if self.menus.screen == PARTY => finder.poll(),
            Link::Finding(_) => self.party.link = Link::None,
            Link::Visiting(guest) => guest.poll(elapsed),
            Link::Hosting { host, .. } => {
                for news in host.poll(elapsed) {
                    match news {
                        News::Drifted(..) => self.menus.say(Phrase::sentences([
                            news.phrase(),
                            say!("has-drifted-comfort"),
                        ])),
                        _ => self.menus.say(news.phrase()),
                    }
                }
            }
        }
        while let Some(cue) = self.party.guest().and_then(Guest::take_cue) {
            self.take_cue(engine, cue);
        }
        self.call_the_roll();
        let present = self.party.members.len();
        if let Some(practice) = self
            .awaited
            .take_if(|it| present > it.allies.max(1) as usize)
        {
            self.try_to_start(engine, Origin::CommandLine(practice));
        }
    }

    /// Sends what the frame has made.
    pub(super) fn speak(&mut self) {
        self.party.host().into_iter().for_each(Host::flush);
        self.party.guest().into_iter().for_each(Guest::flush);
    }

    fn take_cue(&mut self, engine: &mut Engine, cue: Cue) {
        match cue {
            Cue::Begin(summons) => {
                if !self.try_to_start(engine, Origin::Visit(summons)) {
                    self.party.link = Link::None;
                }
            }
            Cue::Over => {
                self.menus.alert(
                    say!("parted-raid-over"),
                    vec![say!("parted-by-host"), say!("parted-comfort")],
                );
                self.go_home(engine, PARTY);
            }
            Cue::Parted(why) => {
                let (title, comfort) = match why {
                    Parting::NoAnswer(_) | Parting::Refused(_) => {
                        (say!("parted-cannot-join"), None)
                    }
                    _ => (say!("parted-title"), Some(say!("parted-comfort"))),
                };
                self.menus
                    .alert(title, [why.phrase()].into_iter().chain(comfort).collect());
                self.party.link = Link::None;
                if self.is_shared() {
                    self.go_home(engine, PARTY);
                }
            }
        }
    }

    /// A guest asks by its own clock, and plays the host's turns as they come. Returns how many it played.
    pub(super) fn follow_the_host(&mut self, engine: &mut Engine, due: u32) -> u32 {
        let Some(seat) = self
            .active_raid
            .as_ref()
            .filter(|it| it.is_shared)
            .map(|it| it.seat)
        else {
            return 0;
        };
        for _ in 0..due {
            let intent = self.take_intent(seat, engine);
            self.party
                .guest()
                .filter(|it| it.has_begun())
                .into_iter()
                .for_each(|it| it.ask(intent));
        }
        let (allowed, mut ticks) = (self.party.guest().map_or(0, |it| it.turns_for(due)), 0);
        while let Some(orders) = self
            .party
            .guest()
            .filter(|_| ticks < allowed)
            .and_then(Guest::take_turn)
        {
            self.tick(engine, orders);
            ticks += 1;
        }
        if let (Some(active), Some(guest), 1..) = (&mut self.active_raid, self.party.guest(), due) {
            let ahead = active
                .raid(&engine.scenes)
                .map(|it| it.viewer_after(guest.unanswered()));
            ahead
                .into_iter()
                .for_each(|raider| active.view.foresee(raider, due));
        }
        ticks
    }

    /// The other machines hear no more of the raid on screen.
    pub(super) fn stop_sharing(&mut self) {
        self.active_raid
            .iter_mut()
            .for_each(|it| it.is_shared = false);
        self.party.host().into_iter().for_each(Host::end_raid);
        self.party.guest().into_iter().for_each(Guest::leave_raid);
    }
}
