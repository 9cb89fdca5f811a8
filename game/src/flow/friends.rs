//! Friends at this screen: which device is whose, joining with one press, and what their presses do.

use super::{CampTab, Game, Screen};
use crate::assets::GearSlot;
use crate::input::{Action, Bindings, Device, Nav, PadButton, PadId, Signal};
use crate::party::{Friend, Hands};
use crate::raid::Seat;
use crate::text::say;
use crate::ui::{key_cap, Answer, Browse, Command, Gather};
use fyrox::engine::Engine;
use fyrox::keyboard::KeyCode;

impl Game {
    /// Returns whether the signal was a friend's, or made one.
    pub(super) fn hear_a_friend(
        &mut self,
        engine: &mut Engine,
        pad: PadId,
        signal: Signal,
    ) -> bool {
        let is_typing = self.menus.typed().is_some() || self.menus.listening.is_some();
        let hands = match signal {
            Signal::KeyDown(key, _) if !is_typing && Bindings::is_on_the_right_half(key) => {
                Hands::RightHalf
            }
            Signal::PadDown(_) if is_typing => return false,
            Signal::PadDown(_) | Signal::PadUp(_) | Signal::PadStick(_) | Signal::PadUnplugged => {
                Hands::Pad(pad)
            }
            // Everybody hears these, so that no key stays down for anyone.
            Signal::KeyUp(_) | Signal::KeyLabel(..) | Signal::FocusLost => {
                let bindings = Bindings::right_half();
                for friend in &mut self.party.friends {
                    friend.controls.hear(signal, &bindings);
                }
                return false;
            }
            _ => return false,
        };
        if let Some(seat) = self.party.seat_of(hands) {
            let answer = self.hear_in_seat(seat, signal);
            self.answer(engine, answer);
            return true;
        }
        let is_the_players_own =
            self.controls.device == Device::Pad && self.party.own_pad == Some(pad);
        let wants_in = match signal {
            Signal::KeyDown(KeyCode::ShiftRight, _) => self
                .saves
                .settings
                .bindings
                .action_of_key(KeyCode::ShiftRight)
                .is_none(),
            Signal::PadDown(PadButton::Start) => !is_the_players_own,
            _ => false,
        };
        if wants_in && self.welcome(engine, hands) {
            return true;
        }
        if let Signal::PadDown(_) = signal {
            self.party.own_pad = Some(pad);
        }
        // A pad that nobody holds any more is no reason to pause.
        signal == Signal::PadUnplugged && self.party.own_pad.is_some_and(|it| it != pad)
    }

    /// At camp a friend gets a seat, and in a raid takes over a bot's. Returns whether the press was used.
    fn welcome(&mut self, engine: &mut Engine, hands: Hands) -> bool {
        let is_at_camp = matches!(self.menus.screen, Screen::Camp(_));
        let is_raiding = self.active_raid.as_ref().is_some_and(|it| !it.is_replay());
        let has_a_bot = self.party.friends.iter().any(|it| !it.is_a_person());
        if !(is_at_camp || is_raiding && has_a_bot) {
            return false;
        }
        let clash = self
            .saves
            .settings
            .bindings
            .key_on_the_right_half()
            .filter(|_| hands == Hands::RightHalf);
        if self.party.is_visiting() {
            self.refuse(say!("guest-one-raider"));
        } else if let Some(key) = clash {
            self.refuse(say!("party-key-taken", key = key_cap(key, &self.controls)));
        } else if let Some(seat) = self.party.admit(hands, is_at_camp) {
            if is_at_camp {
                self.menus.jump(Screen::Camp(CampTab::Party));
            }
            self.call_the_roll();
            self.mixer.play("gear");
            self.menus
                .say(say!("has-joined", name = self.party.label(seat)));
        } else {
            self.refuse(say!("party-full"));
        }
        self.show(engine);
        true
    }

    fn hear_in_seat(&mut self, seat: Seat, signal: Signal) -> Answer {
        let bindings = self
            .party
            .bindings(seat, &self.saves.settings.bindings)
            .clone();
        let reach = self.tuning.assets.config.action_input.stick_radius;
        let is_playing = self.menus.is_playing();
        let controls = self.controls_of(seat);
        let press = controls.hear(signal, &bindings);
        controls.aiming.point(signal, reach);
        match (press.action, press.nav) {
            _ if signal == Signal::PadUnplugged => return self.lose(seat),
            (Some(action @ (Action::Pause | Action::Map)), _) if is_playing => {
                return Answer::Do(Command::Act(action))
            }
            (Some(Action::Ability), _) if is_playing => controls.aiming.begin(signal),
            (Some(action), _) if is_playing => controls.press(action),
            _ if is_playing || self.menus.deaf_for > 0.0 || !self.has_the_menu(seat) => {}
            (Some(Action::Pause), _) if self.menus.screen == Screen::Pause => {
                return Answer::Do(Browse::Back.into())
            }
            (_, Some(Nav::Back)) if self.menus.screen == Screen::Offer => {
                return Answer::Do(Browse::Open(Screen::Pause).into())
            }
            _ if self.menus.screen == Screen::Offer && press.is_repeat => {}
            (_, Some(nav)) => return self.navigate(nav),
            _ => {}
        }
        Answer::Nothing
    }

    /// A friend's pad is gone.
    fn lose(&mut self, seat: Seat) -> Answer {
        let label = self.party.label(seat);
        if self.active_raid.is_none() {
            return Answer::Do(Gather::Dismiss(seat).into());
        }
        self.party
            .friend_mut(seat)
            .into_iter()
            .for_each(|it| it.hands = Hands::StandIn);
        if self.menus.is_playing() && !self.is_shared() {
            self.menus.browse(Browse::Open(Screen::Pause));
        } else if self.menus.screen == Screen::Offer && self.menus.chooser == seat {
            self.menus.jump(Screen::Raid);
            self.menus.browse(Browse::Open(Screen::Pause));
        }
        self.menus.say(say!("party-pad-lost", name = label));
        Answer::Nothing
    }

    pub(super) fn add_a_bot(&mut self) {
        if self.party.has_room() {
            self.party.friends.push(Friend::new(Hands::Bot));
        }
    }

    pub(super) fn dismiss(&mut self, seat: Seat) {
        if self.party.friend(seat).is_some() {
            self.party.friends.remove(seat as usize - 1);
        }
    }

    pub(super) fn hand_the_next_weapon(&mut self, seat: Seat) {
        let carried = self
            .party
            .members
            .get(seat as usize)
            .and_then(|it| it.weapon.clone());
        let weapons = self
            .tuning
            .assets
            .gear
            .iter()
            .filter(|(_, it)| it.slot == GearSlot::Weapon)
            .map(|(id, _)| id);
        let next = weapons
            .clone()
            .find(|&it| Some(it) > carried.as_ref())
            .or(weapons.clone().next());
        self.party
            .friend_mut(seat)
            .into_iter()
            .for_each(|it| it.weapon = next.cloned());
    }
}
