//! Gamepads, through `gilrs`. Any pad may be plugged in or pulled out at any time.

use super::{pad_button::PadButton, signal::Signal};
use base::grid::Vec2;
use fyrox::core::log::Log;
use gilrs::Axis;
use gilrs::EventType;
use gilrs::Gilrs;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// Every pad on the machine.
pub struct Pads {
    gilrs: Option<Gilrs>,
    sticks: BTreeMap<PadId, Vec2>,
}

impl Pads {
    /// If the system has no gamepad support, this succeeds with no pads.
    pub fn open() -> Self {
        let gilrs = Gilrs::new().map_err(|error| Log::info(format!("No gamepads: {error}")));
        Self {
            gilrs: gilrs.ok(),
            sticks: BTreeMap::new(),
        }
    }

    /// The next pending signal and the pad that sent it.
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
