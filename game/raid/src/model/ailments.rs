//! What affects a body besides damage: statuses, a push under way, and a stagger.

use super::blow::{Blow, Cause};
use super::{body::Body, timer::Timer};
use assets::{EnemyDef, StatusId};
use base::grid::Vec2;
use serde::Deserialize;
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ailments {
    pub(crate) doses: Vec<ActiveStatus>,
    /// The distance and direction that a push has left to go.
    pub(crate) way: Vec2,
    pub(crate) stagger: Timer,
    /// While this runs, the body is immune to staggers and stuns.
    pub(crate) respite: Timer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ActiveStatus {
    pub(crate) status: StatusId,
    pub(crate) left: Timer,
    pub(crate) next_burn: Timer,
    /// The base blow of the actor that applied the status.
    pub(crate) attack: Blow,
}

/// The parts of an actor that effects work on.
pub(crate) struct Afflictable<'a> {
    pub body: &'a mut Body,
    pub ailments: &'a mut Ailments,
    /// `None` for a raider, who has no poise and is never stunned.
    pub def: Option<&'a Arc<EnemyDef>>,
}

/// What a rule does to a body without hurting it.
#[derive(Clone, Debug)]
pub(crate) enum Affliction {
    Status(StatusId, f32),
    Web(f32, Cause),
    Push(Vec2),
    Heal(f32),
}
