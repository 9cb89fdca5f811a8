//! Sends each signal to whatever has the controls: a menu, the rebinding prompt, or the raid.

use super::{Game, Screen};
use crate::input::{Action, Cheat, Nav, PadButton, PadId, Press, Signal};
use crate::profile::Switch;
use crate::ui::{Adjust, Answer, Browse, Command, Listening, Pace};
use fyrox::engine::Engine;
use fyrox::keyboard::KeyCode;

impl Game {
    pub fn hear(&mut self, engine: &mut Engine, signal: Signal) {
        self.hear_from(engine, PadId::default(), signal);
    }

    /// The same, on a machine that may have several pads. Only a pad's signal minds `pad`.
    pub fn hear_from(&mut self, engine: &mut Engine, pad: PadId, signal: Signal) {
        if !self.interface.pointer.is_news(signal)
            || !self.controls.is_addressed(signal)
            || self.hear_a_friend(engine, pad, signal)
        {
            return;
        }
        let press = self.controls.hear(signal, &self.saves.settings.bindings);
        let is_free = !press.is_repeat && press.action.is_none() && self.menus.listening.is_none();
        let answer = if is_free && matches!(signal, Signal::KeyDown(KeyCode::F11, _)) {
            Answer::Do(Adjust::Toggle(Switch::FullScreen).into())
        } else if self.menus.is_playing() {
            self.hear_in_raid(signal, press)
        } else {
            self.hear_in_menu(signal, press)
        };
        let [_, hud] = self.interface.viewports(&self.saves.settings);
        self.controls.aiming.point(
            signal,
            self.tuning.assets.config.action_input.stick_radius * hud.scale,
        );
        if answer == Answer::Do(Command::Act(Action::Ability)) {
            self.controls.aiming.begin(signal);
        }
        self.answer(engine, answer);
    }

    pub(super) fn answer(&mut self, engine: &mut Engine, answer: Answer) {
        match answer {
            Answer::Missed | Answer::Nothing => {}
            Answer::FocusMoved => self.mixer.play("ui_move"),
            Answer::Refused(why) => self.refuse(why),
            Answer::Do(command) => {
                self.execute(engine, command);
                // The next signal may come before the next frame, and must find the new buttons.
                self.show(engine);
            }
        }
    }

    fn hear_in_menu(&mut self, signal: Signal, press: Press) -> Answer {
        let is_clear = self.menus.alerts.is_empty();
        let screen = Some(self.menus.screen).filter(|_| is_clear);
        if let Some(listening) = self
            .menus
            .listening
            .filter(|_| is_clear && !press.is_repeat)
        {
            if self.rebind(listening, signal) {
                return Answer::Do(Browse::Back.into());
            }
        }
        let is_typing = self.menus.typed().is_some();
        let browse = |browse: Browse| Answer::Do(browse.into());
        match (screen, signal, press.nav) {
            _ if self.menus.deaf_for > 0.0 => Answer::Nothing,
            (Some(_), Signal::KeyDown(KeyCode::Backspace, _), _) if is_typing => {
                browse(Browse::Erase)
            }
            (Some(_), Signal::KeyDown(_, Some(letter)), _) if is_typing => {
                self.menus.focus = None;
                browse(Browse::Type(letter))
            }
            (Some(Screen::Offer), _, Some(Nav::Back)) => browse(Browse::Open(Screen::Pause)),
            // A key that was steering when the cards came up is not choosing one.
            (Some(Screen::Offer), _, nav)
                if press.is_repeat || nav.is_some() && !self.has_the_menu(self.own_seat()) =>
            {
                Answer::Nothing
            }
            (_, _, Some(nav)) => self.navigate(nav),
            (Some(Screen::Offer), ..) if press.action == Some(Action::Pause) => {
                browse(Browse::Open(Screen::Pause))
            }
            (Some(Screen::Pause), ..) if press.action == Some(Action::Pause) => {
                browse(Browse::Back)
            }
            _ => self.interface.point_in_menu(signal, &mut self.menus),
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) -> Answer {
        (self.interface).navigate(nav, &mut self.menus, &self.saves.settings)
    }

    /// Returns whether the signal was bound. Escape always cancels, so it is never bound anew.
    fn rebind(&mut self, listening: Listening, signal: Signal) -> bool {
        let bindings = &mut self.saves.settings.bindings;
        match (listening, signal) {
            (_, Signal::KeyDown(KeyCode::Escape, _)) => return false,
            (Listening::Key(action), Signal::KeyDown(key, _)) => bindings.bind_key(action, key),
            (Listening::Button(action), Signal::PadDown(it)) => bindings.bind_button(action, it),
            (Listening::Mouse(action), Signal::MouseDown(it)) => {
                bindings.bind_mouse(action, Some(it))
            }
            _ => return false,
        }
        true
    }

    fn hear_in_raid(&mut self, signal: Signal, press: Press) -> Answer {
        let Some(active) = &self.active_raid else {
            return Answer::Nothing;
        };
        let is_interrupted = matches!(signal, Signal::FocusLost | Signal::PadUnplugged);
        let command = match press.action {
            _ if is_interrupted && active.is_played() && !active.is_shared => {
                Some(Browse::Open(Screen::Pause).into())
            }
            Some(action @ (Action::Pause | Action::Map)) => Some(Command::Act(action)),
            _ if active.is_replay() => replay_command(signal, press),
            Some(action) => Some(Command::Act(action)),
            None if active.may_debug() && !press.is_repeat => debug_command(signal),
            None => None,
        };
        if let Some(command) = command {
            return Answer::Do(command);
        }
        let answer = self.interface.point_in_raid(signal);
        if let (Answer::Missed, Some(at)) = (&answer, signal.position()) {
            let [_, hud] = self.interface.viewports(&self.saves.settings);
            let rules = &self.tuning.assets.config.action_input;
            if self.controls.touch(signal, at / hud.scale, rules) {
                if self.menus.screen == Screen::Map {
                    return Answer::Do(Command::Act(Action::Map));
                }
                self.controls.tap_world(active.view.lens().to_world(at));
            }
        }
        answer
    }
}

fn replay_command(signal: Signal, press: Press) -> Option<Command> {
    match (signal, press.nav) {
        _ if press.is_repeat => None,
        (Signal::PadDown(PadButton::East), _) => Some(Command::Act(Action::Pause)),
        (_, Some(Nav::Confirm)) => Some(Pace::ToggleFreeze.into()),
        (_, Some(Nav::Step(direction))) if direction.x > 0.0 => Some(Pace::Faster.into()),
        _ => {
            debug_command(signal).filter(|it| !matches!(it, Command::Cheat(_) | Command::Browse(_)))
        }
    }
}

fn debug_command(signal: Signal) -> Option<Command> {
    let Signal::KeyDown(key, _) = signal else {
        return None;
    };
    Some(match key {
        KeyCode::F1 => Command::ToggleDebug,
        KeyCode::F2 => Pace::ToggleFreeze.into(),
        KeyCode::F3 => Pace::Step.into(),
        KeyCode::F4 => Cheat::RevealMap.into(),
        KeyCode::F5 => Cheat::KillRoom.into(),
        KeyCode::F6 => Cheat::GrantTimber.into(),
        KeyCode::F7 => Cheat::JumpToChamber.into(),
        KeyCode::F8 => Browse::Open(Screen::Grant).into(),
        KeyCode::F9 => Browse::Open(Screen::Skip).into(),
        KeyCode::F10 => Browse::Open(Screen::Spawn).into(),
        _ => return None,
    })
}
