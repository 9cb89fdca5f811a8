//! Plain data that scripts share: ids, bodies, blows, intents and events.

mod ailments;
mod blow;
mod body;
mod crowd;
mod event;
mod figure;
mod grade;
mod id;
mod intent;
mod limits;
mod lineage;
mod noise_kind;
mod occasion;
mod phase;
mod refusal;
mod report;
mod status;
mod timer;

pub use ailments::Ailments;
pub(crate) use ailments::{ActiveStatus, Afflictable, Affliction};
pub use blow::Cause;
pub(crate) use blow::{Blow, Culprit, Faction};
pub use body::Body;
pub(crate) use crowd::{Collider, Crowd};
pub use event::{EventKind, RaidEvent};
pub use figure::{Figure, Guide};
pub use grade::{StealthGrade, StealthResult};
pub use id::ActorId;
pub use intent::{Assists, Cheat, Intent};
pub(crate) use limits::{
    MAX_ACTORS_WITH_CORPSES, MAX_ARROW_CHANGES, MAX_CREATURES_FOR_REINFORCEMENTS, MAX_DAMAGE,
    MAX_EFFECT_ACTORS, MAX_HEALTH, MAX_NOISES, MAX_OVERLOOKED, MAX_PATCH_TRIGGERS, MAX_RANGE,
    MAX_SPEED, MAX_STOLEN,
};
pub(crate) use lineage::Lineage;
pub use noise_kind::NoiseKind;
pub(crate) use occasion::{RuleEvent, Triggers};
pub use phase::Phase;
pub use refusal::Refusal;
pub use report::{Exit, GoalResult, Haul, Item, Outcome, RaidReport, Tally};
pub(crate) use status::Status;
pub(crate) use timer::{reached, Timer};
