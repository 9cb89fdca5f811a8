//! Data-driven effects. A rule has a trigger, conditions and deeds; the raid crate's `effect` module runs it.

mod change;
mod deed;
mod multiplier;
mod origin;
mod rule;

pub use change::{Change, Stat};
pub use deed::{Area, Deed, DoorMove, Harm, PatchKind, Recipient, Refund, Subject};
pub use multiplier::combined_multiplier;
pub use origin::{Look, Origin};
pub use rule::{Condition, Ground, Place, Rule, Trigger};
