//! The one vocabulary of effects. A rule says when, if, and what then; `raid/effect` runs it.

mod change;
mod deed;
mod multiplier;
mod origin;
mod rule;

pub use change::{Change, Stat};
pub use deed::{Area, Deed, Harm, PatchKind, Refund, Subject};
pub use multiplier::combined_multiplier;
pub use origin::{Look, Origin};
pub use rule::{Condition, Ground, Place, Rule, Trigger};
