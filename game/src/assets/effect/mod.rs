//! The one vocabulary of effects. A rule says when, if, and what then; `raid/effect` runs it.

mod change;
mod deed;
mod multiplier;
mod origin;
mod rule;
mod shots;
mod status;
mod words;

pub use change::{Change, Stat};
pub(crate) use deed::Area;
pub use deed::{Deed, Harm, PatchKind, Refund};
pub(crate) use multiplier::combined_multiplier;
pub use origin::{Look, Origin};
pub use rule::{Condition, Ground, Place, Rule, Subject, Trigger};
pub use status::{Burn, StatusDef};
