//! Gamepads, through `gilrs`. Any pad may be plugged in or pulled out at any time.

use super::Signal;
use crate::grid::Vec2;
use fyrox::core::log::Log;
use gilrs::{Axis, Button, EventType, Gilrs};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A button by its place on the pad, whatever is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    fn of(button: Button) -> Option<Self> {
        Some(match button {
            Button::South => Self::South,
            Button::East => Self::East,
            Button::West => Self::West,
            Button::North => Self::North,
            Button::LeftTrigger => Self::LeftBumper,
            Button::RightTrigger => Self::RightBumper,
            Button::LeftTrigger2 => Self::LeftTrigger,
            Button::RightTrigger2 => Self::RightTrigger,
            Button::Select => Self::Select,
            Button::Start => Self::Start,
            Button::DPadUp => Self::Up,
            Button::DPadDown => Self::Down,
            Button::DPadLeft => Self::Left,
            Button::DPadRight => Self::Right,
            _ => return None,
        })
    }
}

/// Tells one pad from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// Every pad on the machine.
pub struct Pads {
    gilrs: Option<Gilrs>,
    sticks: BTreeMap<PadId, Vec2>,
}

impl Pads {
    /// A system without gamepad support simply has no pads.
    pub fn open() -> Self {
        let gilrs = Gilrs::new().map_err(|error| Log::info(format!("No gamepads: {error}")));
        Self {
            gilrs: gilrs.ok(),
            sticks: BTreeMap::new(),
        }
    }

    /// The next thing that happened and the pad that it happened on, until there is none.
    pub fn poll(&mut self) -> Option<(PadId, Signal)> {
        while let Some(event) = self.gilrs.as_mut()?.next_event() {
            let pad = PadId(event.id.into());
            let stick = self.sticks.entry(pad).or_default();
            let signal = match event.event {
                EventType::ButtonPressed(button, _) => PadButton::of(button).map(Signal::PadDown),
                EventType::ButtonReleased(button, _) => PadButton::of(button).map(Signal::PadUp),
                EventType::AxisChanged(Axis::LeftStickX, x, _) => {
                    stick.x = x;
                    Some(Signal::PadStick(*stick))
                }
                EventType::AxisChanged(Axis::LeftStickY, up, _) => {
                    stick.y = -up;
                    Some(Signal::PadStick(*stick))
                }
                EventType::Disconnected => {
                    *stick = Vec2::ZERO;
                    Some(Signal::PadUnplugged)
                }
                _ => None,
            };
            if let Some(signal) = signal {
                return Some((pad, signal));
            }
        }
        None
    }
}
