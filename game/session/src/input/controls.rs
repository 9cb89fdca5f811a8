//! Tracks which inputs are held, gives each press its meaning, and combines them into an [`Intent`].

use super::bindings::{Action, Bindings};
use super::signal::{Finger, Signal};
use super::stick::FloatingStick;
use super::{
    aim::Aiming, key_caps::KeyCaps, lurk::Lurking, mouse::MouseButton, pad_button::PadButton,
};
use assets::ActionInput;
use base::grid::Vec2;
use fyrox::keyboard::KeyCode;
use shadow_raiders::{Cheat, Intent};
use std::collections::BTreeSet;

/// Tilt of a pad's stick that counts as a step in a menu.
const MENU_TILT: f32 = 0.55;
/// Seconds before a held pad direction repeats in a menu, and between repeats.
const REPEAT_DELAY: f32 = 0.4;
const REPEAT_EVERY: f32 = 0.12;

/// What the player last touched, which decides the prompts on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Mouse,
    Touch,
}

/// A press as a menu command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Step(Vec2),
    Confirm,
    Back,
    /// To the previous (-1) or next (1) tab.
    Tab(i32),
}

/// One press, with its meaning in a raid and in a menu; the screen picks one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press {
    pub action: Option<Action>,
    pub nav: Option<Nav>,
    /// The key was already down.
    pub is_repeat: bool,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub device: Device,
    pub stick: Option<FloatingStick>,
    pub aiming: Aiming,
    pub lurking: Lurking,
    keys: BTreeSet<KeyCode>,
    buttons: BTreeSet<PadButton>,
    mouse: BTreeSet<MouseButton>,
    pad_stick: Vec2,
    /// The direction that a pad holds in a menu, and the seconds until it steps again.
    pad_step: Option<(Vec2, f32)>,
    /// Actions pressed since the last tick. Steering is included, so a short press in a slow frame is not lost.
    presses: BTreeSet<Action>,
    tap: Option<Vec2>,
    cheat: Option<Cheat>,
    pick: Option<u8>,
    fit: Option<u32>,
    caps: KeyCaps,
    /// Another window has the focus.
    is_unfocused: bool,
}

impl Controls {
    /// Whether a signal is meant for this window. Pads, unlike keys, report to every program at once.
    pub fn accepts(&mut self, signal: Signal) -> bool {
        match signal {
            Signal::FocusLost => self.is_unfocused = true,
            Signal::FocusGained | Signal::KeyDown(..) | Signal::PointerDown(..) => {
                self.is_unfocused = false
            }
            Signal::PadDown(_) | Signal::PadStick(_) => return !self.is_unfocused,
            _ => {}
        }
        true
    }

    /// Handles a key or button signal. Pointers go to [`Self::handle_pointer`], after the on-screen buttons have seen them.
    pub fn handle_signal(&mut self, signal: Signal, bindings: &Bindings) -> Press {
        let mut press = Press::default();
        match signal {
            Signal::KeyDown(key, typed) => {
                self.device = Device::Keyboard;
                typed
                    .into_iter()
                    .for_each(|it| self.caps.learn_typed(key, it));
                press.is_repeat = !self.keys.insert(key);
                let action = bindings.action_of_key(key);
                let nav = nav_of_key(key).or_else(|| step_of(action?));
                press.action = action.filter(|_| !press.is_repeat);
                press.nav = nav.filter(|nav| !press.is_repeat || matches!(nav, Nav::Step(_)));
            }
            Signal::KeyUp(key) => drop(self.keys.remove(&key)),
            Signal::KeyLabel(key, printed) => self.caps.set(key, printed),
            Signal::MouseDown(button) => {
                self.mouse.insert(button);
                press.action = bindings.action_of_mouse(button);
            }
            Signal::MouseUp(button) => drop(self.mouse.remove(&button)),
            Signal::PadDown(button) => {
                self.device = Device::Pad;
                self.buttons.insert(button);
                press.action = bindings.action_of_button(button);
                press.nav = nav_of_button(button);
            }
            Signal::PadUp(button) => drop(self.buttons.remove(&button)),
            Signal::PadStick(tilt) => self.pad_stick = tilt,
            Signal::PadUnplugged | Signal::FocusLost => self.release_all(),
            Signal::PointerDown(Finger::Mouse, _) => self.device = Device::Mouse,
            Signal::PointerDown(..) => self.device = Device::Touch,
            _ => {}
        }
        self.lurking.was_keyed |= press.action == Some(Action::Lurk);
        let let_go = match signal {
            Signal::KeyUp(key) => bindings.action_of_key(key),
            Signal::MouseUp(button) => bindings.action_of_mouse(button),
            Signal::PadUp(button) => bindings.action_of_button(button),
            _ => None,
        };
        if let_go == Some(Action::Ability) {
            self.aiming.release();
        }
        let held = self.pad_direction();
        if held != self.pad_step.map(|(direction, _)| direction) {
            self.pad_step = held.map(|direction| (direction, REPEAT_DELAY));
            if let (Some(direction), Signal::PadStick(_)) = (held, signal) {
                self.device = Device::Pad;
                press.nav = Some(Nav::Step(direction));
            }
        }
        press
    }

    /// Handles a pointer signal, with `at` in interface pixels. Returns whether the signal completed a tap.
    /// The first finger owns the stick, and other fingers are ignored.
    pub fn handle_pointer(&mut self, signal: Signal, at: Vec2, rules: &ActionInput) -> bool {
        let held_by = |finger: Finger| move |stick: &mut FloatingStick| stick.finger == finger;
        match signal {
            Signal::PointerDown(finger, _) => {
                self.stick.get_or_insert(FloatingStick::new(finger, at));
            }
            Signal::PointerMoved(finger, _) => {
                if let Some(stick) = self.stick.as_mut().filter(|it| it.finger == finger) {
                    stick.drag(at);
                }
            }
            Signal::PointerUp(finger, _) => {
                if let Some(mut stick) = self.stick.take_if(held_by(finger)) {
                    stick.drag(at);
                    return stick.is_tap(rules);
                }
            }
            Signal::PointerLost(finger) => drop(self.stick.take_if(held_by(finger))),
            _ => {}
        }
        false
    }

    /// Advances the timers by real time. Returns a menu step when a held pad direction repeats.
    pub fn advance(&mut self, seconds: f32) -> Option<Nav> {
        if let Some(stick) = &mut self.stick {
            stick.advance(seconds);
        }
        self.aiming.advance(seconds);
        let (direction, wait) = self.pad_step.as_mut()?;
        *wait -= seconds;
        (*wait <= 0.0).then(|| {
            *wait = REPEAT_EVERY;
            Nav::Step(*direction)
        })
    }

    pub fn press(&mut self, action: Action) {
        self.presses.insert(action);
    }

    pub fn tap_world(&mut self, at: Vec2) {
        self.tap = Some(at);
    }

    /// Chooses a boon card. Unlike a press, the choice is kept through a pause until the next tick.
    pub fn pick(&mut self, card: u8) {
        self.pick = Some(card);
    }

    /// Buys a fitting. Like a pick, it is kept until the next tick.
    pub fn fit(&mut self, index: u32) {
        self.fit = Some(index);
    }

    pub fn is_control_held(&self) -> bool {
        self.keys.contains(&KeyCode::ControlLeft) || self.keys.contains(&KeyCode::ControlRight)
    }

    pub fn has_a_pick_waiting(&self) -> bool {
        self.pick.is_some()
    }

    pub fn cheat(&mut self, cheat: Cheat) {
        self.cheat = Some(cheat);
    }

    /// Forgets presses that no tick has used.
    pub fn clear_presses(&mut self) {
        self.presses.clear();
        (self.tap, self.cheat) = (None, None);
        self.aiming.cancel();
        self.lurking.was_keyed = false;
    }

    /// Forgets unused presses, and also releases the on-screen stick.
    pub fn clear_input(&mut self) {
        self.clear_presses();
        self.stick = None;
    }

    fn release_all(&mut self) {
        self.clear_input();
        self.keys.clear();
        self.buttons.clear();
        self.mouse.clear();
        self.pad_stick = Vec2::ZERO;
    }

    /// The intent for the next tick, which uses up the presses.
    pub fn next_intent(&mut self, bindings: &Bindings, rules: &ActionInput) -> Intent {
        let mut actions = std::mem::take(&mut self.presses);
        let pressed = |action| actions.contains(&action);
        let presses = Intent {
            stick_held: self.stick.is_some(),
            dash: pressed(Action::Dash),
            salve: pressed(Action::Salve),
            build: pressed(Action::Build),
            spikes: pressed(Action::Spikes),
            tap: self.tap.take(),
            cheat: self.cheat.take(),
            pick: self.pick.take(),
            fit: self.fit.take(),
            ..Default::default()
        };
        let pressed_lurk = pressed(Action::Lurk);
        let keys = self.keys.iter().map(|&it| bindings.action_of_key(it));
        let buttons = self.buttons.iter().map(|&it| bindings.action_of_button(it));
        let mouse = self.mouse.iter().map(|&it| bindings.action_of_mouse(it));
        actions.remove(&Action::Lurk);
        actions.extend(keys.chain(buttons).chain(mouse).flatten());
        let is_lurk_held = actions.contains(&Action::Lurk);
        let digital: Vec2 = actions.into_iter().map(Action::direction).sum();
        let floating = self.stick.map(|it| it.tilt(rules)).unwrap_or_default();
        let sources = [digital, floating, self.pad_stick];
        let steer = sources
            .into_iter()
            .find(|it| it.length() > rules.stick_dead);
        Intent {
            steer: steer.unwrap_or_default().clamp_length_max(1.0),
            lurk: self.lurking.next(pressed_lurk, is_lurk_held),
            ..presses
        }
    }

    /// What is printed on `key`, as far as is known.
    pub fn cap(&self, key: KeyCode) -> String {
        self.caps.of(key)
    }

    fn pad_direction(&self) -> Option<Vec2> {
        let step = |&button: &PadButton| match nav_of_button(button) {
            Some(Nav::Step(direction)) => Some(direction),
            _ => None,
        };
        let Vec2 { x, y } = self.pad_stick;
        let tilted = if x.abs() > y.abs() {
            Vec2::X * x.signum()
        } else {
            Vec2::Y * y.signum()
        };
        let is_tilted = self.pad_stick.length() > MENU_TILT;
        (self.buttons.iter().find_map(step)).or(is_tilted.then_some(tilted))
    }
}

fn step_of(action: Action) -> Option<Nav> {
    Some(action.direction())
        .filter(|direction| *direction != Vec2::ZERO)
        .map(Nav::Step)
}

/// Menu keys cannot be rebound, so no binding can lock a player out.
fn nav_of_key(key: KeyCode) -> Option<Nav> {
    match key {
        KeyCode::ArrowUp => step_of(Action::Up),
        KeyCode::ArrowDown => step_of(Action::Down),
        KeyCode::ArrowLeft => step_of(Action::Left),
        KeyCode::ArrowRight => step_of(Action::Right),
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Some(Nav::Confirm),
        KeyCode::Escape => Some(Nav::Back),
        KeyCode::PageUp => Some(Nav::Tab(-1)),
        KeyCode::Tab | KeyCode::PageDown => Some(Nav::Tab(1)),
        _ => None,
    }
}

fn nav_of_button(button: PadButton) -> Option<Nav> {
    match button {
        PadButton::Up => step_of(Action::Up),
        PadButton::Down => step_of(Action::Down),
        PadButton::Left => step_of(Action::Left),
        PadButton::Right => step_of(Action::Right),
        PadButton::South => Some(Nav::Confirm),
        PadButton::East => Some(Nav::Back),
        PadButton::LeftBumper => Some(Nav::Tab(-1)),
        PadButton::RightBumper => Some(Nav::Tab(1)),
        _ => None,
    }
}
