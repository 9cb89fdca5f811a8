//! Keyboard, mouse, touch and pad become one [`Intent`] a tick.

mod intent;

pub use intent::{Cheat, Intent};
