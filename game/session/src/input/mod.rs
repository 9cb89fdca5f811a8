//! Turns keyboard, mouse, touch and pad input into one [`Intent`] per tick.
//!
//! The window reports [`Signal`]s. [`Controls`] keeps what is held and says what each press means.

mod aim;
mod bindings;
mod controls;
mod key_caps;
mod lurk;
mod mouse;
mod pad;
mod pad_button;
mod signal;
mod stick;
#[cfg(test)]
mod tests;

pub use aim::Aim;
pub use bindings::{Action, Bindings};
pub use controls::{Controls, Device, Nav, Press};
pub use mouse::MouseButton;
pub use pad::{PadId, Pads};
pub use pad_button::PadButton;
pub use signal::{Finger, Signal, SignalTranslator};
