//! An event that can trigger rules.

use super::{ailments::Afflictable, blow::Blow, id::ActorId, lineage::Lineage};
use assets::{EnemyDef, Harm, StatusId, Trigger};
use base::grid::Vec2;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub(crate) struct RuleEvent {
    pub when: Trigger,
    pub at: Vec2,
    /// The angle of shots and cones. If `None`, they point from the rule's owner toward `at`.
    pub aim: Option<f32>,
    pub target: Option<Target>,
    pub hit: Option<Hit>,
    pub lineage: Lineage,
    /// The door that a creature has noticed, or the doors of a zone's wire.
    pub doors: Vec<ActorId>,
    /// The actors that a shot has already hit. Its blast skips them.
    pub spared: Vec<ActorId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Target {
    pub id: ActorId,
    pub at: Vec2,
    /// The director fills in this field and the next two for a raider's rules.
    pub health: f32,
    pub statuses: Vec<StatusId>,
    pub def: Option<Arc<EnemyDef>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub harm: Option<Harm>,
    pub is_crit: bool,
    pub has_staggered: bool,
}

impl RuleEvent {
    pub fn new(when: Trigger, at: Vec2) -> Self {
        Self {
            when,
            at,
            ..Default::default()
        }
    }

    /// An event whose target is the actor `id`, at `at`.
    pub fn about(when: Trigger, id: ActorId, at: Vec2) -> Self {
        Self {
            target: Some(Target {
                id,
                at,
                ..Default::default()
            }),
            ..Self::new(when, at)
        }
    }

    pub fn of_hit(
        when: Trigger,
        blow: &Blow,
        (id, at): (ActorId, Vec2),
        has_staggered: bool,
    ) -> Self {
        let hit = Hit {
            harm: blow.cause.harm(),
            is_crit: blow.is_crit,
            has_staggered,
        };
        Self {
            hit: Some(hit),
            lineage: blow.lineage.clone(),
            ..Self::about(when, id, at)
        }
    }

    pub fn aimed(self, aim: f32) -> Self {
        Self {
            aim: Some(aim),
            ..self
        }
    }

    pub fn describe_target(&mut self, it: Afflictable) {
        if let Some(target) = &mut self.target {
            (target.at, target.health, target.def) =
                (it.body.at, it.body.health(), it.def.cloned());
            target.statuses = it.ailments.statuses().cloned().collect();
        }
    }
}

/// A bit set of the triggers that an actor's rules have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Triggers(u32);

impl Triggers {
    pub fn has(self, trigger: Trigger) -> bool {
        self.0 & (1 << trigger as u32) != 0
    }
}

impl FromIterator<Trigger> for Triggers {
    fn from_iter<T: IntoIterator<Item = Trigger>>(triggers: T) -> Self {
        Self(
            triggers
                .into_iter()
                .fold(0, |all, it| all | (1 << it as u32)),
        )
    }
}
