//! Keyboard, mouse, touch and pad become one [`Intent`] a tick.
//!
//! The window reports [`Signal`]s. [`Controls`] keeps what is held and says what each press means.

mod aim;
mod bindings;
mod controls;
mod intent;
mod key_caps;
mod mouse;
mod pad;
mod signal;
mod stick;
#[cfg(test)]
mod tests;

pub(crate) use aim::Aim;
pub use bindings::{Action, Bindings};
pub(crate) use controls::{Controls, Device, Nav, Press};
pub(crate) use intent::Assists;
pub use intent::{Cheat, Intent};
pub use mouse::MouseButton;
pub use pad::{PadButton, PadId, Pads};
pub use signal::{Finger, Signal, Translator};
pub(crate) use stick::FloatingStick;
