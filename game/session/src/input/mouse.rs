//! The mouse buttons that can be bound. The left one points and steers.

use fyrox::event;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MouseButton {
    Right,
    Middle,
    Back,
    Forward,
}

impl MouseButton {
    pub(super) fn of(button: event::MouseButton) -> Option<Self> {
        Some(match button {
            event::MouseButton::Right => Self::Right,
            event::MouseButton::Middle => Self::Middle,
            event::MouseButton::Back => Self::Back,
            event::MouseButton::Forward => Self::Forward,
            _ => return None,
        })
    }
}
