//! Display names of keys and buttons. Names that are printed on the hardware are not translated.

use super::context::Context;
use assets::{say, text::Phrase};
use fyrox::keyboard::KeyCode;
use session::input::{Action, Controls, Device, MouseButton, PadButton};

pub(super) fn mouse_cap(button: MouseButton) -> Phrase {
    match button {
        MouseButton::Right => say!("mouse-right"),
        MouseButton::Middle => say!("mouse-middle"),
        MouseButton::Back => say!("mouse-numbered", number = 4u32),
        MouseButton::Forward => say!("mouse-numbered", number = 5u32),
    }
}

pub(super) fn pad_cap(button: PadButton) -> Phrase {
    Phrase::verbatim(match button {
        PadButton::South => "A",
        PadButton::East => "B",
        PadButton::West => "X",
        PadButton::North => "Y",
        PadButton::LeftBumper => "LB",
        PadButton::RightBumper => "RB",
        PadButton::LeftTrigger => "LT",
        PadButton::RightTrigger => "RT",
        PadButton::Select => "Select",
        PadButton::Start => "Start",
        PadButton::Up => return say!("pad-up"),
        PadButton::Down => return say!("pad-down"),
        PadButton::Left => return say!("pad-left"),
        PadButton::Right => return say!("pad-right"),
    })
}

pub(crate) fn key_cap(key: KeyCode, controls: &Controls) -> Phrase {
    match key {
        KeyCode::Space => say!("key-space"),
        KeyCode::ArrowUp => say!("key-up"),
        KeyCode::ArrowDown => say!("key-down"),
        KeyCode::ArrowLeft => say!("key-left"),
        KeyCode::ArrowRight => say!("key-right"),
        _ => Phrase::verbatim(controls.cap(key)),
    }
}

impl Context<'_> {
    /// The key or button for `action` on the device in use. `None` if the player must use an on-screen button.
    pub(super) fn cap(&self, action: Action) -> Option<Phrase> {
        match self.controls.device {
            Device::Keyboard => Some(key_cap(self.bindings.key(action), self.controls)),
            Device::Pad => Some(pad_cap(self.bindings.button(action))),
            Device::Mouse => self.bindings.mouse(action).map(mouse_cap),
            Device::Touch => None,
        }
    }

    /// The first player's key, mouse button and gamepad button for `action`.
    pub(super) fn caps(&self, action: Action) -> [Option<Phrase>; 3] {
        let bindings = &self.settings.bindings;
        [
            Some(key_cap(bindings.key(action), self.controls)),
            bindings.mouse(action).map(mouse_cap),
            Some(pad_cap(bindings.button(action))),
        ]
    }
}
