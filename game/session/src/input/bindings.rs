//! Maps keys, mouse buttons and pad buttons to actions. Keys are physical positions, so any layout works.

use super::{mouse::MouseButton, pad_button::PadButton};
use base::grid::Vec2;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// Something that a player does in a raid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Dash,
    Salve,
    Build,
    Spikes,
    Map,
    Pause,
    Ability,
    Lurk,
}

const DEFAULTS: [(Action, KeyCode, PadButton); 12] = [
    (Action::Up, KeyCode::KeyW, PadButton::Up),
    (Action::Down, KeyCode::KeyS, PadButton::Down),
    (Action::Left, KeyCode::KeyA, PadButton::Left),
    (Action::Right, KeyCode::KeyD, PadButton::Right),
    (Action::Dash, KeyCode::Space, PadButton::South),
    (Action::Salve, KeyCode::KeyQ, PadButton::East),
    (Action::Build, KeyCode::KeyE, PadButton::West),
    (Action::Spikes, KeyCode::KeyF, PadButton::North),
    (Action::Map, KeyCode::KeyM, PadButton::Select),
    (Action::Pause, KeyCode::Escape, PadButton::Start),
    (Action::Ability, KeyCode::KeyR, PadButton::RightBumper),
    (Action::Lurk, KeyCode::ShiftLeft, PadButton::LeftBumper),
];

/// Extra keys for these actions. Each works unless the player has bound it to another action.
const SPARE_KEYS: [(Action, KeyCode); 6] = [
    (Action::Up, KeyCode::ArrowUp),
    (Action::Down, KeyCode::ArrowDown),
    (Action::Left, KeyCode::ArrowLeft),
    (Action::Right, KeyCode::ArrowRight),
    (Action::Map, KeyCode::Tab),
    (Action::Pause, KeyCode::Escape),
];

/// For a second player on the right half of the keyboard. The dash key also joins the party.
const RIGHT_HALF: [(Action, KeyCode); 10] = [
    (Action::Up, KeyCode::ArrowUp),
    (Action::Down, KeyCode::ArrowDown),
    (Action::Left, KeyCode::ArrowLeft),
    (Action::Right, KeyCode::ArrowRight),
    (Action::Dash, KeyCode::ShiftRight),
    (Action::Ability, KeyCode::Slash),
    (Action::Salve, KeyCode::Period),
    (Action::Build, KeyCode::Comma),
    (Action::Spikes, KeyCode::Semicolon),
    (Action::Lurk, KeyCode::Quote),
];

impl Action {
    pub fn all() -> [Self; DEFAULTS.len()] {
        DEFAULTS.map(|(action, ..)| action)
    }

    /// The direction that this action steers in. Zero for an action that does not steer.
    pub(crate) fn direction(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            _ => Vec2::ZERO,
        }
    }
}

/// Every action has exactly one key and one pad button, and may have a mouse button. No two share any.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    keys: [KeyCode; DEFAULTS.len()],
    buttons: [PadButton; DEFAULTS.len()],
    mouse: [Option<MouseButton>; DEFAULTS.len()],
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            keys: DEFAULTS.map(|(_, key, _)| key),
            buttons: DEFAULTS.map(|(.., button)| button),
            mouse: Action::all().map(|action| match action {
                Action::Dash => Some(MouseButton::Right),
                Action::Ability => Some(MouseButton::Middle),
                Action::Lurk => Some(MouseButton::Back),
                _ => None,
            }),
        }
    }
}

impl Bindings {
    pub fn right_half() -> Self {
        let mut bindings = Self::default();
        RIGHT_HALF
            .into_iter()
            .for_each(|(action, key)| bindings.bind_key(action, key));
        bindings
    }

    /// Includes Enter, with which the second player takes a boon.
    pub fn is_on_the_right_half(key: KeyCode) -> bool {
        key == KeyCode::Enter || RIGHT_HALF.iter().any(|it| it.1 == key)
    }

    /// A bound key that a second player on the right half of the keyboard would take over.
    pub fn key_on_the_right_half(&self) -> Option<KeyCode> {
        self.keys
            .into_iter()
            .find(|&it| Self::is_on_the_right_half(it))
    }

    pub fn key(&self, action: Action) -> KeyCode {
        self.keys[action as usize]
    }

    pub fn button(&self, action: Action) -> PadButton {
        self.buttons[action as usize]
    }

    /// If another action has this key, the two actions swap keys.
    pub fn bind_key(&mut self, action: Action, key: KeyCode) {
        bind(&mut self.keys, action, key);
    }

    /// If another action has this button, the two actions swap buttons.
    pub fn bind_button(&mut self, action: Action, button: PadButton) {
        bind(&mut self.buttons, action, button);
    }

    pub fn mouse(&self, action: Action) -> Option<MouseButton> {
        self.mouse[action as usize]
    }

    /// If another action has this button, the two actions swap. `None` unbinds the action.
    pub fn bind_mouse(&mut self, action: Action, button: Option<MouseButton>) {
        match button {
            Some(_) => bind(&mut self.mouse, action, button),
            None => self.mouse[action as usize] = None,
        }
    }

    pub(crate) fn action_of_mouse(&self, button: MouseButton) -> Option<Action> {
        Action::all()
            .into_iter()
            .find(|&action| self.mouse(action) == Some(button))
    }

    pub fn action_of_key(&self, key: KeyCode) -> Option<Action> {
        let bound = Action::all().into_iter().zip(self.keys);
        let found = bound.chain(SPARE_KEYS).find(|(_, it)| *it == key);
        found.map(|(action, _)| action)
    }

    pub(crate) fn action_of_button(&self, button: PadButton) -> Option<Action> {
        let is_bound = |action: &Action| self.button(*action) == button;
        Action::all().into_iter().find(is_bound)
    }
}

fn bind<T: Copy + PartialEq>(bound: &mut [T], action: Action, input: T) {
    match bound.iter().position(|it| *it == input) {
        Some(taken) => bound.swap(taken, action as usize),
        None => bound[action as usize] = input,
    }
}
