//! Routes each input signal to another local player's seat, a menu or the raid.

use super::{raids::Raids, shared::Shared};
use crate::ui::{Browse, Command, InputResult, Interface, Lobby, TimeControl, DEBUG_KEYS};
use crate::ui::{Rebinding, ReplayKey, ScreenId, Setting, Viewing, REPLAY_KEYS};
use assets::say;
use fyrox::keyboard::KeyCode;
use session::input::{Action, Bindings, Device, Nav, PadButton, PadId, Press, Signal};
use session::{party::Controller, profile::Switch};
use shadow_raiders::Seat;

pub(super) struct InputRouter<'a> {
    pub shared: &'a mut Shared,
    pub raids: &'a Raids,
    pub interface: &'a mut Interface,
}

impl InputRouter<'_> {
    /// `pad` is used only for gamepad signals.
    pub fn route(&mut self, pad: PadId, signal: Signal) -> InputResult {
        let controls = &mut self.shared.players.controls;
        if !self.interface.pointer.is_real_input(signal) || !controls.accepts(signal) {
            return InputResult::Nothing;
        }
        if let Some(answer) = self.route_for_friend(pad, signal) {
            return answer;
        }
        let press = self
            .shared
            .players
            .controls
            .handle_signal(signal, &self.shared.saves.settings.bindings);
        let is_free = !press.is_repeat && press.action.is_none() && !self.is_rebinding();
        let answer = if is_free && matches!(signal, Signal::KeyDown(KeyCode::F11, _)) {
            InputResult::Do(Setting::Toggle(Switch::FullScreen).into())
        } else if self.shared.screens.is_playing() {
            self.route_in_raid(signal, press)
        } else {
            self.route_in_menu(signal, press)
        };
        let [_, hud] = self.interface.viewports(&self.shared.saves.settings);
        self.shared.players.controls.aiming.handle_pointer(
            signal,
            self.shared.files.assets.config.action_input.stick_radius * hud.scale,
        );
        if answer == InputResult::Do(Command::Act(Action::Ability)) {
            self.shared.players.controls.aiming.begin(signal);
        }
        answer
    }

    fn is_rebinding(&self) -> bool {
        matches!(self.shared.screens.id(), ScreenId::Rebind(_))
    }

    fn route_in_menu(&mut self, signal: Signal, press: Press) -> InputResult {
        let is_clear = self.shared.screens.notices.alerts.is_empty();
        let screen = Some(self.shared.screens.id()).filter(|_| is_clear);
        if let Some(ScreenId::Rebind(rebinding)) = screen.filter(|_| !press.is_repeat) {
            if self.rebind(rebinding, signal) {
                return InputResult::Do(Browse::Back.into());
            }
        }
        let is_typing = self.shared.screens.top().typed().is_some();
        let browse = |browse: Browse| InputResult::Do(browse.into());
        match (screen, signal, press.nav) {
            _ if self.shared.screens.ignores_presses() => InputResult::Nothing,
            (Some(screen), Signal::KeyDown(KeyCode::KeyV, _), _)
                if self.shared.players.controls.is_control_held()
                    && (is_typing || screen == ScreenId::PARTY) =>
            {
                InputResult::Do(Lobby::Paste.into())
            }
            (Some(_), Signal::KeyDown(KeyCode::Backspace, _), _) if is_typing => {
                browse(Browse::Erase)
            }
            (Some(_), Signal::KeyDown(_, Some(letter)), _) if is_typing => {
                self.shared.screens.focus = None;
                browse(Browse::Type(letter))
            }

            (Some(ScreenId::Offer(_)), _, Some(Nav::Back)) => browse(Browse::Open(ScreenId::Pause)),
            // A movement key that was held when the offer opened must not choose a card.
            (Some(ScreenId::Offer(_)), _, nav)
                if press.is_repeat
                    || nav.is_some() && !self.shared.may_use_menu(self.raids.own_seat()) =>
            {
                InputResult::Nothing
            }
            (_, _, Some(nav)) => self.navigate(nav),
            (Some(ScreenId::Offer(_)), ..) if press.action == Some(Action::Pause) => {
                browse(Browse::Open(ScreenId::Pause))
            }
            (Some(ScreenId::Pause), ..) if press.action == Some(Action::Pause) => {
                browse(Browse::Back)
            }
            _ => self
                .interface
                .pointer_in_menu(signal, &mut self.shared.screens),
        }
    }

    pub fn navigate(&mut self, nav: Nav) -> InputResult {
        (self.interface).navigate(nav, &mut self.shared.screens, &self.shared.saves.settings)
    }

    /// Returns whether the signal was bound. Escape cancels rebinding, so it cannot be assigned here.
    fn rebind(&mut self, rebinding: Rebinding, signal: Signal) -> bool {
        let bindings = &mut self.shared.saves.settings.bindings;
        match (rebinding, signal) {
            (_, Signal::KeyDown(KeyCode::Escape, _)) => return false,
            (Rebinding::Key(action), Signal::KeyDown(key, _)) => bindings.bind_key(action, key),
            (Rebinding::Button(action), Signal::PadDown(it)) => bindings.bind_button(action, it),
            (Rebinding::Mouse(action), Signal::MouseDown(it)) => {
                bindings.bind_mouse(action, Some(it))
            }
            _ => return false,
        }
        true
    }

    fn route_in_raid(&mut self, signal: Signal, press: Press) -> InputResult {
        let Some(active) = &self.raids.active else {
            return InputResult::Nothing;
        };
        let is_interrupted = matches!(signal, Signal::FocusLost | Signal::PadUnplugged);
        let command = match press.action {
            _ if is_interrupted && active.is_played() && !active.is_shared => {
                Some(Browse::Open(ScreenId::Pause).into())
            }
            Some(action @ (Action::Pause | Action::Map)) => Some(Command::Act(action)),
            _ if active.is_replay() => replay_command(signal, press),
            Some(action) => Some(Command::Act(action)),
            None if active.may_debug() && !press.is_repeat => debug_command(signal),
            None => None,
        };
        if let Some(command) = command {
            return InputResult::Do(command);
        }
        let answer = self.interface.pointer_in_raid(signal);
        let is_watching = active.is_replay() && self.shared.screens.id() == ScreenId::Raid;
        match (&answer, signal) {
            (InputResult::Missed, Signal::PointerDown(_, at)) if is_watching => {
                return InputResult::Do(Viewing::Inspect(active.view.lens().to_world(at)).into())
            }
            _ if is_watching => return answer,
            _ => {}
        }
        if let (InputResult::Missed, Some(at)) = (&answer, signal.position()) {
            let [_, hud] = self.interface.viewports(&self.shared.saves.settings);
            let rules = &self.shared.files.assets.config.action_input;
            if self
                .shared
                .players
                .controls
                .handle_pointer(signal, at / hud.scale, rules)
            {
                if self.shared.screens.id() == ScreenId::Map {
                    return InputResult::Do(Command::Act(Action::Map));
                }
                self.shared
                    .players
                    .controls
                    .tap_world(active.view.lens().to_world(at));
            }
        }
        answer
    }

    /// Returns `None` unless the signal comes from another local player's device, or is a request to join.
    fn route_for_friend(&mut self, pad: PadId, signal: Signal) -> Option<InputResult> {
        let is_typing = self.shared.screens.top().typed().is_some() || self.is_rebinding();
        let controller = match signal {
            Signal::KeyDown(key, _) if !is_typing && Bindings::is_on_the_right_half(key) => {
                Controller::RightHalf
            }
            Signal::PadDown(_) if is_typing => return None,
            Signal::PadDown(_) | Signal::PadUp(_) | Signal::PadStick(_) | Signal::PadUnplugged => {
                Controller::Pad(pad)
            }
            // Every local player gets these signals, so that no key is stuck down.
            Signal::KeyUp(_) | Signal::KeyLabel(..) | Signal::FocusLost => {
                let bindings = Bindings::right_half();
                for friend in &mut self.shared.players.party.friends {
                    friend.controls.handle_signal(signal, &bindings);
                }
                return None;
            }
            _ => return None,
        };
        if let Some(seat) = self.shared.players.party.seat_of(controller) {
            return Some(self.route_in_seat(seat, signal));
        }
        let players = &mut self.shared.players;
        let bindings = &self.shared.saves.settings.bindings;
        let wants_to_join = match signal {
            Signal::KeyDown(key @ KeyCode::ShiftRight, _) => bindings.action_of_key(key).is_none(),
            Signal::PadDown(PadButton::Start) => {
                players.controls.device != Device::Pad || players.party.own_pad != Some(pad)
            }
            _ => false,
        };
        let is_at_camp = matches!(self.shared.screens.id(), ScreenId::Camp(_));
        let is_raiding = self.raids.active.as_ref().is_some_and(|it| !it.is_replay());
        let has_a_bot = players.party.friends.iter().any(|it| !it.is_a_person());
        if wants_to_join && (is_at_camp || is_raiding && has_a_bot) {
            return Some(InputResult::Do(Lobby::Admit(controller).into()));
        }
        if let Signal::PadDown(_) = signal {
            players.party.own_pad = Some(pad);
        }
        // Unplugging a gamepad that nobody uses must not pause the game.
        let is_unheld = players.party.own_pad.is_some_and(|it| it != pad);
        (signal == Signal::PadUnplugged && is_unheld).then_some(InputResult::Nothing)
    }

    fn route_in_seat(&mut self, seat: Seat, signal: Signal) -> InputResult {
        let bindings = self
            .shared
            .players
            .party
            .bindings(seat, &self.shared.saves.settings.bindings)
            .clone();
        let reach = self.shared.files.assets.config.action_input.stick_radius;
        let is_playing = self.shared.screens.is_playing();
        let controls = self.shared.players.controls_of(seat);
        let press = controls.handle_signal(signal, &bindings);
        controls.aiming.handle_pointer(signal, reach);
        match (press.action, press.nav) {
            _ if signal == Signal::PadUnplugged => return self.on_pad_unplugged(seat),
            (Some(action @ (Action::Pause | Action::Map)), _) if is_playing => {
                return InputResult::Do(Command::Act(action))
            }
            (Some(Action::Ability), _) if is_playing => controls.aiming.begin(signal),
            (Some(action), _) if is_playing => controls.press(action),
            _ if is_playing
                || self.shared.screens.ignores_presses()
                || !self.shared.may_use_menu(seat) => {}
            (Some(Action::Pause), _) if self.shared.screens.id() == ScreenId::Pause => {
                return InputResult::Do(Browse::Back.into())
            }
            (_, Some(Nav::Back)) if matches!(self.shared.screens.id(), ScreenId::Offer(_)) => {
                return InputResult::Do(Browse::Open(ScreenId::Pause).into())
            }
            _ if matches!(self.shared.screens.id(), ScreenId::Offer(_)) && press.is_repeat => {}
            (_, Some(nav)) => return self.navigate(nav),
            _ => {}
        }
        InputResult::Nothing
    }

    /// Handles the unplugging of another local player's gamepad.
    fn on_pad_unplugged(&mut self, seat: Seat) -> InputResult {
        let label = self.shared.players.party.label(seat);
        if self.raids.active.is_none() {
            return InputResult::Do(Lobby::Dismiss(seat).into());
        }
        self.shared
            .players
            .party
            .friend_mut(seat)
            .into_iter()
            .for_each(|it| it.controller = Controller::StandIn);
        if self.shared.screens.is_playing() && !self.raids.is_shared() {
            self.shared.screens.browse(Browse::Open(ScreenId::Pause));
        } else if self.shared.screens.id() == ScreenId::Offer(seat) {
            self.shared.screens.jump(ScreenId::Raid);
            self.shared.screens.browse(Browse::Open(ScreenId::Pause));
        }
        self.shared
            .screens
            .toast(say!("party-pad-lost", name = label));
        InputResult::Nothing
    }
}

fn replay_command(signal: Signal, press: Press) -> Option<Command> {
    let is_bound = |it: &&ReplayKey| match signal {
        Signal::KeyDown(key, _) => it.key == key && (it.repeats || !press.is_repeat),
        Signal::PadDown(button) => it.button == button,
        _ => false,
    };
    if let Some(bound) = REPLAY_KEYS.iter().find(is_bound) {
        return Some(bound.command);
    }
    match (signal, press.nav) {
        _ if press.is_repeat => None,
        (Signal::PadDown(PadButton::East), _) => Some(Command::Act(Action::Pause)),
        (_, Some(Nav::Confirm)) => Some(TimeControl::ToggleFreeze.into()),
        (_, Some(Nav::Step(way))) if way.x > 0.0 => Some(TimeControl::Faster.into()),
        (_, Some(Nav::Step(way))) if way.x < 0.0 => Some(TimeControl::Slower.into()),
        (_, Some(Nav::Step(way))) if way.y > 0.0 => Some(Viewing::NextMark.into()),
        (_, Some(Nav::Step(_))) => Some(Viewing::PreviousMark.into()),
        _ => {
            debug_command(signal).filter(|it| !matches!(it, Command::Cheat(_) | Command::Browse(_)))
        }
    }
}

fn debug_command(signal: Signal) -> Option<Command> {
    let Signal::KeyDown(key, _) = signal else {
        return None;
    };
    DEBUG_KEYS.iter().find(|it| it.0 == key).map(|it| it.1)
}
